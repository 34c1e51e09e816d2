"""A download site on this computer. An address's first folder says how that host behaves."""

import hashlib
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voicegame.speech.models.fetching import Remote


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, name = self.path[1:].split("/")
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.asked.append((host, start))
        whole = b"<html>Sign in</html>" if host == "wrong" else self.server.files[name]
        if host == "absent":
            return self.send_error(404)
        if host in ("wrong", "rangeless"):
            start = 0
        if start >= len(whole):
            return self.send_error(416)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(whole) - start))
        self.end_headers()
        body, quarter = whole[start:], len(whole) // 4
        with suppress(OSError):  # The game may leave.
            if host == "breaking":
                self.wfile.write(body[:quarter])
            elif host == "dying":
                self.wfile.write(whole[start:quarter])
            elif host.startswith("slow"):
                for at in range(0, len(body), 8192):
                    self.wfile.write(body[at : at + 8192])
                    time.sleep(0.01)
            else:
                time.sleep(0.5 if host == "stalling" else 0)
                self.wfile.write(body)
        return None

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = files
        self.asked = []  # each request's host, and the byte that it started at
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def remote(self, name, *hosts):
        folders = [f"http://127.0.0.1:{self.server_port}/{host}" for host in hosts]
        file = self.files[name]
        return Remote(name, folders, hashlib.sha256(file).hexdigest(), len(file))

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
