"""The real requests library, and a site on this computer."""

import random
import socket
import ssl
import subprocess
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.speech.models.site import Site
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.speech.models import fetching, progress
from voicegame.speech.models.fetching import fetch
from voicegame.speech.models.progress import Job

QUARTER = 10 * fetching.PIECE
FILE = random.Random(0).randbytes(4 * QUARTER)


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(fetching, "PAUSES", (0, 0))
    with Site({"file": FILE}) as site:
        yield site


def refusal(remote, folder):
    with pytest.raises(Problem) as caught:
        fetch(remote, folder, Job())
    return explain(caught.value)


@pytest.mark.parametrize(
    ("hosts", "asked"),
    [
        (["absent", "good"], [("absent", 0), ("good", 0)]),
        (["wrong", "good"], [("wrong", 0), ("good", 0)]),
        (["breaking"], [("breaking", n * QUARTER) for n in range(4)]),
        (["dying", "good"], [("dying", 0), ("good", QUARTER)]),
        (["dying", "rangeless"], [("dying", 0), ("rangeless", QUARTER)]),
    ],
)
def test_it_goes_on_from_a_break_with_whichever_host_works(site, tmp_path, hosts, asked):
    assert fetch(site.remote("file", *hosts), tmp_path, Job()).read_bytes() == FILE
    assert site.asked == asked


@pytest.mark.parametrize("kept", [b"junk", FILE + b"junk", FILE], ids=["part", "more", "whole"])
def test_what_was_kept_from_before_cannot_spoil_it(site, tmp_path, kept):
    (tmp_path / "file").write_bytes(kept)
    assert fetch(site.remote("file", "good"), tmp_path, Job()).read_bytes() == FILE
    assert bool(site.asked) == (kept != FILE)


@pytest.mark.parametrize(
    ("other", "last"), [("good", "good"), ("absent", "slow"), ("slow-too", "slow")]
)
def test_a_slow_host_is_left_but_is_better_than_none(site, tmp_path, monkeypatch, other, last):
    monkeypatch.setattr(fetching, "SLOW", 10_000_000)
    monkeypatch.setattr(fetching, "JUDGED_AFTER", 0.03)
    assert fetch(site.remote("file", "slow", other), tmp_path, Job()).read_bytes() == FILE
    hosts, starts = zip(*site.asked, strict=True)
    assert hosts[1] == other and starts[1] > 0
    assert len(hosts) <= 3
    assert last == "good" or hosts[-1].startswith(last)


@pytest.mark.parametrize(
    ("host", "cause"),
    [("absent", "would not give"), ("dying", "cut off"), ("wrong", "sign-in page")],
)
def test_a_failure_is_named(site, tmp_path, host, cause):
    assert cause in refusal(site.remote("file", host, "absent"), tmp_path)
    assert (tmp_path / "file").stat().st_size == (QUARTER if host == "dying" else 0)


def test_no_connection_is_told_from_a_proxy_that_refuses(site, tmp_path, monkeypatch):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{refusing.getsockname()[1]}"
        remote = site.remote("file", "good")
        assert "internet connection" in refusal(replace(remote, folders=[address]), tmp_path)
        monkeypatch.setenv("http_proxy", address)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert "proxy" in refusal(remote, tmp_path)


@pytest.mark.linux
def test_a_certificate_that_is_not_trusted_is_named(site, tmp_path):
    pem = tmp_path / "site.pem"
    making = "req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -keyout site.pem -out site.pem"
    subprocess.run(["openssl", *making.split()], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    accept = site.get_request

    def accept_securely():
        connection, address = accept()
        return context.wrap_socket(connection, server_side=True), address

    site.get_request = accept_securely
    remote = site.remote("file", "good")
    secure = replace(remote, folders=[remote.folders[0].replace("http", "https")])
    assert "certificate" in refusal(secure, tmp_path)


@pytest.mark.parametrize(
    ("speed", "sentence", "next_report"),
    [
        (20, "20 percent. About 40 seconds to go.", 10),
        (12, "12 percent. About a minute to go.", 18.3),
        (1, "1 percent. About 16 minutes to go.", 60),
    ],
)
def test_the_time_left_is_said_and_a_stall_is_not_guessed_at(
    monkeypatch, speed, sentence, next_report
):
    job, clock = Job(), SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(progress, "time", clock)
    job.expect(1000)
    for now in range(11):
        job.advance("file", now * speed)
    assert job.sentence() == sentence
    assert job.next_report == pytest.approx(next_report, abs=0.1)
    now += 30
    assert job.sentence() == "Still working."
