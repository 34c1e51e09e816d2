"""The recognisers, each as a function from a clip to what it would do about it."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.corpus import Clip, grammar
from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.settings import Listening, Patience
from voicegame.speech.hearing.listener import Listener, hear_clip, load_model
from voicegame.speech.hearing.modes import Modes, Report
from voicegame.speech.hearing.recogniser import Model
from voicegame.speech.hearing.vocabulary import meaning
from voicegame.speech.samples import RATE, Microphone, Samples

BLOCK = RATE // 50
model_at = cache(load_model)


@cache
def stock_model(path: Path) -> Model:
    """With the model's own narrow search, which the game widens."""
    import vosk

    vosk.SetLogLevel(-4)
    return vosk.Model(str(path))


def _pcm(samples: Samples) -> bytes:
    return np.asarray(samples.clip(-1, 1) * 32767, np.int16).tobytes()


def _obey(phrases: Grammar, text: str) -> list[Hearing]:
    command = meaning(phrases, text)
    return [Hearing("act" if command else "ignore", text, command)] if text else []


class Ours:
    """As `voicegame hear` listens: with no game to say which moves are legal."""

    def __init__(self, model: Path) -> None:
        self._listener_for = cache(
            lambda during: Listener(model_at(model), Expectation(grammar(during)))
        )

    def __call__(self, clip: Clip) -> list[Hearing]:
        return hear_clip(self._listener_for(clip.during), clip.samples, RATE)


class StockLoop:
    """Vosk as its examples use it: the game's phrases, "[unk]" and its own end-pointer."""

    def __init__(self, model: Model, phrases: Grammar, only: list[str] | None = None) -> None:
        import vosk

        self._phrases = phrases
        listed = [*(only or [*phrases.spoken, *phrases.lead_ins, *phrases.tails]), "[unk]"]
        self._vosk = vosk.KaldiRecognizer(model, RATE, json.dumps(listed))

    def hear(self, block: Samples) -> list[Hearing]:
        if not self._vosk.AcceptWaveform(_pcm(block)):
            return []
        return _obey(self._phrases, json.loads(self._vosk.Result())["text"])

    def finish(self) -> list[Hearing]:
        return _obey(self._phrases, json.loads(self._vosk.FinalResult())["text"])


class Stock:
    def __init__(self, model: Path, only: list[str] | None = None) -> None:
        self._loop_for = cache(lambda during: StockLoop(stock_model(model), grammar(during), only))

    def __call__(self, clip: Clip) -> list[Hearing]:
        loop = self._loop_for(clip.during)
        blocks = [clip.samples[n : n + BLOCK] for n in range(0, len(clip.samples), BLOCK)]
        return [hearing for block in blocks for hearing in loop.hear(block)] + loop.finish()


class StockModes(Modes):
    """Stands in for all of the game's listening."""

    def __init__(
        self,
        model: Model,
        expectation: Expectation,
        report: Report,
        speaking: Callable[[], bool],
        duck: Callable[[bool], None],
    ) -> None:
        self._report, self._expectation = report, expectation
        self._microphone = Microphone()
        self._loop_for = cache(lambda grammar: StockLoop(model, grammar))

    @property
    def rest(self) -> float:
        return 0

    def listen_for(self, expectation: Expectation) -> None:
        if expectation.grammar is not self._expectation.grammar:
            self._loop_for(self._expectation.grammar).finish()
        self._expectation = expectation

    def configure(self, mode: Listening, patience: Patience) -> None:
        pass

    def narrating(self, text: str) -> None:
        pass

    def played(self, samples: Samples, rate: int) -> None:
        pass

    def captured(self, samples: Samples, rate: int) -> None:
        for frame in self._microphone.cut(samples, rate):
            for hearing in self._loop_for(self._expectation.grammar).hear(frame):
                self._report(hearing)
