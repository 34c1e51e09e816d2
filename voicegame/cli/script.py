"""`voicegame script`: plays audio scripts."""

from argparse import Namespace
from contextlib import closing

from voicegame.cli.options import chosen_model
from voicegame.scripting import runner
from voicegame.storage.log import Log


def main(options: Namespace) -> int:
    with runner.Studio(lambda: chosen_model(options), options.typed) as studio:
        if options.log:
            studio.log = studio.enter_context(closing(Log(options.log)))
        if options.record:
            studio.record_to(options.record)
        return runner.run(options.files, studio)
