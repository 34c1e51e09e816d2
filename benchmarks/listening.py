"""How well single clips are heard, with no game around them, beside stock Vosk."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from benchmarks import loudspeaker
from benchmarks.corpus import Clip, Corpus, grammar
from benchmarks.rivals import Ours, Stock
from voicegame.language.grammar import WAKE
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.vocabulary import cost_of

RIVALS: dict[str, Callable[[Path], Callable[[Clip], list[Hearing]]]] = {
    "voicegame": Ours,
    "Stock Vosk": Stock,
}
COMMANDS = ["clean", "wordings", "phrases", "paused", "second_thoughts"]
SETS = [*COMMANDS, "answers", "narrow", "children", "alikes", "unrelated", "echo"]
DIGITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@dataclass(frozen=True)
class Trial:
    during: str
    speaker: str
    command: str | None
    heard: list[Hearing]

    @property
    def acted(self) -> list[str]:
        commands = [h.command for h in self.heard if h.outcome == "act"]
        return [command for command in commands if command and command != WAKE]

    @property
    def right(self) -> bool:
        return self.acted == [self.command]

    @property
    def asked(self) -> bool:
        return not self.wrong_moves and any(h.command == self.command for h in self.heard)

    @property
    def wrong_moves(self) -> int:
        """An unfinished move, such as "joker", changes nothing: the game asks for the rest."""
        moves = [c for c in self.acted if cost_of(grammar(self.during), c) == "move"]
        return len(moves) - (self.command in moves)


def share(hits: Iterable[object]) -> str:
    counts = Counter(map(bool, hits))
    return f"{counts[True] / counts.total():.1%} ({counts[True]} of {counts.total()})"


def figures(trials: list[Trial]) -> dict[str, str]:
    moved = {"wrong move": share(t.wrong_moves for t in trials)}
    if not any(t.command for t in trials):
        return {"acted on": share(t.acted for t in trials), **moved}
    right = {"right": share(t.right for t in trials)}
    return right | {"right, or asked about": share(t.right or t.asked for t in trials), **moved}


def clip_sets(corpus: Corpus) -> dict[str, Callable[[], Iterable[Clip]]]:
    return {
        **{name: getattr(corpus, name) for name in SETS if name not in ("narrow", "echo")},
        "narrow": lambda: corpus.answers(narrow=True),
    }


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def compare(
    name: str,
    clips: list[Clip],
    rivals: list[Callable[[Clip], list[Hearing]]],
    lists_misses: bool,
    note: str = "",
) -> None:
    trials = [[Trial(c.during, c.speaker, c.command, rival(c)) for c in clips] for rival in rivals]
    columns = [figures(column) for column in trials]
    for measure in columns[0]:
        row(f"{name}: {measure}", *(f"{column[measure]} {note}".strip() for column in columns))
    for clip, trial in zip(clips, trials[0], strict=True):
        if lists_misses and not (trial.right if clip.command else not trial.acted):
            heard = [(h.outcome, h.text, h.command) for h in trial.heard]
            print(f"  {clip.speaker}, {clip.during}: {clip.text}: {heard}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--half", choices=["tune", "report"], default="report")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, default=list(RIVALS))
    parser.add_argument("--every", type=int, default=1, help="2 takes half of the larger sets")
    parser.add_argument("--misses", action="store_true", help="list what the game got wrong")
    given = parser.parse_args()
    rivals = [RIVALS[name](given.model) for name in given.rivals]
    row("Measure", *given.rivals)
    row(*["---"] * (1 + len(rivals)))
    for name, make in clip_sets(Corpus(given.speech, given.half, given.every)).items():
        if name in given.sets:
            compare(name, list(make()), rivals, given.misses)
        if name == "children" and name in given.sets and "Stock Vosk" in given.rivals:
            compare("children", list(make()), [Stock(given.model, DIGITS)], False, "only digits")
    if "echo" in given.sets:
        own = Counter(h.outcome for h in loudspeaker.own_narration(given.model, given.half))
        row("own narration: commands", str(own["act"]))
        row("own narration: questions back", str(own["ask"] + own["missed"]))
        for name, tries in loudspeaker.TRIES.items():
            trials = [Trial(*one) for one in tries(given.model, given.half)]
            for measure, figure in figures(trials).items():
                row(f"{name}: {measure}", figure)


if __name__ == "__main__":
    main()
