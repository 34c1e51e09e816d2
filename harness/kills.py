"""Kills the real program at random moments, resumes it, and checks that no move is lost.

    python -m harness.kills [--kills 200] [--seed 1]

Each game is first played unbroken. The broken one is given the same moves, and must log the same
moves, say the same things about them and leave the same record.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Setup
from voicegame.games import GAMES, bot_move
from voicegame.language.line import text_of
from voicegame.storage.save_format import decode
from voicegame.table.seating import new_setup

RULE_SETS = (("donkey", 1), ("dragon", 1), ("dragon", 2))
PLAYERS = "Ada,bot:easy,Ben,bot:normal"
MOST_MOVES_A_RUN = 12


@dataclass
class Tally:
    kills: int = 0
    games: int = 0
    moves: int = 0
    in_mid_write: int = 0  # kills that left a half-made save behind
    before_telling: int = 0  # kills between a save and its announcement
    faults: list[str] = field(default_factory=list)


class Game:
    """One game, played to its end across many runs of the program."""

    def __init__(self, rules: tuple[str, int], seed: int, home: Path, tally: Tally) -> None:
        name, eggs = rules
        self._start = f"play {name} --eggs {eggs} --players {PLAYERS} --seed {seed}".split()
        self._home, self._tally = home, tally
        self._whole, self._told = unbroken(
            new_setup(GAMES[name], eggs, PLAYERS.split(","), "normal", seed)
        )

    def play(self, chance: Random) -> None:
        saved = self._saved()
        while not (saved and saved.winners) and not self._tally.faults:
            done = len(saved.moments) - 1 if saved else 0
            logged, printed = self._run(bool(saved), done, chance)
            saved = self._saved()
            if fault := self._fault(saved, done, logged, printed):
                return self._tally.faults.append(f"{' '.join(self._start)}: {fault}")
        self._tally.games += 1
        self._tally.moves += len(self._told)
        return None

    def _run(self, resumes: bool, done: int, chance: Random) -> tuple[list[str], list[str]]:
        """The moves that one run logged, and the lines that it printed."""
        log = self._home / "log.jsonl"
        log.write_bytes(b"")
        words = [*(["resume"] if resumes else self._start), "--text", "--log", str(log)]
        people = self._whole.setup.people
        lines = [" ".join(m.step.move) for m in self._whole.moments[done + 1 :] if m.seat in people]
        with subprocess.Popen(
            [sys.executable, "-m", "voicegame", *words],
            env=os.environ | {"VOICEGAME_HOME": str(self._home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as program:
            assert program.stdin and program.stdout
            print("\n".join(lines), file=program.stdin, flush=True)
            # A kill that was only timed would nearly always fall in the launch, and prove little.
            wanted = chance.randrange(MOST_MOVES_A_RUN)
            deadline = time.monotonic() + 60
            while program.poll() is None and time.monotonic() < deadline:
                text = log.read_bytes()
                if text.count(b'"move"') >= wanted or b'"result"' in text:
                    break
                time.sleep(0.001)
            time.sleep(chance.uniform(0, 0.01 if wanted else 0.5))
            if program.poll() is not None or time.monotonic() > deadline:
                self._tally.faults.append(f"{' '.join(words)}: stopped or hung by itself")
            program.kill()
            printed = program.stdout.read().splitlines()
        self._tally.kills += 1
        entries = map(json.loads, log.read_bytes().split(b"\n")[:-1])
        return [entry["command"] for entry in entries if entry["kind"] == "move"], printed

    def _saved(self) -> Playthrough | None:
        files = [*self._home.glob("finished/*.json"), *self._home.glob("saves/*.json")]
        return decode(files[0].read_bytes()).playthrough if files else None

    def _fault(
        self, saved: Playthrough | None, done: int, logged: list[str], printed: list[str]
    ) -> str:
        steps = [moment.step for moment in saved.moments] if saved else []
        kept = max(len(steps) - 1, 0)
        announced = [line for line in printed if line in self._told]
        self._tally.in_mid_write += any(self._home.glob("*/*.draft"))
        self._tally.before_telling += kept - done > len(announced)
        if any("Traceback" in line for line in printed):
            return "a traceback"
        if steps != [moment.step for moment in self._whole.moments[: len(steps)]]:
            return "the save differs from the unbroken game"
        if kept < done or logged != [" ".join(s.move) for s in steps[done + 1 :]][: len(logged)]:
            return "a logged move was lost"
        if announced != self._told[done:kept][: len(announced)]:
            return "an announced move was lost"
        if len(announced) < kept - done - 1:
            return "more than one move went unannounced"
        return ""


def unbroken(setup: Setup) -> tuple[Playthrough, list[str]]:
    """The whole game, with people who take every hint, and what is said of each move."""
    game = GAMES[setup.game]
    table, told = Playthrough(game.rules, setup), []
    while not table.winners:
        is_person = table.mover in setup.people
        move = game.advise(table.view(table.mover))[0] if is_person else bot_move(table)
        moment = table.play(move)
        told.append(text_of(Commentary(table, "normal").move(moment, is_reply=is_person)))
    return table, told


def measure(kills: int, seed: int, folder: Path) -> Tally:
    """Plays whole games until there have been at least `kills` kills."""
    tally, chance = Tally(), Random(seed)
    for number in count(seed):
        if tally.kills >= kills or tally.faults:
            break
        home = folder / f"game-{number}"
        home.mkdir()
        (home / "settings.toml").write_text("story = false\n")
        Game(RULE_SETS[number % len(RULE_SETS)], number, home, tally).play(chance)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill and resume the game, again and again.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally = measure(options.kills, options.seed, Path(folder))
    print(f"{tally.kills} kills in {tally.games} finished games of {tally.moves} moves in all.")
    print(f"{tally.in_mid_write} fell inside a write, and {tally.before_telling} just after one.")
    print("\n".join(tally.faults) or "No move was lost, and every game ended as the unbroken one.")
    return bool(tally.faults)


if __name__ == "__main__":
    raise SystemExit(main())
