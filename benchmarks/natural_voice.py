"""Times the reply's first word with each voice, in the real game on a virtual sound card.

The effects are off, so that none hides the wait for a word. Linux only.
"""

import argparse
import signal
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pexpect  # type: ignore[import-untyped, unused-ignore]
import psutil

from harness.soundcard import SoundCard
from harness.table import NoStore, Room
from voicegame.speech import natural_voice

THINKING = 2.5  # seconds for which a player listens before the next move
QUESTIONS = ["score", "hint", "board"]
IDLE = 10  # seconds


def moves_of(game: str, most: int) -> list[str]:
    room = Room(None, NoStore()).play(game)
    moves: list[str] = []
    while len(moves) < most and not room.game.winners:
        moves.append(room.good_move())
        room.type(moves[-1])
    return moves


def measure(game: str, voice: str, options: argparse.Namespace) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        SoundCard(noise=0.0005) as card,
        card.record() as speaker,
    ):
        folder = natural_voice.folder_in(Path(home))
        folder.parent.mkdir()
        folder.symlink_to(options.voice.resolve())
        (Path(home) / "settings.toml").write_text(f'voice = "{voice}"\neffects_volume = 0\n')
        command = ["-m", "voicegame", "play", game, "--seed", "1", "--model", str(options.model)]
        launched = time.monotonic()
        child = pexpect.spawn(sys.executable, command, env=card.env | {"VOICEGAME_HOME": home})
        child.delaybeforesend = None

        def rest(seconds: float) -> None:
            child.expect(pexpect.TIMEOUT, timeout=seconds)  # A full terminal would block the game.

        def first_word(line: str) -> float:
            rest(THINKING)
            child.send(line)  # The first key stops the speech.
            rest(0.4)
            sent = time.monotonic()
            child.send("\r")
            return speaker.wait_for_sound(sent) - sent

        try:
            launch = speaker.wait_for_sound() - launched
            moves = [first_word(move) for move in moves_of(game, options.moves)[:-1]]
            questions = [first_word(question) for question in QUESTIONS]
            processes = [psutil.Process(child.pid), *psutil.Process(child.pid).children()]
            memory = sum(map(peak_memory, processes))
            speaker.wait_for_quiet(2)
            before = sum(sum(process.cpu_times()[:2]) for process in processes[1:])
            rest(IDLE)
            idle = sum(sum(process.cpu_times()[:2]) for process in processes[1:]) - before
        finally:
            child.kill(signal.SIGKILL)
            child.wait()
    median, slow = np.percentile(moves, [50, 95]) * 1000
    print(
        f"{game}, {voice or 'pyttsx3'}: {len(moves)} moves, median {median:.0f} ms, "
        f"95th percentile {slow:.0f} ms; questions {np.median(questions) * 1000:.0f} ms; "
        f"launch {launch * 1000:.0f} ms; peak memory {memory:.0f} MB; "
        f"voices idle at {idle / IDLE:.1%} of a core"
    )


def peak_memory(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=Path(".cache/test-model"))
    parser.add_argument("--voice", type=Path, default=Path(".cache/test-voice"), help="its folder")
    parser.add_argument("--moves", type=int, default=16)
    options = parser.parse_args()
    for game in ("donkey", "dragon"):
        for voice in ("", natural_voice.NAME):
            measure(game, voice, options)


if __name__ == "__main__":
    main()
