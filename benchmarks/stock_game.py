"""The whole game, with a stock Vosk loop in place of its own listening: the baseline for speed."""

import sys

from benchmarks.rivals import StockModes, stock_model
from voicegame import cli
from voicegame.speech.hearing import thread

if __name__ == "__main__":
    vars(thread).update(Modes=StockModes, load_model=stock_model)
    sys.exit(cli.main())
