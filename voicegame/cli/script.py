"""`voicegame script`: plays audio scripts."""

from argparse import Namespace
from contextlib import closing

from voicegame.scripting.equipment import Equipment
from voicegame.scripting.reports import Result, summary, write_junit
from voicegame.scripting.suite import run_all
from voicegame.storage.log import Log


def main(options: Namespace) -> int:
    results: list[Result] = []
    with Equipment(options.model, options.typed, options.keep) as equipment:
        if options.log:
            equipment.log = equipment.enter_context(closing(Log(options.log)))
        if options.record:
            recording = equipment.open_recording(options.record)
            equipment.recording = equipment.enter_context(closing(recording))
        for result in run_all(options.files, equipment):
            print(result.report, flush=True)
            results.append(result)
    print(summary(results), flush=True)
    if options.junit:
        write_junit(options.junit, results)
    return int(any(result.failure for result in results))
