"""Each game hatches a chick, which has a name and is kept."""

from collections.abc import Sequence

from voicegame.engine.note import Note, listing, note
from voicegame.games.story import Past

NAMES = 20
MOST_NAMED = 5


def sequel(pasts: Sequence[Past]) -> list[Note]:
    return [
        note("dragon-chick-new", past.seat, chick=_name(past, past.prizes - 1))
        for past in pasts
        if past.has_new_prize
    ]


def kept(past: Past) -> list[Note]:
    newest = listing(_name(past, number) for number in range(past.prizes)[-MOST_NAMED:])
    key = "dragon-chick-many" if past.prizes > MOST_NAMED else "dragon-chick-all"
    return [note(key, count=past.prizes, chicks=newest)] if past.prizes else []


def _name(past: Past, number: int) -> Note:
    name = note("dragon-chick-name", number=(past.start + number) % NAMES)
    return (
        note("dragon-chick-later", chick=name, round=number // NAMES + 1)
        if number >= NAMES
        else name
    )
