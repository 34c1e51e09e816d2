"""Times the real game on a virtual sound card, beside a stock Vosk loop. Linux only."""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pexpect  # type: ignore[import-untyped, unused-ignore]
import psutil
import soundfile

from benchmarks.corpus import LEVEL, at_level, silence
from benchmarks.voices import VOICES, speak
from harness.soundcard import SoundCard, Tape
from voicegame.speech.samples import RATE

HISS = 0.0005
VOICE = LEVEL / 10  # a block with a higher peak is the player's speech
# Each has a spoken answer at any moment, with no sound effect before it.
QUESTIONS = ["score", "whose turn is it", "what do i have", "where is the donkey", "hint"]
GIVES_UP = 2.0  # seconds


class Game:
    def __init__(self, card: SoundCard, folder: Path, command: list[str]) -> None:
        self.card, self._folder = card, folder
        environment = card.env | {"VOICEGAME_HOME": str(folder), "TERM": "xterm"}
        self.launched = time.monotonic()
        self.child = pexpect.spawn(sys.executable, command, env=environment)
        self.child.delaybeforesend = None

    def _clip(self, voice: str, text: str) -> Path:
        file = self._folder / "said.wav"
        soundfile.write(file, np.r_[silence(0.1), at_level(speak(voice, text), LEVEL)], RATE)
        return file

    def say(self, voice: str, text: str, room: Tape) -> float:
        """The moment at which the speech ended in the room."""
        file, began = self._clip(voice, text), time.monotonic()
        self.card.play(file)
        time.sleep(0.1)
        return room.sound_times(began, VOICE)[-1]

    def settle(self, speaker: Tape, seconds: float = 0.8) -> None:
        """Waits for quiet, and empties the terminal, which would block the game once full."""
        speaker.wait_for_quiet(seconds)
        self.child.expect([pexpect.TIMEOUT, pexpect.EOF], timeout=0.05)


@contextmanager
def running(model: Path, module: str, echo: bool = False) -> Iterator[tuple[Game, Tape, Tape]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        SoundCard(echo=echo, noise=HISS) as card,
        card.record("speaker") as speaker,
        card.record("room") as room,
    ):
        options = ["--seed", "1", "--model", str(model)]
        game = Game(card, Path(folder), ["-m", module, "play", "donkey", *options])
        try:
            speaker.wait_for_sound()
            yield game, speaker, room
        finally:
            game.child.close(force=True)


def is_unanswered(seconds: float) -> bool:
    return seconds >= GIVES_UP - 0.01


def reply_times(model: Path, module: str, voices: list[str], rounds: int) -> list[float]:
    """To the first sound of any reply, "did you say" included. No reply counts as GIVES_UP."""
    times = []
    with running(model, module) as (game, speaker, room):
        game.settle(speaker, 3)
        for voice in voices:
            for text in QUESTIONS * rounds:
                game.settle(speaker, 0.4)
                ended = game.say(voice, text, room)
                with suppress(TimeoutError):
                    speaker.wait_for_sound(ended - 0.1, timeout=GIVES_UP)
                # Speech that comes any sooner is part of the same breath.
                time.sleep(max(0, ended + 1.1 - time.monotonic()))
                times.append([*speaker.sound_times(ended - 0.1), ended + GIVES_UP][0] - ended)
                if module == "voicegame" and is_unanswered(times[-1]):
                    print(f"  Unanswered: {voice}: {text}")
                game.child.sendline("stop")
    return times


def silencing_times(model: Path, voices: list[str]) -> tuple[list[float], list[float]]:
    """From a key, and from the end of a spoken "stop"."""
    by_key: list[float] = []
    by_voice: list[float] = []
    with running(model, "voicegame") as (game, speaker, room):
        for voice in voices:
            for times in (by_key, by_voice):
                game.settle(speaker, 0.4)
                asked = time.monotonic()
                game.child.sendline("rules")
                speaker.wait_for_sound(asked)
                game.child.expect(pexpect.TIMEOUT, timeout=0.7)
                if times is by_key:
                    game.child.send(" ")
                moment = time.monotonic() if times is by_key else game.say(voice, "stop", room)
                time.sleep(1.4)
                times.append(max([moment, *speaker.sound_times(moment, 0.002)]) - moment)
                game.child.sendline("stop")
    return by_key, by_voice


def launch_times(model: Path, count: int = 15) -> list[float]:
    times = []
    for _ in range(count):
        with running(model, "voicegame") as (game, speaker, _room):
            times.append(speaker.wait_for_sound() - game.launched)
    return times


def cost(model: Path, voices: list[str]) -> str:
    """Half a minute of quiet, then as long of spoken questions over an echo, and of typed ones."""
    with running(model, "voicegame", echo=True) as (game, speaker, room):
        game.settle(speaker, 3)
        main = psutil.Process(game.child.pid)
        family = [main, *main.children(recursive=True)]
        loads = []
        for asked in (None, "spoken", "typed"):
            began, used = time.monotonic(), sum(sum(p.cpu_times()[:2]) for p in family)
            for number, question in enumerate(QUESTIONS):
                if asked == "spoken":
                    game.say(voices[number % len(voices)], question, room)
                elif asked == "typed":
                    game.child.sendline(question)
                game.child.expect(pexpect.TIMEOUT, timeout=5 if asked == "spoken" else 6)
            used = sum(sum(p.cpu_times()[:2]) for p in family) - used
            loads.append(used / (time.monotonic() - began))
        sizes = " + ".join(f"{p.memory_info().rss / 1e6:.0f}" for p in family)
    quiet, spoken, typed = loads
    return f"{quiet:.1%} of a core when quiet, {spoken:.1%} spoken, {typed:.1%} typed; {sizes} MB"


def spread(times: list[float]) -> str:
    median, high, most = np.percentile(times, [50, 95, 100]) * 1000
    return f"median {median:.0f} ms, p95 {high:.0f} ms, longest {most:.0f} ms ({len(times)} tries)"


def main() -> None:
    measures = ["reply", "silence", "launch", "cost"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--half", choices=VOICES, default="report")
    parser.add_argument("--measures", nargs="+", choices=measures, default=measures)
    parser.add_argument("--rounds", type=int, default=4, help="of five questions, for each voice")
    given = parser.parse_args()
    voices = VOICES[given.half]
    for voice in voices:
        for text in [*QUESTIONS, "stop"]:
            speak(voice, text)
    if "reply" in given.measures:
        ours = reply_times(given.model, "voicegame", voices, given.rounds)
        print(f"Reply: {spread(ours)}, {sum(map(is_unanswered, ours))} unanswered")
        asked = reply_times(given.model, "benchmarks.stock_game", voices, given.rounds)
        # Counting stock's silences as slow replies would flatter the game.
        stock = [seconds for seconds in asked if not is_unanswered(seconds)]
        print(f"Stock Vosk: {spread(stock)}, and {len(asked) - len(stock)} more unanswered")
        median, high = np.percentile(ours, [50, 95]) / np.percentile(stock, [50, 95])
        print(f"Against stock: median {median:.2f}, p95 {high:.2f}")
    if "silence" in given.measures:
        by_key, by_voice = silencing_times(given.model, voices)
        print(f"Key to silence: {spread(by_key)}\nSpoken stop to silence: {spread(by_voice)}")
    if "launch" in given.measures:
        print("Launch to first sound:", spread(launch_times(given.model)))
    if "cost" in given.measures:
        print("Cost:", cost(given.model, voices))
    print(f"Load on the machine: {psutil.getloadavg()[1]:.1f}")


if __name__ == "__main__":
    main()
