"""Fetches files whose checksums are known. It goes on after a break, and leaves a slow host."""

import hashlib
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import requests

from voicegame.problem import Problem
from voicegame.speech.models.progress import Job

PATIENCE = (8, 20)  # seconds to connect, and to wait for more
SLOW = 100_000  # bytes a second, below which another host is worth a try
JUDGED_AFTER = 15.0  # seconds
# Seconds before each new round of the hosts, while a broken download is getting nowhere.
PAUSES = (1, 4, 10)
PIECE = 8192
# When hosts fail in different ways, the player is told the first of these.
CAUSES = ("wrong-checksum", "cut-off", "certificate", "proxy", "refused", "offline")


@dataclass(frozen=True)
class Remote:
    name: str
    folders: Sequence[str]  # the addresses that hold it, the best first
    sha256: str
    size: int  # in bytes, roughly


def is_genuine(file: Path, remote: Remote) -> bool:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == remote.sha256


def fetch(remote: Remote, folder: Path, job: Job) -> Path:
    """What has come stays in `folder` if this fails, and the next call goes on from there."""
    file = folder / remote.name
    file.touch()
    causes: set[str] = set()
    furthest = 0
    hosts, pauses = list(remote.folders), deque(PAUSES)
    speeds: dict[str, float] = {}  # of the hosts that were left for being slow
    while not is_genuine(file, remote):
        if not hosts:
            # A host that was never reached is not waited for: the player can be told at once.
            if not ("cut-off" in causes and pauses):
                raise Problem(f"model-{min(causes, key=CAUSES.index)}")
            job.pause(pauses.popleft())
            hosts = list(remote.folders)
        host, had = hosts.pop(0), file.stat().st_size
        # A slow host is left only once, and only for one that is untried or was faster.
        rivals = [speeds.get(other, SLOW) for other in hosts if host not in speeds]
        try:
            speed = _transfer(f"{host}/{remote.name}", file, remote, job, max(rivals, default=0))
        except requests.RequestException as error:
            size = file.stat().st_size
            causes.add(_cause(error) if size == had else "cut-off")
            if size > furthest:
                furthest, pauses = size, deque(PAUSES)
            continue
        if speed is not None:
            speeds[host] = speed
            hosts.append(host)
        elif not is_genuine(file, remote):
            file.write_bytes(b"")
            if had:  # The fault may lie in what was kept from before.
                hosts.insert(0, host)
            else:
                causes.add("wrong-checksum")
    job.advance(remote.name, remote.size)
    return file


def _transfer(address: str, file: Path, remote: Remote, job: Job, slow: float) -> float | None:
    """None once all has come, or the speed of a host that was left for being below `slow`."""
    job.check()
    had = file.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={had}-"} if had else {})
    with requests.get(address, headers=headers, stream=True, timeout=PATIENCE) as reply:
        if had and reply.status_code == requests.codes.range_not_satisfiable:
            return None
        reply.raise_for_status()
        if reply.status_code != requests.codes.partial_content:
            had = 0
        size, began = had, time.monotonic()
        with file.open("ab" if had else "wb") as out:
            for piece in reply.iter_content(PIECE):
                size += out.write(piece)
                job.advance(remote.name, size)
                if size > 2 * remote.size:
                    break
                seconds = time.monotonic() - began
                if seconds > JUDGED_AFTER and (speed := (size - had) / seconds) < slow:
                    return speed
    return None


def _cause(error: requests.RequestException) -> str:
    match error:
        case requests.exceptions.SSLError():
            return "certificate"
        case requests.exceptions.ProxyError() | requests.exceptions.InvalidProxyURL():
            return "proxy"
        case requests.HTTPError():
            return "refused"
    return "offline"
