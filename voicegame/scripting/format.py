"""Reads an audio script: a set-up, then steps, each followed by what the game must say."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from voicegame.dialog.interface import LONGEST_LINE
from voicegame.dialog.seating import DEFAULT_PLAYERS, new_setup
from voicegame.engine.record import Setup
from voicegame.games import GAMES
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.storage.files import read_at_most

LARGEST = 1_000_000  # bytes
SETUP = {
    "format": "1",
    "game": "|".join(GAMES),
    "eggs": "[12]",
    "seed": r"-?[0-9]{1,18}",
    "players": ".+",
}
INPUTS = ("clip", "say", "type")
CHECKS = ("expect", "never", "silent")
WORDS = (*SETUP, "voice", *INPUTS, *CHECKS)


@dataclass(frozen=True)
class Step:
    line: int
    word: str
    text: str


@dataclass
class Script:
    path: Path
    setup: Setup | None = None  # None starts in the lobby
    seed: int = 0
    steps: list[Step] = field(default_factory=list)

    def mistake(self, line: int, problem: Problem) -> Problem:
        return Problem("script-mistake", file=str(self.path), line=line, mistake=explain(problem))


def read_script(path: Path) -> Script:
    try:
        data = read_at_most(path, LARGEST)
        if data is None:
            raise Problem("script-too-large", file=str(path), most=LARGEST)
        return parse(data.decode("utf-8-sig"), path)
    except OSError:
        raise Problem("script-unreadable", file=str(path)) from None
    except UnicodeDecodeError:
        raise Problem("script-encoding", file=str(path)) from None


def parse(text: str, path: Path) -> Script:
    script, given = Script(path), dict[str, Step]()
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        word, _, rest = line.partition(":")
        step = Step(number, word.strip().lower(), rest.strip())
        if problem := _fault(step, is_started=bool(script.steps), is_given=step.word in given):
            raise script.mistake(number, problem)
        if step.word in SETUP:
            given[step.word] = step
        else:
            script.steps.append(step)
    if not script.steps:
        raise Problem("script-no-steps", file=str(path))
    _set_up(script, given)
    return script


def _fault(step: Step, is_started: bool, is_given: bool) -> Problem | None:
    if step.word not in WORDS:
        return Problem("script-unknown", words=", ".join(WORDS))
    if len(step.text) > LONGEST_LINE:
        return Problem("script-long-line", most=LONGEST_LINE)
    if not step.text and step.word not in ("type", "silent", "voice"):
        return Problem("script-empty")
    if step.word not in SETUP:
        return None
    if is_started or is_given:
        return Problem("script-late" if is_started else "script-twice")
    if not re.fullmatch(SETUP[step.word], step.text.lower()):
        return Problem("script-bad-value", word=step.word)
    return None


def _set_up(script: Script, given: dict[str, Step]) -> None:
    values = {word: step.text for word, step in given.items()}
    script.seed = int(values.get("seed", 0))
    details = [given[word].line for word in ("eggs", "players") if word in given]
    if "game" not in given:
        if details:
            raise script.mistake(details[0], Problem("script-needs-game"))
        return
    game = GAMES[values["game"].lower()]
    players = values.get("players", DEFAULT_PLAYERS).split(",")
    try:
        script.setup = new_setup(game, int(values.get("eggs", 1)), players, "normal", script.seed)
    except Problem as problem:
        raise script.mistake(
            details[0 if problem.key == "lobby-no-version" else -1], problem
        ) from None
