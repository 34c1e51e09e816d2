"""The whole game, with a stock Vosk loop in place of its own listening: the baseline for speed."""

import sys
from collections.abc import Callable
from functools import cache

from benchmarks.rivals import StockLoop, stock_model
from voicegame import cli
from voicegame.language.hearing import Expectation
from voicegame.speech.hearing import thread as ear
from voicegame.speech.hearing.modes import Modes, Report
from voicegame.speech.hearing.recogniser import Model
from voicegame.speech.samples import Samples


class StockModes(Modes):
    def __init__(
        self,
        model: Model,
        expectation: Expectation,
        report: Report,
        speaking: Callable[[], bool],
        duck: Callable[[bool], None],
    ) -> None:
        super().__init__(model, expectation, report, speaking, duck)
        self._loop_for = cache(lambda grammar: StockLoop(model, grammar))

    def captured(self, samples: Samples, rate: int) -> None:
        for frame in self._microphone.cut(samples, rate):
            for hearing in self._loop_for(self._expectation.grammar).hear(frame):
                self._report(hearing)


if __name__ == "__main__":
    vars(ear).update(Modes=StockModes, load_model=stock_model, DOZE=0)
    sys.exit(cli.main())
