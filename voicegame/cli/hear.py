"""Runs recordings through the live listener, and prints what it would do about each."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from voicegame.cli.options import chosen_model
from voicegame.language.grammar import WAKE, grammar_for
from voicegame.language.hearing import Expectation
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.speech.audio_files import read_clip, silence_warning
from voicegame.speech.hearing.listener import Listener, hear_clip, load_model

_CONTEXTS = {"people": ["lobby", "choice", "people"]}


def main(options: Namespace) -> int:
    return run(options.files, options.during, chosen_model(options))


def run(files: list[Path], during: str, model: Path) -> int:
    """A bad file gets a sentence on standard error, and the rest are still heard."""
    contexts = ("common", *_CONTEXTS.get(during, [during]))
    listener = Listener(
        load_model(model), Expectation(grammar_for(*contexts), wants_name=during == "people")
    )
    status = 0
    for file in files:
        try:
            samples, rate = read_clip(file)
            heard = [h for h in hear_clip(listener, samples, rate) if h.command != WAKE]
        except Problem as problem:
            print(explain(problem), file=sys.stderr, flush=True)
            status = 1
            continue
        if warning := silence_warning(file, samples):
            print(explain(warning), file=sys.stderr, flush=True)
        line = {
            "file": str(file),
            "commands": [h.command for h in heard if h.outcome == "act"],
            "unsure": [h.command for h in heard if h.outcome == "ask"],
        }
        print(json.dumps(line), flush=True)
    return status
