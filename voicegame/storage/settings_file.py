"""The settings file, which people may edit. A mistake costs one line and not the rest."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage.files import read_at_most, set_aside, write_problem, write_whole
from voicegame.storage.settings_text import FORMAT, TOP, SettingsText, Unusable

NAME = "settings.toml"
LARGEST = 100_000  # bytes


def load(home: Path) -> tuple[Settings, Problem | None]:
    try:
        text, problem = _read(home)
    except OSError:
        return Settings(), Problem("storage-cannot-read", file=str(home / NAME))
    if problem:
        with suppress(OSError, Problem):
            problem = _rewrite(home, {}) or problem
    return text.settings(), problem


def save(home: Path, changes: Mapping[str, object], before: Settings | None = None) -> None:
    """Writes only the settings named, so edits, comments and another copy's changes all survive.

    For a table, the value holds the entries that changed, with None for one that is removed.
    A list keeps whatever the file has gained since `before`.
    """
    try:
        problem = _rewrite(home, changes, before)
    except OSError as error:
        raise write_problem("storage-cannot-keep-settings", error, home) from None
    if problem:
        raise problem


def _read(home: Path) -> tuple[SettingsText, Problem | None]:
    try:
        data = read_at_most(home / NAME, LARGEST)
        if data is None:
            raise Unusable("large")
        text = SettingsText(data.decode("utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return SettingsText(""), None
    except UnicodeDecodeError:
        return SettingsText(""), _bad("encoding")
    except Unusable as unusable:
        return SettingsText(""), _bad(unusable.fault)
    return text, _bad("line", line=text.mistakes[0]) if text.mistakes else None


def _bad(fault: str, **facts: int) -> Problem:
    return Problem("storage-bad-settings", fault=fault, moved="no", **facts)


def _rewrite(
    home: Path, changes: Mapping[str, object], before: Settings | None = None
) -> Problem | None:
    """Gives the fault that the file had, if any. It is then in the set-aside folder."""
    from filelock import FileLock

    path = home / NAME
    home.mkdir(parents=True, exist_ok=True)
    with FileLock(home / "settings.lock", timeout=2):
        text, problem = _read(home)
        data = _changed(text, changes, before)
        if not problem:
            write_whole(path, data)
            return None
        if text.mistakes:
            with _copy_aside(path, home) as aside:
                write_whole(path, data)
        # A link may lead to a file that another computer shares, and can read.
        elif not path.is_symlink() and (moved := set_aside(path, home)):
            aside = moved
            if changes:
                write_whole(path, data)
        else:
            raise problem
    return Problem(problem.key, **problem.facts | {"moved": str(aside)})


def _changed(text: SettingsText, changes: Mapping[str, object], before: Settings | None) -> bytes:
    for name, value in ({"format": FORMAT, **changes} if changes else {}).items():
        if isinstance(value, Mapping):
            for entry, means in value.items():
                text.set(name, entry, means)
        elif isinstance(value, tuple) and before:
            old, stored = getattr(before, name), getattr(text.settings(), name)
            kept = [entry for entry in stored if entry in value or entry not in old]
            text.set(TOP, name, tuple(dict.fromkeys([*kept, *(e for e in value if e not in old)])))
        else:
            text.set(TOP, name, value)
    data = str(text).encode()
    # Two copies of the game can each fill a table to its limit.
    if len(data) > LARGEST or SettingsText(data.decode()).mistakes:
        raise Problem("storage-settings-full")
    return data


@contextmanager
def _copy_aside(path: Path, home: Path) -> Iterator[Path]:
    """The file itself stays in place, so that a full disk cannot leave the player with none."""
    copy = home / "set-aside" / NAME
    try:
        write_whole(copy, path.read_bytes())
        copy = set_aside(copy, home) or copy
        yield copy
    except OSError:
        copy.unlink(missing_ok=True)
        raise
