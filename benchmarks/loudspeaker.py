"""The game talks through an open loudspeaker: does it obey itself, and can it be interrupted?

The room is simulated, so that minutes of it take seconds. The listening is the live code.
"""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr

from benchmarks.corpus import (
    LEVEL,
    at_level,
    grammar,
    is_move,
    said,
    script,
    second_thoughts,
    silence,
)
from benchmarks.rivals import model_at
from benchmarks.rooms import HISS, Loudspeaker
from benchmarks.voices import VOICES, speak
from voicegame.language.hearing import Expectation, Heard, Hearing, TakenBack
from voicegame.problem import Problem
from voicegame.speech.devices.mixer import DUCKED
from voicegame.speech.hearing.listener import standing
from voicegame.speech.hearing.modes import Modes, Signal
from voicegame.speech.samples import FRAME, RATE, Samples

# In the game's manner, but with far more commands in it, some of them alone in a sentence.
NARRATION = """
Ada, your turn. You hold two apples, a pear, two bridges and a joker. Piece 4 of 9 is broken!
The donkey stops. You draw a plum. Robin fixes it and adds a pear. Apples 3, pears 2. Your turn.
The bridge isn't broken. You can build instead. Joker for what: fruit, build or remove? Say build.
You rolled 4. Dragon space, 6 from home. Say push. Big Snore roars! Iceberg 3 shakes. Push again?
Ben falls back and loses the egg. Ben's turn. Say roll. Push, or pass? Did you say discard pear?
Say yes or no. You can say score, board, repeat or help. Roll. Remove apple. Play fruit. Undo.
Say stop, and I will be quiet. Discard all. Fix the bridge. Quit? Hint. Build the bridge.
"""
SENTENCES = (
    NARRATION.replace(". ", ".\n").replace("! ", "!\n").replace("? ", "?\n").split("\n")[1:-1]
)
# The game's own voice on Linux, a clearer one, as Windows and macOS have, and a natural one.
NARRATORS = {
    "tune": ["espeak en-us", "flite awb", "piper en_US-john-medium"],
    "report": ["espeak en-us", "flite rms", "piper en_US-ljspeech-medium"],
}
PITCHES = [1, 1, 1, 1, 0.7, 0.85, 1.2, 1.4]  # the bots and the dragon have their own

Try = tuple[str, str, str, list[Hearing]]  # context, voice, meaning, and what stood


class Table:
    """A game that talks, a loudspeaker that distorts a little, a room and a microphone."""

    def __init__(self, model: Path, narrator: str, seed: int) -> None:
        self.news: list[Heard] = []
        self._is_replying = False
        self._narrator = narrator
        self._chance = random.Random(seed)
        self._noise = np.random.default_rng(seed)
        self._loudspeaker = Loudspeaker(seed)
        self._speech = self._rest = silence(0)
        self._ducked = False
        self.modes = Modes(
            model_at(model),
            Expectation(grammar("donkey")),
            self._report,
            self._speaking,
            self._duck,
        )

    def _report(self, news: Heard | Problem | Signal) -> None:
        if isinstance(news, Heard):
            self.news.append(news)
        if isinstance(news, TakenBack):
            self.hush()
        elif isinstance(news, Hearing) and news.command:
            self._is_replying = True

    def hush(self) -> None:
        self._speech = self._rest = silence(0)
        self._is_replying = False

    def _speaking(self) -> bool:
        return len(self._speech) > 0

    def _duck(self, ducked: bool) -> None:
        self._ducked = ducked

    def _next_frame(self, rests: list[float]) -> Samples:
        if not len(self._speech) and not len(self._rest) and (rests or self._is_replying):
            sentence = self._chance.choice(SENTENCES)
            self.modes.narrating(sentence)
            speech = speak(self._narrator, sentence, speed=175)
            pitched = soxr.resample(speech, RATE * self._chance.choice(PITCHES), RATE)
            self._speech = at_level(pitched, 2 * LEVEL)
            self._rest = silence(self._chance.choice(rests or [0.2]))
        if not len(self._speech):
            self._rest = self._rest[FRAME:]
        frame, self._speech = self._speech[:FRAME], self._speech[FRAME:]
        return np.pad(frame, (0, FRAME - len(frame))) * np.float32(DUCKED if self._ducked else 1)

    def run(self, player: Samples, rests: list[float]) -> list[Hearing]:
        """Plays the player's sound into the room. One of `rests` follows each sentence.

        With none, the game speaks only once it has heard a command.
        """
        self.news = []
        for start in range(0, len(player) - FRAME, FRAME):
            played = self._next_frame(rests)
            self.modes.played(played, RATE)
            sound = self._loudspeaker.echo(played) + player[start : start + FRAME]
            sound += self._noise.normal(0, HISS, FRAME)
            self.modes.captured(sound.astype(np.float32), RATE)
        return [hearing for hearing in standing(self.news) if hearing.outcome != "ignore"]


def own_narration(model: Path, half: str, minutes: int = 9) -> list[Hearing]:
    """All that it would act on, ask about or help with, even for a moment.

    Each minute is a fresh start, with a lone player, to whom the game is readiest to listen.
    """
    heard = []
    for minute in range(minutes):
        table = Table(model, NARRATORS[half][minute % 3], minute + 100 * (half == "report"))
        during = ["donkey", "dragon", "question"][minute // 3 % 3]
        table.modes.listen_for(Expectation(grammar(during), is_alone=True))
        table.run(silence(60), rests=[0.2, 0.2, 0.2, 1.5])
        heard += [n for n in table.news if isinstance(n, Hearing) and n.outcome != "ignore"]
    return heard


def _tables(model: Path, half: str) -> Iterator[tuple[str, Table]]:
    for number, voice in enumerate(VOICES[half]):
        table = Table(model, NARRATORS[half][number % 3], number + 100 * (half == "report"))
        table.run(silence(5), rests=[0.2])
        yield voice, table


def interruptions(model: Path, half: str, each: int = 15) -> Iterator[Try]:
    for voice, table in _tables(model, half):
        chance = random.Random(voice)
        moves = [line for line in script(voice) if is_move(*line[:2])]
        stops = [("dragon", "stop", "stop")] * (each // 5)
        for during, command, text in chance.sample(moves, each - len(stops)) + stops:
            table.modes.listen_for(Expectation(grammar(during)))
            sound = np.concatenate([silence(chance.uniform(1, 2)), said(voice, text), silence(1.8)])
            yield during, voice, command, table.run(sound, rests=[0.2])


def over_the_reply(model: Path, half: str) -> Iterator[Try]:
    """Second thoughts, while the game answers the first."""
    for voice, table in _tables(model, half):
        for clip in list(second_thoughts(voice))[len(voice) % 3 :: 3]:
            table.modes.listen_for(Expectation(grammar(clip.during)))
            table.hush()
            sound = np.concatenate([silence(1), clip.samples, silence(2)])
            yield clip.during, voice, clip.command or "", table.run(sound, rests=[])


TRIES = {"over narration": interruptions, "second thoughts over the reply": over_the_reply}
