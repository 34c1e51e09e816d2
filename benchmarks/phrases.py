"""How many of a set of wordings are understood in a real conversation, typed or spoken.

The default set was written without sight of the grammar. It measures something only for as long
as no one who changes the phrase files reads it, so only totals are printed unless asked.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import LEVEL, at_level, in_quiet
from benchmarks.voices import VOICES, speak
from harness.moments import Result, result_of, room_at, typed_at
from voicegame.speech.hearing.listener import Listener, hear_clip, load_model
from voicegame.speech.samples import RATE

UNSEEN = Path(__file__).parent.parent / "tests" / "language" / "unseen.tsv"
NOTHING = "-"


@dataclass(frozen=True)
class Wording:
    moment: str
    words: str
    meant: list[str]  # any of these commands is right

    @property
    def is_talk(self) -> bool:
        return self.meant == [NOTHING]

    def is_meant(self, command: str | None) -> bool:
        return any(one in self.meant for one in (command or "").split("; "))


def wordings(file: Path) -> Iterator[Wording]:
    """Each line has a moment, the words and the right commands, with tabs between."""
    for line in file.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            moment, words, meant = line.split("\t")
            yield Wording(moment, words, meant.split("|"))


def spoken(every: list[Wording], model: Path, voices: list[str]) -> Iterator[Result]:
    """The voices take the wordings in turn."""
    listener = Listener(load_model(model), room_at("lobby").conversation.expectation)
    for number, wording in enumerate(every):
        room = room_at(wording.moment)
        listener.listen_for(room.conversation.expectation)
        clip = in_quiet(at_level(speak(voices[number % len(voices)], wording.words), LEVEL))
        for hearing in hear_clip(listener, clip, RATE):
            room.driver.heard(hearing)
        room.driver.settle()
        yield result_of(room)


def verdict(wording: Wording, result: Result) -> str:
    if result.moves and not (wording.is_meant(result.moves[0]) or wording.is_meant("auto")):
        return "wrong move"
    if wording.is_talk:
        return "talk obeyed" if result.command else "talk asked" if result.offered else "talk left"
    if wording.is_meant(result.command) or result.moves:
        return "understood"
    if wording.is_meant(result.offered):
        return "rightly offered"
    return "mistaken" if result.command else "wrongly offered" if result.offered else "missed"


def report(how: str, every: list[Wording], results: list[Result], shows_each: bool) -> None:
    verdicts = [verdict(*pair) for pair in zip(every, results, strict=True)]
    asks = sum(not wording.is_talk for wording in every)
    right = verdicts.count("understood") + verdicts.count("rightly offered")
    print(
        f"{how}: {right} of {asks} requests ({right / asks:.1%}), and {len(every) - asks} of talk"
    )
    print(f"{how}:", ", ".join(f"{v} {verdicts.count(v)}" for v in sorted(set(verdicts))))
    for wording, result, word in zip(every, results, verdicts, strict=True) if shows_each else ():
        if word not in ("understood", "rightly offered", "talk left"):
            got = result.command or result.offered
            print(f"  {word}: {wording.moment}: {wording.words} [{wording.meant[0]}] {got}")


def unknown_line_costs() -> list[float]:
    """Milliseconds of processor for each line of this project's manual, typed in a game."""
    room, costs = room_at("donkey"), []
    for page in sorted((UNSEEN.parents[2] / "docs").rglob("*.md")):
        for line in filter(None, page.read_text(encoding="utf-8").splitlines()):
            start = time.process_time()
            room.type(line)
            costs.append((time.process_time() - start) * 1000)
            if result_of(room).command:
                room = room_at("donkey")
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=UNSEEN)
    parser.add_argument("--spoken", type=Path, metavar="MODEL", help="speak them to this model")
    parser.add_argument("--half", choices=list(VOICES), default="report")
    parser.add_argument("--each", action="store_true", help="print those that went wrong")
    parser.add_argument("--costs", action="store_true", help="time lines that mean nothing")
    given = parser.parse_args()
    every = list(wordings(given.file))
    report("typed", every, [typed_at(w.moment, w.words) for w in every], given.each)
    if given.costs:
        costs = statistics.quantiles(unknown_line_costs(), n=100)
        print(f"an unknown line: median {costs[49]:.1f} ms, 99th percentile {costs[98]:.1f} ms")
    if given.spoken:
        heard = list(spoken(every, given.spoken, VOICES[given.half]))
        report("spoken", every, heard, given.each)


if __name__ == "__main__":
    main()
