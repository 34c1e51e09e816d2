"""`voicegame join` as a program: its refusals, its return, and a real proxy in between."""

import shutil
import socket
import struct
import subprocess
import sys

import psutil
import pytest

from harness.programs import until
from tests.web.browser import MOVES, named, says

SHARE = "--text --share --listen 127.0.0.1:0"
# The manual's own lines are inside `location`.
NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
  scgi_temp_path .;
  server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
    location /game/ {{
      proxy_pass {table};
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection "upgrade";
    }}
  }}
}}
"""


def listening(program):
    connections = psutil.Process(program.process.pid).net_connections()
    return [c.laddr for c in connections if c.status == psutil.CONN_LISTEN]


@pytest.mark.linux  # Wine does not say which program a socket belongs to.
def test_nothing_listens_or_loads_until_it_is_asked_for(run):
    game = run("host", "play dragon --text", PYTHONPROFILEIMPORTTIME="1")
    game.expect("Your turn")
    assert not listening(game)
    assert "aiohttp" not in game.printed
    game.type("open the page")
    game.link("page")
    assert [address.ip for address in listening(game)] == ["127.0.0.1"]


def test_a_guest_plays_down_a_pipe_and_comes_back_to_its_seat(run):
    host = run("host", f"play donkey --seed 3 --players Ben,Ada {SHARE}")
    ben = run("ben", f"join {host.link()} --name ben --text --braille 20")
    ben.type("moves", "1", "faster", *["turn"] * 12)
    assert ben.end() == 0
    assert "\nMove? 1 to " in ben.printed and "\nAda's turn.\n" in ben.printed
    assert ben.printed.count("It's Ada's turn") == 13
    assert [entry["player"] for entry in ben.entries("move")] == ["Ben"]
    host.type("moves", "1")
    host.expect("Ben's turn")

    again = run("ben", f"join {host.link()} --name Ben --text")
    again.expect("Your turn")
    assert "Ada" in again.printed and "Welcome" not in again.printed
    again.type("faster")
    again.expect("Speed 225")
    host.type("quit", "yes")
    assert again.process.wait(30) == 0
    assert again.printed.endswith("come back when the host opens the table again.\n")

    wrong = run("ben", "join ftp://127.0.0.1/ --text")
    assert wrong.end() == 1 and wrong.printed.count("\n") == 1


def test_a_table_that_is_not_there_gets_one_sentence(run):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        guest = run("guest", f"join 127.0.0.1:{refusing.getsockname()[1]} --text")
        assert guest.end() == 1
    assert guest.printed.startswith("No table answers") and guest.printed.count("\n") == 1


@pytest.mark.linux
def test_a_page_and_a_join_play_through_an_https_proxy(run, visit, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert nginx, "This test needs nginx. Run python3 scripts/test.py, which installs it."
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
    certify += "-keyout key.pem -out cert.pem -subj /CN=localhost "
    certify += "-addext subjectAltName=IP:127.0.0.1"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    with socket.socket() as held:
        # Bound but not listening, which keeps the port for nginx and from everyone else.
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        port = held.getsockname()[1]
        public = f"https://127.0.0.1:{port}/game"
        words = f"play dragon --seed 13 --players Ada,Ben {SHARE}"
        host = run("host", words, VOICEGAME_PUBLIC_URL=public)
        assert host.link().startswith(f"{public}/#")
        table = "http://{}:{}/".format(*listening(host)[0])
        (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, table=table), "utf-8")
        command = [nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "errors.log"]
        with subprocess.Popen(command) as proxy:
            try:
                until(lambda: (tmp_path / "nginx.pid").exists(), "nginx")
                wary = run("wary", f"join {host.link()} --text")
                trust = {"SSL_CERT_FILE": str(tmp_path / "cert.pem")}
                ben = run("ben", f"join {host.link()} --name Ben --text", **trust)
                ben.expect("Welcome")
                ada = visit(named(host.link(), "Ada"), ignore_https_errors=True)
                ada.locator(MOVES).click()
                ben.expect("Your turn")
                ben.type("roll")
                until(lambda: len(host.entries("move")) == 2, "Ben's move")
                says(ada, "Your turn")
                assert wary.end() == 1 and "certificate" in wary.printed
            finally:
                proxy.kill()


def test_a_connection_that_is_reset_ends_only_itself(run):
    host = run("host", f"play dragon {SHARE}")
    port = int(host.link().split(":")[2].partition("/")[0])
    for _ in range(5):
        with socket.create_connection(("127.0.0.1", port)) as visitor:
            visitor.sendall(
                b"GET /socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
            )
            assert b" 101 " in visitor.recv(1000)
            linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
            visitor.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
            visitor.sendall(b"\x89\x80\0\0\0\0" * 3)  # pings, whose answers cannot be sent
    guest = run("guest", f"join {host.link()} --text")
    guest.expect("Welcome to the table")
    host.type("roll")
    assert until(lambda: host.entries("move")) and "went wrong" not in host.printed
