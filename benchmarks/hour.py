"""Listens to an hour of commands, talk and narration, and shows whether the cost stays flat."""

import argparse
import itertools
import time
from pathlib import Path

import numpy as np
import psutil

from benchmarks.corpus import Corpus, grammar, silence
from benchmarks.loudspeaker import Table
from voicegame.language.hearing import Expectation
from voicegame.speech.samples import RATE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--only", metavar="SCENE", help="such as donkey; else all come in turn")
    given = parser.parse_args()
    corpus = Corpus(given.speech, "tune")
    talk = [sound for _, sound in corpus.recordings("talk")]
    commands = [clip for clip in corpus.clean() if given.only in (None, clip.during)]
    pairs = zip(itertools.cycle(commands), itertools.cycle(talk))
    table = Table(given.model, "espeak en-us", seed=0)
    for minutes in range(10, 70, 10):
        heard, began, sizes = 0.0, time.process_time(), []
        while heard < 600:
            command, other = next(pairs)
            table.modes.listen_for(Expectation(grammar(command.during)))
            sound = np.concatenate([command.samples, silence(3), other, silence(3)])
            table.run(sound, rests=[0.2, 0.2, 8])
            heard += len(sound) / RATE
            sizes.append(psutil.Process().memory_info().rss / 1e6)
        load = (time.process_time() - began) / heard
        # One muddled sentence moves the memory by more than an hour does.
        memory = (
            f"{sizes[-1]:.0f} MB now, {np.mean(sizes):.0f} on average, {max(sizes):.0f} at most"
        )
        print(f"{minutes} minutes: {load:.1%} of a core; {memory}", flush=True)


if __name__ == "__main__":
    main()
