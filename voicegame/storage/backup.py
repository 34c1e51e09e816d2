"""One file with the games, the people and the settings. Restoring it only ever adds games."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from voicegame.engine.record import Record, sound_of
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage import people_file, save_format, save_order, settings_file
from voicegame.storage.files import read_at_most, write_problem, write_whole
from voicegame.storage.save_format import BadSave
from voicegame.storage.saves import Saves
from voicegame.storage.settings_text import SettingsText, Unusable
from voicegame.table.people import Person

FORMAT = 1
LARGEST = 30_000_000  # bytes: some 5,000 games

Folder = Literal["saves", "finished", "cleared"]


class PackedGame(msgspec.Struct):
    """It has no name, so nothing in a backup can choose where a file goes."""

    save: str
    is_cleared: bool
    written: Annotated[int, msgspec.Meta(ge=0, lt=2**33)]  # seconds since 1970


class Packed(msgspec.Struct):
    """Each part is the text of the file that the game keeps it in."""

    games: list[PackedGame]  # newest first
    people: str
    settings: str


class Heading(msgspec.Struct):
    voicegame_backup: int  # the format


class BackupFile(Heading):
    sha256: str  # of the contents, since a changed digit could still make a legal game
    contents: Packed


class Made(NamedTuple):
    data: bytes
    games: int
    unreadable: int  # files that were left out, or the whole backup would be refused


class Added(NamedTuple):
    games: int
    people: int
    settings: dict[str, object]  # those that have changed, with their new values


def make(home: Path) -> Made:
    games, unreadable = [], 0
    for path in save_order.newest_first(home, *get_args(Folder)):
        try:
            data = read_at_most(path, save_format.LARGEST)
            save_format.decode(data)
            written = min(max(int(path.stat().st_mtime), 0), 2**33 - 1)
            games.append(PackedGame(_text(data), path.parent.name == "cleared", written))
        except (OSError, BadSave):
            unreadable += 1
    people = settings = ""
    try:
        with suppress(FileNotFoundError):
            data = read_at_most(home / people_file.NAME, people_file.LARGEST)
            people_file.decode(data)
            people = _text(data)
    except (OSError, BadSave):
        unreadable += 1
    try:
        with suppress(FileNotFoundError):
            data = read_at_most(home / settings_file.NAME, settings_file.LARGEST)
            settings = str(SettingsText(_text(data)))
    except (OSError, BadSave, Unusable, UnicodeError):
        unreadable += 1
    contents = Packed(games, people, settings)
    whole = msgspec.json.encode(BackupFile(FORMAT, _checksum(contents), contents)) + b"\n"
    if len(whole) > LARGEST:
        raise Problem("backup-too-much")
    return Made(whole, len(games), unreadable)


def restore(home: Path, data: bytes | None) -> Added:
    """`data` is None for a file past the limit. All is checked before anything is written."""
    try:
        contents = _unpacked(data)
        games = [(game, *_read_game(game)) for game in contents.games]
        people = people_file.decode(contents.people.encode()) if contents.people else []
        settings = _read_settings(contents.settings)
    except (BadSave, Unusable) as bad:
        raise Problem("backup-refused", fault=bad.fault) from None
    here = defaultdict(list)
    for record, is_over in _games_in(home):
        here[record.setup.seed].append((record, is_over))
    new = [
        (game, is_over)
        for game, record, is_over in games
        if not any(_covers(*own, record, is_over) for own in here[record.setup.seed])
    ]
    known = people_file.load(home)
    changes = _joined(known, people)
    _add(home, new, changes)
    newcomers = changes.keys() - {person.id for person in known}
    named = sum(bool(changes[newcomer].name) for newcomer in newcomers)
    return Added(len(new), named, _take_settings(home, settings))


def _text(data: bytes | None) -> str:
    if data is None:
        raise BadSave("large")
    return data.decode("utf-8-sig")


def _checksum(contents: Packed) -> str:
    return hashlib.sha256(msgspec.json.encode(contents)).hexdigest()


def _unpacked(data: bytes | None) -> Packed:
    try:
        text = _text(data)
        if msgspec.json.decode(text, type=Heading).voicegame_backup > FORMAT:
            raise BadSave("newer")
        file = msgspec.json.decode(text, type=BackupFile)
    except (ValueError, msgspec.MsgspecError, RecursionError):
        raise BadSave("damaged") from None
    if file.sha256 != _checksum(file.contents):
        raise BadSave("damaged")
    return file.contents


def _read_game(game: PackedGame) -> tuple[Record, bool]:
    data = game.save.encode()
    playthrough = save_format.decode(data if len(data) <= save_format.LARGEST else None).playthrough
    return playthrough.record, bool(playthrough.winners)


def _read_settings(text: str) -> Settings:
    if len(text) > settings_file.LARGEST or (read := SettingsText(text)).mistakes:
        raise BadSave("damaged")
    return read.settings()


def _games_in(home: Path) -> Iterator[tuple[Record, bool]]:
    for path in save_order.newest_first(home, *get_args(Folder)):
        with suppress(OSError, BadSave):
            playthrough = save_format.decode(read_at_most(path, save_format.LARGEST)).playthrough
            yield playthrough.record, bool(playthrough.winners)


def _covers(own: Record, is_own_over: bool, other: Record, is_other_over: bool) -> bool:
    """Whether `own` is the same game, played at least as far. Seats may have changed hands."""
    players, others = (
        {seat.person or seat.name for seat in record.setup.seats if seat.person or not seat.bot}
        for record in (own, other)
    )
    shares_a_player = bool(players & others) or own.setup.seats == other.setup.seats
    deals = [(r.setup.game, r.opening, len(r.setup.seats)) for r in (own, other)]
    is_as_far = own.steps[: len(other.steps)] == other.steps and (is_own_over or not is_other_over)
    return shares_a_player and deals[0] == deals[1] and is_as_far


def _joined(known: list[Person], arriving: list[Person]) -> dict[str, Person]:
    """The people to write down. One name is one person, whose wins from both places then count."""
    people = {person.id: person for person in known}
    for person in arriving:
        ids = (person.id, *person.merged)
        by_id = (own for own in people.values() if {own.id, *own.merged} & set(ids))
        by_name = (
            own
            for own in people.values()
            if own.name and sound_of(own.name) == sound_of(person.name)
        )
        own = next(by_id, None) or next(by_name, person)
        people[own.id] = replace(
            own,
            name=own.name or person.name,
            known_as=tuple(dict.fromkeys(own.known_as + person.known_as)),
            merged=tuple(other for other in dict.fromkeys(own.merged + ids) if other != own.id),
            settings=person.settings | own.settings,
            said_as=own.said_as or person.said_as,
        )
    before = {person.id: person for person in known}
    return {key: person for key, person in people.items() if person != before.get(key)}


def _add(home: Path, games: list[tuple[PackedGame, bool]], people: dict[str, Person]) -> None:
    """All of them, or else none."""
    paths: list[Path] = []
    try:
        for game, is_over in games:
            folder = "saves" if not is_over else "cleared" if game.is_cleared else "finished"
            while (path := Saves(home).new().path(folder)).exists():
                pass
            write_whole(path, game.save.encode())
            paths.append(path)
            os.utime(path, (game.written, game.written))
        if people:
            people_file.save(home, people)
    except (OSError, Problem) as error:
        for path in paths:
            path.unlink()
        if isinstance(error, OSError):
            raise write_problem("backup-cannot-restore", error, home) from None
        raise
    for place, path in reversed(list(enumerate(paths))):
        if place < save_order.FINISHED_KEPT or path.parent.name == "saves":
            save_order.put_first(home, path.stem)


def _take_settings(home: Path, settings: Settings) -> dict[str, object]:
    """Only those that someone chose, so that a tablet's backup turns off no screen reader."""
    before, _ = settings_file.load(home)
    if chosen := settings.changes_from(Settings(), ()):
        settings_file.save(home, chosen, Settings())
    now, _ = settings_file.load(home)
    return {name: getattr(now, name) for name in now.changes_from(before, ())}
