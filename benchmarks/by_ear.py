"""Can a game be followed from its words alone? Makes transcripts, and marks a judge's answers.

Each is a game of three, stopped at a random turn. The judge is given the folder's text files, and
never the key. An answer is a line with tabs between: the number, who leads, the danger, and
"Name: what to say".
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from harness.table import NoStore, Room
from voicegame.language.words import words_of

PLAYERS, EACH = "Ada,Ben,bot", 20


def position(game: str, seed: int) -> tuple[list[str], dict[str, object]]:
    """The people's moves up to a random turn, and the truth at that turn."""
    whole = Room(None, NoStore(), hands="open").play(game, 1, PLAYERS, seed).finish().game
    moves = [" ".join(m.step.move) for m in whole.moments[1:] if m.seat in whole.setup.people]
    moves = moves[: Random(seed).randrange(2, len(moves))]
    room = Room(None, NoStore(), hands="open").play(game, 1, PLAYERS, seed)
    room.type(*moves)
    state, names = room.game.state, room.seated
    if game == "donkey":
        marks = list(state.basket)
        danger = ["broken"] if state.broken else ["last"] if len(state.unlaid) == 1 else []
    else:
        marks = [99 - state.to_home(n) if p.has_egg else 0 for n, p in enumerate(state.penguins)]
        danger = [n for n, p in zip(names, state.penguins, strict=True) if p.has_egg and p.iceberg]
    leaders = [n for n, mark in zip(names, marks, strict=True) if mark == max(marks) > min(marks)]
    legal = room.context.commentary.phrases(room.game.moves())
    return moves, {"leads": leaders, "danger": danger, "mover": names[state.mover], "say": legal}


def transcript(source: Path, game: str, seed: int, moves: list[str]) -> str:
    with tempfile.TemporaryDirectory() as home:
        log = Path(home, "log")
        Path(home, "settings.toml").write_text('hands = "open"\n', encoding="utf-8")
        options = ["--text", "--players", PLAYERS, "--seed", str(seed), "--log", str(log)]
        subprocess.run(
            [sys.executable, "-m", "voicegame", "play", game, *options],
            input="\n".join([*moves, "quit"]).encode(),
            cwd=source,
            env=os.environ | {"VOICEGAME_HOME": home, "PYTHONPATH": str(source)},
            capture_output=True,
            check=True,
        )
        entries = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
    last = max(n for n, entry in enumerate(entries) if entry["kind"] == "typed")
    return "\n".join(entry["text"] for entry in entries[:last] if entry["kind"] == "said")


def make(folder: Path, sources: list[Path]) -> None:
    """Each source has its own seeds, so that the judge never meets one game twice."""
    cases = [(s, g) for s in sources for g in ("donkey", "dragon") for _ in range(EACH)]
    Random(0).shuffle(cases)
    folder.mkdir(parents=True)
    key = {}
    for number, (source, game) in enumerate(cases, 1):
        moves, truth = position(game, 1000 + number)
        text = transcript(source.resolve(), game, 1000 + number, moves)
        (folder / f"{number:02}.txt").write_text(text + "\n", encoding="utf-8")
        key[number] = truth | {"group": f"{source} {game}"}
    folder.with_suffix(".json").write_text(json.dumps(key), encoding="utf-8")


def mark(folder: Path, answers: Path) -> None:
    key = json.loads(folder.with_suffix(".json").read_text(encoding="utf-8"))
    groups: dict[str, list[list[bool]]] = {}
    for line in answers.read_text(encoding="utf-8").splitlines():
        number, leads, danger, say = line.split("\t")
        truth, (mover, _, words) = key[str(int(number))], say.partition(": ")
        right = [
            set(words_of(given)) - {"nobody", "none"} == set(words_of(" ".join(truth[what])))
            for what, given in (("leads", leads), ("danger", danger))
        ]
        right.append(mover == truth["mover"] and words in truth["say"])
        groups.setdefault(truth["group"], []).append([*right, all(right)])
    for group, rows in sorted(groups.items()):
        leads, danger, say, every = (str(sum(column)) for column in zip(*rows, strict=True))
        print(f"{group}: of {len(rows)}, leads {leads}, danger {danger}, say {say}, all {every}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--make", type=Path, nargs="+", metavar="SOURCE", help="checkouts to play")
    parser.add_argument("--mark", type=Path, metavar="ANSWERS")
    given = parser.parse_args()
    make(given.folder, given.make) if given.make else mark(given.folder, given.mark)


if __name__ == "__main__":
    main()
