"""How well the game listens, beside stock Vosk. Prints a Markdown table."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks import loudspeaker
from benchmarks.corpus import CONTEXTS, Clip, Corpus, grammar
from benchmarks.rivals import Ours, Stock
from voicegame.language.grammar import WAKE
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.decision import cost_of

RIVALS: dict[str, Callable[[Path], Callable[[Clip], list[Hearing]]]] = {
    "voicegame": Ours,
    "Stock Vosk": Stock,
}
COMMANDS = ["clean", "noisy", "raised", "words", "wordings", "phrases", "paused", "second_thoughts"]
SETS = [*COMMANDS, "answers", "narrow", "children", "alikes", "unrelated", "talk", "echo"]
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

    @property
    def questions(self) -> int:
        return sum(h.outcome in ("ask", "missed") for h in self.heard)


def share(hits: Iterable[object]) -> str:
    counts = Counter(map(bool, hits))
    return f"{counts[True] / counts.total():.1%} ({counts[True]} of {counts.total()})"


def figures(name: str, trials: list[Trial]) -> dict[str, str]:
    moved = {"wrong move": share(t.wrong_moves for t in trials)}
    if name == "unrelated":
        return {"acted on": share(t.acted for t in trials), **moved}
    if name == "alikes":
        return moved
    if name.startswith("talk"):
        return {
            "moves": str(sum(t.wrong_moves for t in trials)),
            "any command": str(sum(len(t.acted) for t in trials)),
            "questions back": str(sum(t.questions for t in trials)),
        }
    found = {"right": share(t.right for t in trials)}
    found["right, or asked about"] = share(t.right or t.asked for t in trials)
    if name in ("clean", "noisy", "raised"):
        for voice in dict.fromkeys(t.speaker for t in trials):
            found[voice] = share(t.right for t in trials if t.speaker == voice)
    return found if name in ("answers", "narrow", "children") else found | moved


def clip_sets(corpus: Corpus) -> dict[str, Callable[[], Iterable[Clip]]]:
    return {
        **{name: getattr(corpus, name) for name in SETS if name not in ("narrow", "talk", "echo")},
        "narrow": lambda: corpus.answers(narrow=True),
        **{f"talk during {during}": partial(corpus.talk, during) for during in CONTEXTS[:2]},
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
    columns = [figures(name, column) for column in trials]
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
        if name.split()[0] in given.sets:
            compare(name, list(make()), rivals, given.misses)
        if name == "children" and name in given.sets and "Stock Vosk" in given.rivals:
            compare("children", list(make()), [Stock(given.model, DIGITS)], False, "only digits")
    if "echo" in given.sets:
        own = Counter(h.outcome for h in loudspeaker.own_narration(given.model, given.half))
        row("own narration: commands", str(own["act"]))
        row("own narration: questions back", str(own["ask"] + own["missed"]))
        for name, tries in loudspeaker.TRIES.items():
            trials = [Trial(*one) for one in tries(given.model, given.half)]
            for measure, figure in figures(name, trials).items():
                row(f"{name}: {measure}", figure)


if __name__ == "__main__":
    main()
