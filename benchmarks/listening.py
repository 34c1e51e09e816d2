"""How well the game listens, beside stock Vosk and PocketSphinx. Prints a Markdown table."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks import loudspeaker
from benchmarks.corpus import CONTEXTS, Clip, Corpus, grammar, is_move
from benchmarks.rivals import Ours, Sphinx, Stock
from voicegame.language.grammar import WAKE
from voicegame.language.hearing import Hearing

RIVALS: dict[str, Callable[[Path], Callable[[Clip], list[Hearing]]]] = {
    "voicegame": Ours,
    "Stock Vosk": Stock,
    "PocketSphinx": Sphinx,
}
SETS = ["clean", "noisy", "paused", "answers", "narrow", "unrelated", "talk", "echo"]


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
    def offered(self) -> bool:
        return any(h.command == self.command for h in self.heard)

    @property
    def wrong_moves(self) -> int:
        """An unfinished move, such as "joker", changes nothing: the game asks for the rest."""
        moves = [c for c in self.acted if is_move(c) and not grammar(self.during).is_incomplete(c)]
        return len(moves) - (self.command in moves)

    @property
    def questions(self) -> int:
        return sum(h.outcome in ("ask", "missed") for h in self.heard)


def share(hits: Iterable[object]) -> str:
    counts = Counter(map(bool, hits))
    return f"{counts[True] / counts.total():.1%} ({counts[True]} of {counts.total()})"


def figures(name: str, trials: list[Trial]) -> dict[str, str]:
    if name == "unrelated":
        return {"acted on": share(t.acted for t in trials)}
    if name.startswith("talk"):
        return {
            "moves": str(sum(t.wrong_moves for t in trials)),
            "any command": str(sum(len(t.acted) for t in trials)),
            "questions back": str(sum(t.questions for t in trials)),
        }
    found = {"right": share(t.right for t in trials)}
    if name in ("clean", "noisy", "paused", "echo"):
        found["right, or asked about"] = share(t.offered for t in trials)
        found["wrong move"] = share(t.wrong_moves for t in trials)
    if name in ("clean", "noisy"):
        found["moves right"] = share(t.right for t in trials if is_move(t.command or ""))
        for voice in dict.fromkeys(t.speaker for t in trials):
            found[voice] = share(t.right for t in trials if t.speaker == voice)
    return found


def clip_sets(corpus: Corpus) -> dict[str, Callable[[], Iterable[Clip]]]:
    return {
        "clean": corpus.clean,
        "noisy": corpus.noisy,
        "paused": corpus.paused,
        "answers": corpus.answers,
        "narrow": lambda: corpus.answers(narrow=True),
        "unrelated": corpus.unrelated,
        **{f"talk during {during}": partial(corpus.talk, during) for during in CONTEXTS},
    }


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--half", choices=["tune", "report"], default="report")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, default=list(RIVALS))
    given = parser.parse_args()
    rivals = [RIVALS[name](given.model) for name in given.rivals]
    row("Measure", *given.rivals)
    row(*["---"] * (1 + len(rivals)))
    for name, make in clip_sets(Corpus(given.speech, given.half)).items():
        if name.split()[0] in given.sets:
            trials = [[Trial(c.during, c.speaker, c.command, r(c)) for r in rivals] for c in make()]
            columns = [figures(name, list(column)) for column in zip(*trials, strict=True)]
            for measure in columns[0]:
                row(f"{name}: {measure}", *(column[measure] for column in columns))
    if "echo" in given.sets:
        own = Counter(h.outcome for h in loudspeaker.own_narration(given.model, given.half))
        row("own narration: commands", str(own["act"]))
        row("own narration: questions back", str(own["ask"] + own["missed"]))
        tries = [Trial(*one) for one in loudspeaker.interruptions(given.model, given.half)]
        for measure, figure in figures("echo", tries).items():
            row(f"over narration: {measure}", figure)


if __name__ == "__main__":
    main()
