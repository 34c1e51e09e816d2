"""Reads an audio script: a set-up, then steps, each followed by checks of what the game did."""

import re
import unicodedata
from dataclasses import dataclass, field
from difflib import get_close_matches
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
ANY, SOME, PAIR = ".*", ".+", r".+\|.+"
WORDLESS = "clap|hum"

# Each word, and what may follow its colon.
SETUP = {
    "format": "[123]",
    "game": "|".join(GAMES),
    **{game.version_word: "[0-9]" for game in GAMES.values() if game.version_word},
    "seed": r"-?[0-9]{1,18}",
    "players": SOME,
    "setting": ".+=.*",
    "rule": r"[^=]+= ?[0-9]{1,9}",
    "house": SOME,
    "hand": PAIR,
}
INPUTS = {
    "clip": SOME,
    "say": SOME,
    "make": rf"({WORDLESS}) ?(\|.+)?",
    "type": ANY,
    "key": f"enter|{KEY_NAME}",
    "heard": SOME,
    "unsure": PAIR,
    "wait": SECONDS,
}
SOUNDING = ("clip", "say", "make")
LUCK = {"rolls": SOME, "draws": PAIR}  # These may stand in the set-up too.
ROOM = {"voice": ANY, "noise": NOISE, "interrupt": SECONDS}
CHECKS = {
    **dict.fromkeys(("expect", "never", "pattern", "turn", "seats"), SOME),
    **dict.fromkeys(("silent", "command", "move", "winner", "sound", "question"), ANY),
    "hears": PAIR,
    "score": r".+\| ?[0-9]{1,9}",
    "place": PAIR,
}
WORDS = SETUP | INPUTS | LUCK | ROOM | CHECKS | {"relaunch": "|resume|fresh"}
REPEATABLE = ("setting", "rule", "house")
FIXING = ("hand", *LUCK)
# The format that brought each word.
SINCE = {
    **dict.fromkeys(WORDS, 2),
    **dict.fromkeys(SETUP.keys() - {*REPEATABLE}, 1),
    **dict.fromkeys(("voice", "clip", "say", "type", "expect", "never", "silent"), 1),
    **dict.fromkeys((*FIXING, "make", "score", "place"), 3),
}


@dataclass(frozen=True)
class ScriptStep:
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
class Sitting:
    """From a start of the game until it is next started. `how` is the text of a relaunch."""

    how: str = "fresh"
    line: int = 0
    setup: list[ScriptStep] = field(default_factory=list)
    steps: list[ScriptStep] = field(default_factory=list)

    def given(self, word: str) -> ScriptStep | None:
        return next((step for step in self.setup if step.word == word), None)


@dataclass
class Script:
    path: Path
    format: int = 1
    launches: list[Sitting] = field(default_factory=lambda: [Sitting()])

    @property
    def steps(self) -> list[ScriptStep]:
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
    formats = (s.value for s in steps if s.word == "format" and s.value in ("1", "2", "3"))
    script = Script(path, int(max(formats, default=1)))
    for step in steps:
        launch = script.launches[-1]
        if problem := _fault(step, script):
            raise script.mistake(step.line, problem)
        if step.word == "relaunch":
            script.launches.append(Sitting(step.value.lower(), step.line))
        elif step.word in SETUP or (step.word in LUCK and not launch.steps):
            launch.setup.append(step)
        else:
            launch.steps.append(step)
    if not script.steps:
        raise Problem("script-no-steps", file=str(path))
    return script


def _step(number: int, line: str) -> ScriptStep:
    front, _, text = line.partition(":")
    words = front.lower().split()
    is_negated = len(words) == 2 and words[0] == "not" and words[1] in CHECKS
    return ScriptStep(number, " ".join(words[is_negated:]), text.strip(), is_negated)


def _fault(step: ScriptStep, script: Script) -> Problem | None:
    launch = script.launches[-1]
    if step.word not in WORDS:
        known = [word for word in WORDS if SINCE[word] <= script.format]
        near = get_close_matches(step.word[:LONGEST_LINE].removeprefix("not "), WORDS, 1, 0.75)
        return Problem("script-unknown", words=", ".join(known), near=near[0] if near else "none")
    if (needed := max(SINCE[step.word], 2 if step.is_negated else 1)) > script.format:
        return Problem("script-needs-format", format=needed)
    if len(step.text) > LONGEST_LINE:
        return Problem("script-long-line", most=LONGEST_LINE)
    if step.word in SETUP and launch.steps:
        return Problem("script-late")
    if step.word not in (*REPEATABLE, *FIXING) and step.word in SETUP and launch.given(step.word):
        return Problem("script-twice")
    if not re.fullmatch(WORDS[step.word], step.value.lower()):
        if not step.text:
            return Problem("script-empty")
        return Problem("script-bad-value", word=step.word, games=", ".join(GAMES))
    return None
