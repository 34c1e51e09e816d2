"""The settings file, which people may edit. A mistake costs one line and not the rest."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import ValidationError, structs

from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage.files import read_at_most, set_aside, write_problem, write_whole

FORMAT = 1
LARGEST = 100_000  # bytes
MOST_MISTAKES = 20
_NAMES = ("voice", "microphone", "speaker")  # whose letter case is their own


class BadSettings(Exception):
    def __init__(self, fault: str) -> None:
        self.fault = fault


def load(home: Path) -> tuple[Settings, Problem | None]:
    path = home / "settings.toml"
    try:
        lines = _lines(path)
        settings, mistakes = _salvage(lines)
    except BadSettings as bad:
        moved = str(set_aside(path, home) or "no")
        return Settings(), Problem("storage-bad-settings", fault=bad.fault, moved=moved)
    except OSError:
        return Settings(), Problem("storage-cannot-read", file=str(path))
    if not mistakes:
        return settings, None
    aside = set_aside(path, home)
    if aside:
        with suppress(OSError):
            write_whole(path, "\n".join(lines).encode())
    moved = str(aside or "no")
    return settings, Problem("storage-bad-settings", fault="line", line=mistakes[0], moved=moved)


def save(home: Path, before: Settings, after: Settings) -> None:
    """Writes only what changed, so edits, comments and another copy's changes all survive."""
    import tomlkit  # slow to load, and seldom needed
    from filelock import FileLock

    path = home / "settings.toml"
    old, new = structs.asdict(before), structs.asdict(after)
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "settings.lock", timeout=2):
            _, problem = load(home)
            if problem and problem.facts.get("moved", "no") == "no":
                raise problem
            document = tomlkit.parse("\n".join(_lines(path)))
            for name, value in {"format": FORMAT, **new}.items():
                if value != old.get(name):
                    spelling = next((key for key in document if key.lower() == name), name)
                    document[spelling] = value
            write_whole(path, tomlkit.dumps(document).encode())
    except OSError as error:
        raise write_problem("storage-cannot-keep-settings", error, home) from None
    if problem:
        raise problem


def _lines(path: Path) -> list[str]:
    try:
        data = read_at_most(path, LARGEST)
        if data is None:
            raise BadSettings("large")
        lines = re.split(r"\r\n|\r|\n", data.decode("utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except UnicodeDecodeError:
        raise BadSettings("encoding") from None
    # TOML takes true and false in small letters only.
    switch = re.compile(r"(?<==)\s*(true|false)\s*(?=#|$)", re.IGNORECASE)
    return [switch.sub(lambda match: match[0].lower(), line) for line in lines]


def _salvage(lines: list[str]) -> tuple[Settings, list[int]]:
    """Blanks each bad line in place, and gives the numbers of those lines."""
    mistakes: list[int] = []
    while len(mistakes) < MOST_MISTAKES:
        try:
            return _settings(_values(lines)), sorted(mistakes)
        except tomllib.TOMLDecodeError as error:
            at = re.search(r"line (\d+)", str(error))
            line = int(at[1]) if at else len("\n".join(lines).rstrip().split("\n"))
        except ValidationError:
            line = _first_wrong(lines)
        except (RecursionError, ValueError):
            break
        mistakes.append(line)
        lines[line - 1] = ""
    raise BadSettings("damaged")


def _first_wrong(lines: list[str]) -> int:
    """The TOML reader keeps no line numbers, so this halves its way to the line."""
    good, bad = 0, len(lines)
    while bad - good > 1:
        middle = (good + bad) // 2
        try:
            with suppress(tomllib.TOMLDecodeError):
                _settings(_values(lines[:middle]))
            good = middle
        except ValidationError:
            bad = middle
    return bad


def _values(lines: list[str]) -> dict[str, Any]:
    values: dict[str, Any] = _lowered(tomllib.loads("\n".join(lines)))
    version = values.pop("format", FORMAT)
    if type(version) is not int:
        raise ValidationError("format")
    if version > FORMAT:
        raise BadSettings("newer")
    return values


def _settings(values: dict[str, Any]) -> Settings:
    return Settings().changed(**values)


def _lowered(value: Any) -> Any:
    if isinstance(value, dict):
        return {k.lower(): v if k.lower() in _NAMES else _lowered(v) for k, v in value.items()}
    if isinstance(value, list):
        return [_lowered(item) for item in value]
    return value.lower() if isinstance(value, str) else value
