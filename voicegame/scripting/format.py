"""Reads an audio script: a set-up, then steps, each followed by checks of what the game did."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from voicegame.dialog.driver import LONGEST_LINE
from voicegame.games import GAMES
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.settings import KEY_NAME
from voicegame.storage.files import read_at_most

LARGEST = 1_000_000  # bytes
SECONDS = r"([0-9]{1,4}(?:\.[0-9]+)?) ?(?:s|seconds?)?"
NOISE = r"off|(?:(.+?) ?\| ?)?(-[0-9]{1,2}(?:\.[0-9]+)?) ?(?:db|dbfs)?"
ANY, SOME = ".*", ".+"

# Each word, and what may follow its colon.
SETUP = {
    "format": "[12]",
    "game": "|".join(GAMES),
    **{game.version_word: "[0-9]" for game in GAMES.values() if game.version_word},
    "seed": r"-?[0-9]{1,18}",
    "players": SOME,
    "setting": ".+=.*",
    "rule": r"[^=]+= ?[0-9]{1,9}",
    "house": SOME,
}
INPUTS = {
    "clip": SOME,
    "say": SOME,
    "type": ANY,
    "key": f"enter|{KEY_NAME}",
    "heard": SOME,
    "unsure": r".+\|.+",
    "wait": SECONDS,
}
ROOM = {"voice": ANY, "noise": NOISE, "interrupt": SECONDS}
CHECKS = {
    **dict.fromkeys(("expect", "never", "pattern", "turn", "seats"), SOME),
    **dict.fromkeys(("silent", "command", "move", "winner", "sound", "question"), ANY),
    "hears": r".+\|.+",
}
WORDS = SETUP | INPUTS | ROOM | CHECKS | {"relaunch": "|resume|fresh"}
REPEATABLE = ("setting", "rule", "house")
FORMAT_1 = {*SETUP, "voice", "clip", "say", "type", "expect", "never", "silent"} - {*REPEATABLE}


@dataclass(frozen=True)
class Step:
    line: int
    word: str
    text: str
    is_negated: bool = False

    @property
    def value(self) -> str:
        """The text of a number or a name, whatever a word processor has made of it."""
        text = unicodedata.normalize("NFKC", self.text)
        return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", text).split())

    @property
    def seconds(self) -> float:
        return float(re.sub("[^0-9.]", "", self.value))


@dataclass
class Launch:
    """From a start of the game until it is next started. `how` is the text of a relaunch."""

    how: str = "fresh"
    line: int = 0
    setup: list[Step] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)

    def given(self, word: str) -> Step | None:
        return next((step for step in self.setup if step.word == word), None)


@dataclass
class Script:
    path: Path
    format: int = 1
    launches: list[Launch] = field(default_factory=lambda: [Launch()])

    @property
    def steps(self) -> list[Step]:
        return [step for launch in self.launches for step in launch.steps]

    def file(self, name: str) -> Path:
        return (self.path.parent / name.strip().replace("\\", "/")).absolute()

    def mistake(self, line: int, problem: Problem) -> Problem:
        return Problem("script-mistake", file=str(self.path), line=line, mistake=explain(problem))


def is_script(path: Path) -> bool:
    """Of the files in a folder. Editors and macOS leave hidden copies beside them."""
    return path.suffix.lower() == ".txt" and not path.name.startswith((".", "~$"))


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
    lines = enumerate(re.split(r"\r\n|\r|\n", text), 1)
    steps = [_step(number, line) for number, line in lines if line.strip()[:1] not in ("", "#")]
    is_second = any((step.word, step.value) == ("format", "2") for step in steps)
    script = Script(path, 2 if is_second else 1)
    for step in steps:
        launch = script.launches[-1]
        if problem := _fault(step, script):
            raise script.mistake(step.line, problem)
        if step.word == "relaunch":
            script.launches.append(Launch(step.value.lower(), step.line))
        else:
            (launch.setup if step.word in SETUP else launch.steps).append(step)
    if not script.steps:
        raise Problem("script-no-steps", file=str(path))
    return script


def _step(number: int, line: str) -> Step:
    front, _, text = line.partition(":")
    words = front.lower().split()
    is_negated = len(words) == 2 and words[0] == "not" and words[1] in CHECKS
    return Step(number, " ".join(words[is_negated:]), text.strip(), is_negated)


def _fault(step: Step, script: Script) -> Problem | None:
    launch = script.launches[-1]
    if step.word not in WORDS:
        known = (word for word in WORDS if script.format == 2 or word in FORMAT_1)
        return Problem("script-unknown", words=", ".join(known))
    if script.format == 1 and (step.word not in FORMAT_1 or step.is_negated):
        return Problem("script-needs-format-2")
    if len(step.text) > LONGEST_LINE:
        return Problem("script-long-line", most=LONGEST_LINE)
    if step.word in SETUP and launch.steps:
        return Problem("script-late")
    if step.word not in REPEATABLE and step.word in SETUP and launch.given(step.word):
        return Problem("script-twice")
    if not re.fullmatch(WORDS[step.word], step.value.lower()):
        if not step.text:
            return Problem("script-empty")
        return Problem("script-bad-value", word=step.word, games=", ".join(GAMES))
    return None
