"""The file of the people who have played here. Two running copies each write only their changes."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from filelock import FileLock
from msgspec.structs import replace

from voicegame.problem import Problem
from voicegame.settings import takes
from voicegame.storage.files import read_at_most, set_aside, write_problem, write_whole
from voicegame.storage.save_format import BadSave, Version, decode_versioned
from voicegame.table.people import Person
from voicegame.table.seating import short_name

NAME = "people.json"
FORMAT = 1
LARGEST = 5_000_000  # bytes


class People(Version):
    people: list[Person]


def load(home: Path) -> list[Person]:
    path = home / NAME
    try:
        return decode(read_at_most(path, LARGEST))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError:
        raise Problem("storage-cannot-read", file=str(path)) from None
    except BadSave as bad:
        moved = str(set_aside(path, home) or "no")
        raise Problem("storage-bad-people", fault=bad.fault, moved=moved) from None


def save(home: Path, changes: Mapping[str, Person | None]) -> None:
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "people.lock", timeout=2):
            people = {person.id: person for person in load(home)} | dict(changes)
            kept = People(FORMAT, [person for person in people.values() if person])
            write_whole(home / NAME, msgspec.json.encode(kept) + b"\n")
    except OSError as error:
        raise write_problem("storage-cannot-keep-people", error, home) from None


def decode(data: bytes | None) -> list[Person]:
    people = decode_versioned(data, People, FORMAT).people
    return [_checked(person) for person in people if person.id]


def _checked(person: Person) -> Person:
    own = {name: value for name, value in person.settings.items() if takes(name, value)}
    name, said_as = short_name(person.name), short_name(person.said_as)
    return replace(person, name=name, said_as=said_as, settings=own)
