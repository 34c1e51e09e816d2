"""Runs the game with a stand-in for NVDA: a custom prismatoid backend that writes to a file.

The first argument names the file. The stand-in "quits" when that file is removed.
"""

import functools
import sys
from pathlib import Path

import prism

from voicegame import cli
from voicegame.terminal import screen_reader

HEARD = Path(sys.argv.pop(1))


class StandIn(prism.CustomBackend):
    def speak(self, text, interrupt):
        self._note(f"speech only: {text}")

    def output(self, text, interrupt):
        self._note(text)

    def stop(self):
        self._note("(stop)")

    def _note(self, text):
        if not HEARD.exists():
            raise RuntimeError("The screen reader has quit.")
        with HEARD.open("a", encoding="utf-8") as file:
            print(text, file=file)


def main():
    builder = prism.RegistryBuilder()
    builder.add_backend("Stand-in", StandIn)
    prism.Context = functools.partial(prism.Context, builder.freeze())
    screen_reader.READERS = ("Stand-in",)
    return cli.main()


if __name__ == "__main__":
    raise SystemExit(main())
