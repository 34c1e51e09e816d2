"""Safari's engine, through Linux's own WebDriver. Playwright cannot drive that build."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import requests

from harness.programs import PATIENCE, until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # as the WebDriver standard spells it


class WebKit:
    def __init__(self, address):
        self._address, self._http = address, requests.Session()
        self._http.trust_env = False  # no proxy
        until(self._is_listening, "WebKitWebDriver")
        self._address += "/session/" + self._post("session", capabilities={})["sessionId"]

    def open(self, link):
        # A link that differs only in its secret would leave the old page up for a moment.
        self._post("url", url="about:blank")
        self._post("url", url=link)

    def run(self, script):
        return self._post("execute/sync", script=script, args=[])

    def click(self, xpath):
        [found, *_] = until(lambda: self._post("elements", using="xpath", value=xpath), xpath)
        self._post(f"element/{found[ELEMENT]}/click")

    def _is_listening(self):
        with suppress(requests.ConnectionError):
            return self._http.get(f"{self._address}/status", timeout=PATIENCE).ok

    def _post(self, path, **body):
        reply = self._http.post(f"{self._address}/{path}", json=body, timeout=PATIENCE * 2)
        assert reply.ok, reply.text
        return reply.json()["value"]


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as driver:
        try:
            yield WebKit(f"http://127.0.0.1:{port}")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
