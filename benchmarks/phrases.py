"""How many of a set of wordings are understood, typed or spoken. Prints only totals.

The default set was written without sight of the grammar. It measures something only for as long
as no one who changes the phrase files reads it.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import LEVEL, at_level, in_quiet
from benchmarks.voices import VOICES, speak
from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.hearing import Expectation
from voicegame.speech.hearing.listener import Listener, hear_clip, load_model
from voicegame.speech.samples import RATE

UNSEEN = Path(__file__).parent.parent / "tests" / "language" / "unseen.tsv"
NAMES = ("Mia", "Tom", "Robin")
NOTHING = ("", "-", "none")


@dataclass(frozen=True)
class Wording:
    grammar: Grammar
    phrase: str
    command: str | None  # None for talk that must do nothing


@dataclass(frozen=True)
class Trial:
    wording: Wording
    acted: list[str]
    asked: list[str]

    def is_meant(self, command: str) -> bool:
        return command.casefold() == (self.wording.command or "").casefold()

    @property
    def is_right(self) -> bool:
        return len(self.acted) == 1 and self.is_meant(self.acted[0])

    @property
    def is_wrong_move(self) -> bool:
        """An unfinished move, such as "joker", changes nothing: the game asks for the rest."""
        grammar = self.wording.grammar
        moves = [c for c in self.acted if grammar.is_move(c) and not grammar.is_incomplete(c)]
        return len(moves) > 1 or not all(map(self.is_meant, moves))


def wordings(file: Path) -> Iterator[Wording]:
    """Each line has contexts joined by +, a phrase and its command, with tabs between."""
    for line in file.read_text(encoding="utf-8").splitlines():
        where, phrase, command, *_ = [*line.split("\t"), "", ""]
        if phrase in ("", "phrase") or where.startswith("#"):
            continue
        contexts = where.split("+")
        if "paused" not in contexts and "common" not in contexts:
            contexts.insert(0, "common")
        grammar = grammar_for(*contexts, names=NAMES)
        yield Wording(grammar, phrase, None if command in NOTHING else command)


def typed(wording: Wording) -> Trial:
    command = wording.grammar.parse(wording.phrase)
    mended = None if command else wording.grammar.respelled(wording.phrase)
    offered = mended and wording.grammar.parse(mended)
    return Trial(wording, [command] if command else [], [offered] if offered else [])


def spoken(every: list[Wording], model: Path, voices: list[str]) -> Iterator[Trial]:
    """The voices take the wordings in turn."""
    listener = Listener(load_model(model), Expectation(every[0].grammar))
    for n, wording in sorted(enumerate(every), key=lambda pair: pair[1].grammar.contexts):
        wants_name = not {"name", "people"}.isdisjoint(wording.grammar.contexts)
        listener.listen_for(Expectation(wording.grammar, wants_name=wants_name))
        clip = in_quiet(at_level(speak(voices[n % len(voices)], wording.phrase), LEVEL))
        heard = [h for h in hear_clip(listener, clip, RATE) if h.command]
        acted, asked = ([h.command or "" for h in heard if h.outcome == o] for o in ("act", "ask"))
        yield Trial(wording, acted, asked)


def report(how: str, trials: list[Trial]) -> None:
    meant = [trial for trial in trials if trial.wording.command]
    talk = [trial for trial in trials if not trial.wording.command]
    right = sum(trial.is_right for trial in meant)
    asked = sum(not t.acted and any(map(t.is_meant, t.asked)) for t in meant)
    other = sum(bool(trial.acted) and not trial.is_right for trial in meant)
    print(f"{how}: understood {right} of {len(meant)} ({right / len(meant):.1%})")
    print(f"{how}: rightly asked about {asked}, taken for something else {other}")
    print(f"{how}: talk acted on {sum(bool(trial.acted) for trial in talk)} of {len(talk)}")
    print(f"{how}: wrong moves {sum(trial.is_wrong_move for trial in trials)} of {len(trials)}")


def unknown_line_costs() -> list[float]:
    """Milliseconds of processor for each line of this project's manual, respelling included."""
    grammar, costs = grammar_for("common", "donkey", names=NAMES), []
    for page in sorted((UNSEEN.parents[2] / "docs").glob("*.md")):
        for line in filter(None, page.read_text(encoding="utf-8").splitlines()):
            start = time.process_time()
            if not (grammar.parse(line) or grammar.respelled(line)):
                costs.append((time.process_time() - start) * 1000)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=UNSEEN)
    parser.add_argument("--spoken", type=Path, metavar="MODEL", help="speak them to this model")
    parser.add_argument("--half", choices=list(VOICES), default="report")
    given = parser.parse_args()
    every = list(wordings(given.file))
    report("typed", [typed(wording) for wording in every])
    costs = statistics.quantiles(unknown_line_costs(), n=100)
    print(f"an unknown line: median {costs[49]:.1f} ms, 99th percentile {costs[98]:.1f} ms")
    if given.spoken:
        report("spoken", list(spoken(every, given.spoken, VOICES[given.half])))


if __name__ == "__main__":
    main()
