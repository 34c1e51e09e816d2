"""The game talks through an open loudspeaker: does it obey itself, and can it be interrupted?

The room is simulated, so that minutes of it take seconds. The listening is the live code.
"""

import random
from collections import deque
from pathlib import Path

import numpy as np

from benchmarks.corpus import LEVEL, at_level, grammar, is_move, room_response, script, silence
from benchmarks.rivals import model_at
from benchmarks.voices import VOICES, speak
from voicegame.language.hearing import Expectation, Heard, Hearing
from voicegame.problem import Problem
from voicegame.speech.devices.mixer import DUCKED
from voicegame.speech.hearing.modes import Modes, Signal
from voicegame.speech.samples import FRAME, RATE, Samples, frames_in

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
# The game's own voice on Linux, and a clearer one, as Windows and macOS have.
NARRATORS = {"tune": ["espeak en-us", "flite awb"], "report": ["espeak en-us", "flite rms"]}
DELAY = frames_in(0.09)
HISS = LEVEL / 100


class Table:
    """A game that talks, a loudspeaker that distorts a little, a room and a microphone."""

    def __init__(self, model: Path, narrator: str, seed: int, delay: int = DELAY) -> None:
        self.heard: list[Hearing] = []
        self.ducked_frames = 0
        self._narrator = narrator
        self._chance = random.Random(seed)
        self._noise = np.random.default_rng(seed)
        response = room_response(self._noise, reflected=0.2)
        self._size = 1 << (len(response) + FRAME).bit_length()
        self._response = np.fft.rfft(response, self._size)
        self._ringing = np.zeros(self._size)
        self._on_its_way = deque([silence(0.01)] * delay)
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
        if isinstance(news, Hearing) and news.outcome != "ignore":
            self.heard.append(news)

    def _speaking(self) -> bool:
        return len(self._speech) > 0

    def _duck(self, ducked: bool) -> None:
        self._ducked = ducked

    def _next_frame(self, rests: list[float]) -> Samples:
        if not len(self._speech) and not len(self._rest):
            sentence = self._chance.choice(SENTENCES)
            self.modes.narrating(sentence)
            self._speech = at_level(speak(self._narrator, sentence, speed=175), 2 * LEVEL)
            self._rest = silence(self._chance.choice(rests))
        if not len(self._speech):
            self._rest = self._rest[FRAME:]
        frame, self._speech = self._speech[:FRAME], self._speech[FRAME:]
        self.ducked_frames += self._ducked
        return np.pad(frame, (0, FRAME - len(frame))) * np.float32(DUCKED if self._ducked else 1)

    def run(self, player: Samples, rests: list[float]) -> list[Hearing]:
        """Plays the player's sound into the room. One of `rests` follows each sentence."""
        self.heard = []
        for start in range(0, len(player) - FRAME, FRAME):
            played = self._next_frame(rests)
            self.modes.played(played, RATE)
            self._on_its_way.append(played)
            bent = np.tanh(self._on_its_way.popleft())
            self._ringing += np.fft.irfft(np.fft.rfft(bent, self._size) * self._response) / 2
            sound = self._ringing[:FRAME] + player[start : start + FRAME]
            self._ringing = np.concatenate([self._ringing[FRAME:], np.zeros(FRAME)])
            sound += self._noise.normal(0, HISS, FRAME)
            self.modes.captured(sound.astype(np.float32), RATE)
        return self.heard


def own_narration(model: Path, half: str, minutes: int = 10) -> list[Hearing]:
    """All that it would act on, ask about or help with. Each minute is a fresh start."""
    heard = []
    for minute in range(minutes):
        table = Table(model, NARRATORS[half][minute % 2], minute + 100 * (half == "report"))
        table.modes.listen_for(Expectation(grammar(["donkey", "dragon", "question"][minute % 3])))
        heard += table.run(silence(60), rests=[0.2, 0.2, 0.2, 1.5])
    return heard


def interruptions(
    model: Path, half: str, each: int = 25
) -> list[tuple[str, str, str, list[Hearing]]]:
    """For each command spoken over the narration: its context, voice, meaning and outcome."""
    tries = []
    for number, voice in enumerate(VOICES[half]):
        chance = random.Random(voice)
        table = Table(model, NARRATORS[half][number % 2], number + 100 * (half == "report"))
        table.run(silence(5), rests=[0.2])
        moves = [line for line in script(voice) if is_move(line[1])]
        stops = [("dragon", "stop", "stop")] * (each // 5)
        for during, command, text in chance.sample(moves, each - len(stops)) + stops:
            table.modes.listen_for(Expectation(grammar(during)))
            said = at_level(speak(voice, text), LEVEL)
            sound = np.concatenate([silence(chance.uniform(1, 2)), said, silence(1.8)])
            tries.append((during, voice, command, table.run(sound, rests=[0.2])))
    return tries
