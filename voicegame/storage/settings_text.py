"""The text of the settings file, as statements that can be judged and changed one at a time.

A TOML reader stops at the first mistake and keeps no line numbers, so it is given each alone.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import ValidationError, structs

from voicegame.settings import MOST_OWN, Settings, takes

FORMAT = 1
MOST_MISTAKES = 20
TOP = ""  # stands for the table of a setting that is in none

_DEFAULTS = structs.asdict(Settings()) | {"format": FORMAT}
TABLES = [name for name, default in _DEFAULTS.items() if isinstance(default, dict)]
NAMES = ("voice", "microphone", "speaker")  # any text, whose letter case is its own

_TEXT = r"""(?>"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*)"""
# One line, or more where a list or a long string goes on.
_STATEMENT = re.compile(rf"""(?:{_TEXT}|\[(?:{_TEXT}|[^][="'#])*\]|.)*\n""")
_SWITCH = re.compile(r"=\s*(true|false)\s*(?=#|$)", re.IGNORECASE)


class Unusable(Exception):
    def __init__(self, fault: str) -> None:
        self.fault = fault


@dataclass
class Statement:
    text: str
    name: str | None = None  # None for a heading, a comment or an empty line


class SettingsText:
    """Holds all but the mistakes. Where a name is set twice, the later one counts."""

    def __init__(self, text: str) -> None:
        self.mistakes: list[int] = []  # their lines
        self._statements: dict[str, list[Statement]] = {TOP: []}
        self._values: dict[str, dict[str, Any]] = {table: {} for table in (TOP, *TABLES)}
        self._table: str | None = TOP  # None under a heading that is a mistake
        self._lookups = 0
        line = 1
        for statement in _STATEMENT.findall(re.sub(r"\r\n?", "\n", text).rstrip() + "\n"):
            try:
                self._read(statement)
            except (ValueError, ValidationError, RecursionError):
                self.mistakes.append(line)
                if len(self.mistakes) == MOST_MISTAKES:
                    raise Unusable("damaged") from None
            line += statement.count("\n")

    def settings(self) -> Settings:
        values = self._values[TOP] | {table: self._values[table] for table in TABLES}
        values.pop("format", None)
        return Settings().changed(**values)

    def set(self, table: str, name: str, value: object) -> None:
        """None removes the name. A comment beside its old value stays."""
        import tomlkit  # slow to load, and seldom needed

        statements = self._section(table)
        old = [statement for statement in statements if statement.name == name]
        if value is None:
            statements[:] = [statement for statement in statements if statement.name != name]
        elif old:
            document = tomlkit.parse(old[-1].text)
            document[next(iter(document))] = value
            old[-1].text = tomlkit.dumps(document)
        else:
            self._append(table, Statement(_written(table, name, value), name))

    def __str__(self) -> str:
        sections = ("".join(_once_each(section)).strip() for section in self._statements.values())
        return "\n\n".join(filter(None, sections)) + "\n"

    def _read(self, text: str) -> None:
        start = text.lstrip()[:1]
        if start in ("", "#"):
            return self._section(self._table or TOP).append(Statement(text))
        if start == "[":
            self._table = None
        text = _SWITCH.sub(lambda match: match[0].lower(), text)
        [(name, value)] = tomllib.loads(text).items()
        name = name.lower()
        if start == "[":
            if name not in TABLES or value != {}:
                raise ValueError
            self._table = name
            self._statements.setdefault(name, [Statement(text)])
        elif name in TABLES and isinstance(value, dict):
            # As in keys = { z = "score" }, or keys.z = "score".
            for entry, means in value.items():
                self._take(name, entry.lower(), means, _written(name, entry, means))
            self._section(name).append(Statement(_commented(text)))
        elif self._table == TOP or (start not in "\"'" and self._is_stray(name, value)):
            self._take(TOP, name, value, text)
        elif self._table:
            self._take(self._table, name, value, text)
        return None

    def _is_stray(self, name: str, value: object) -> bool:
        """A setting added at the end of the file lands under whichever heading is last."""
        if name not in _DEFAULTS:
            return False
        if self._table != "phrases" or not isinstance(value, str):
            return True
        # A phrase may have a setting's name too, as in "voice means next voice".
        if name not in NAMES and takes(name, value.lower()):
            return True
        self._lookups += 1
        if self._lookups > MOST_OWN:  # Each is slow, and no more phrases than this are allowed.
            raise Unusable("damaged")
        return not _is_command(value)

    def _take(self, table: str, name: str, value: Any, text: str) -> None:
        value = value if table == TOP and name in NAMES else _lowered(value)
        values = self._values[table]
        if table != TOP:
            is_valid = takes(table, ({} if name in values else values) | {name: value})
        elif name == "format":
            is_valid = type(value) is int
            if is_valid and value > FORMAT:
                raise Unusable("newer")
        else:
            is_valid = takes(name, value)
        if not is_valid:
            raise ValueError
        values[name] = value
        if table == self._table:
            self._section(table).append(Statement(text, name))
        else:
            self._append(table, Statement(text, name))

    def _section(self, table: str) -> list[Statement]:
        return self._statements.setdefault(table, [Statement(f"[{table}]\n")])

    def _append(self, table: str, statement: Statement) -> None:
        """Before any closing comments, which are likely to be about the next heading."""
        statements = self._section(table)
        ends = (at for at in range(len(statements), 0, -1) if statements[at - 1].name is not None)
        statements.insert(next(ends, len(statements)), statement)


def _once_each(statements: list[Statement]) -> Iterator[str]:
    last = {statement.name: statement for statement in statements}
    for statement in statements:
        counts = statement.name is None or last[statement.name] is statement
        yield statement.text if counts else _commented(statement.text)


def _commented(text: str) -> str:
    return re.sub(r"(?m)^(?=.)", "# ", text)


def _written(table: str, name: str, value: object) -> str:
    """Quotes keep a table's entry from being taken for a setting of the same name."""
    import tomlkit

    key = name if table == TOP else tomlkit.string(name).as_string()
    return f"{key} = {tomlkit.item(value).as_string()}\n"


def _is_command(text: str) -> bool:
    from voicegame.games import GAMES
    from voicegame.language.grammar import grammar_for

    return grammar_for("choice", "question", "lobby", *GAMES, "common").parse(text) is not None


def _lowered(value: Any) -> Any:
    if isinstance(value, list):
        return [_lowered(item) for item in value]
    return value.lower() if isinstance(value, str) else value
