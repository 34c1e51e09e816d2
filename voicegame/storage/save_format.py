"""A save's bytes. It is a record, and is played through from the start before it is trusted."""

from functools import lru_cache

import msgspec

from voicegame.engine.chance import BadRecord
from voicegame.engine.record import Record
from voicegame.engine.table import Table
from voicegame.games import replay
from voicegame.games.feats import Feats, feats_of

FORMAT = 2  # Format 1 lacks only fields that have defaults.
LARGEST = 1_000_000  # bytes: some 20,000 moves, where a long game has 200


class BadSave(Exception):
    def __init__(self, fault: str) -> None:
        self.fault = fault


class Version(msgspec.Struct):
    format: int


class Save(Version):
    winners: tuple[str, ...]  # lets a tally be counted without playing every game through
    record: Record
    feats: tuple[Feats, ...] | None = None  # does the same for stickers and records


def encode(table: Table) -> bytes:
    winners = tuple(table.setup.seats[seat].name for seat in table.winners)
    return msgspec.json.encode(Save(FORMAT, winners, table.record, feats_of(table))) + b"\n"


def decode(data: bytes | None) -> Table:
    """`data` is None for a file past the limit."""
    if data is None:
        raise BadSave("large")
    try:
        text = data.decode("utf-8-sig")
        if msgspec.json.decode(text, type=Version).format > FORMAT:
            raise BadSave("newer")
        return replay(msgspec.json.decode(text, type=Save).record)
    except (ValueError, msgspec.MsgspecError, RecursionError, BadRecord):
        raise BadSave("damaged") from None


@lru_cache(4096)
def feats(data: bytes | None) -> tuple[Feats, ...]:
    """A save from before there were stickers is played through for them, once in a run."""
    save = unchecked(data)
    return save.feats if save and save.feats is not None else feats_of(decode(data))


def unchecked(data: bytes | None) -> Save | None:
    """Quick, for counting: the game is not played through."""
    try:
        return msgspec.json.decode((data or b"").decode("utf-8-sig"), type=Save)
    except (ValueError, msgspec.MsgspecError, RecursionError):
        return None
