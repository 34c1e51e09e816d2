"""A save's bytes. It is a record, and is played through from the start before it is trusted."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from voicegame.engine.chance import BadRecord
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import PLACEHOLDERS, Record, Seat
from voicegame.games import GAMES, SERIES_LENGTHS, replay
from voicegame.games.feats import Feats, feats_of
from voicegame.table.store import StoredGame
from voicegame.table.wishes import Wish

FORMAT = 3  # The earlier formats lack only fields that have defaults.
LARGEST = 1_000_000  # bytes: some 20,000 moves, where a long game has 200


class BadSave(Exception):
    def __init__(self, fault: str) -> None:
        self.fault = fault


class Version(msgspec.Struct):
    format: int


V = TypeVar("V", bound=Version)


class Contents(Version):
    winners: tuple[str, ...]  # lets a tally be counted without playing every game through
    record: Record
    feats: tuple[Feats, ...] | None = None  # does the same for stickers and records
    wishes: tuple[Wish, ...] = ()


def encode(playthrough: Playthrough, wishes: Sequence[Wish] = ()) -> bytes:
    winners = tuple(playthrough.setup.seats[seat].name for seat in playthrough.winners)
    contents = Contents(FORMAT, winners, playthrough.record, feats_of(playthrough), tuple(wishes))
    return msgspec.json.encode(contents) + b"\n"


def decode_versioned(data: bytes | None, kind: type[V], newest: int) -> V:
    """`data` is None for a file past the limit."""
    if data is None:
        raise BadSave("large")
    try:
        text = data.decode("utf-8-sig")
        if msgspec.json.decode(text, type=Version).format > newest:
            raise BadSave("newer")
        return msgspec.json.decode(text, type=kind)
    except (ValueError, msgspec.MsgspecError, RecursionError):
        raise BadSave("damaged") from None


def decode(data: bytes | None) -> StoredGame:
    contents = decode_versioned(data, Contents, FORMAT)
    try:
        setup = contents.record.setup
        setup = replace(setup, seats=tuple(map(_without_placeholders, setup.seats)))
        playthrough = replay(replace(contents.record, setup=setup))
    except (ValueError, RecursionError, BadRecord):
        raise BadSave("damaged") from None
    return StoredGame(playthrough, tuple(filter(_is_sound, contents.wishes)))


@lru_cache(4096)
def summary(data: bytes) -> Contents | None:
    """Quick, for counting. A save from before there were stickers has no feats."""
    try:
        contents = msgspec.json.decode(data.decode("utf-8-sig"), type=Contents)
    except (ValueError, msgspec.MsgspecError, RecursionError):
        return None
    contents.record = replace(contents.record, steps=())  # They would only fill the cache.
    return contents


def _without_placeholders(seat: Seat) -> Seat:
    """Version 0.2 let them into names."""

    def cleaned(name: str) -> str:
        plain = name.translate(PLACEHOLDERS)
        return name if plain == name else " ".join(plain.split()) or "?"

    return replace(seat, name=cleaned(seat.name), stands_for=cleaned(seat.stands_for))


def _is_sound(wish: Wish) -> bool:
    """Names and counts are checked when a wish is granted."""
    levels = {level for game in GAMES.values() for level in game.bots}
    if wish.seat and wish.seat.bot not in (None, *levels):
        return False
    if wish.kind == "level":
        return wish.word in levels
    return wish.kind != "series" or wish.games in SERIES_LENGTHS
