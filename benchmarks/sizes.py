"""Whether time and memory grow in step with input: at a usual size, and at ten times that."""

import argparse
import timeit
import tracemalloc
from collections.abc import Callable
from itertools import count, product
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from benchmarks.corpus import grammar, in_quiet
from harness.table import NoStore, Room
from voicegame.games import replay
from voicegame.language.hearing import Expectation
from voicegame.scripting.format import parse
from voicegame.speech.audio_files import read_clip
from voicegame.speech.hearing.listener import Listener, hear_clip, load_model
from voicegame.storage.save_format import decode, encode

CLIP = Path(__file__).parent.parent / "tests" / "clips" / "discard-the-orange.flac"
LEAD_INS = ("please", "now", "so", "well", "then")
Job = Callable[[], object]


def line(size: int) -> Job:
    """A line of more than 30 words is not parsed. Each line is new, since parses are cached."""
    room = Room(None, NoStore()).play()
    room.type("hand")  # builds the grammar
    openings = product(LEAD_INS, repeat=3 * size - 1)

    def job() -> None:
        logged = len(room.entries)
        room.type(" ".join([*next(openings), "score"]))
        assert room.entries[logged]["command"] == "score"

    return job


def script(size: int) -> Job:
    text = "game: dragon\n" + "type: roll\nexpect: You rolled\n" * 100 * size
    return lambda: parse(text, Path("script.txt"))


def save(size: int) -> Job:
    moves = 20 * size
    games = (Room(None, NoStore()).play("dragon", 2, "A,B,C,D", n).finish() for n in count())
    record = next(game.game.record for game in games if len(game.game.moments) > moves)
    data = encode(replay(replace(record, steps=record.steps[:moves])))
    return lambda: decode(data)


def recording(listener: Listener, size: int) -> Job:
    samples, rate = read_clip(CLIP)
    sound = np.tile(in_quiet(samples), size)
    return lambda: hear_clip(listener, sound, rate)


def cost(job: Job) -> str:
    seconds = min(timeit.repeat(job, number=1, repeat=3))
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{seconds * 1000:.1f} ms, {peak / 1000:.0f} kB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, required=True)
    listener = Listener(load_model(parser.parse_args().model), Expectation(grammar("donkey")))
    jobs: dict[str, Callable[[int], Job]] = {
        "A line of 3 words": line,
        "A script of 200 lines": script,
        "A save of 20 moves": save,
        "A recording of 3 seconds": lambda size: recording(listener, size),
    }
    for name, make in jobs.items():
        print(f"| {name} | {cost(make(1))} | {cost(make(10))} |")


if __name__ == "__main__":
    main()
