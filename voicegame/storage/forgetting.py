"""Takes a person out of a saved game."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from voicegame.engine.record import Seat
from voicegame.language.default_names import unnamed
from voicegame.table.store import StoredGame


def without(stored: StoredGame, is_theirs: Callable[[Seat], bool]) -> StoredGame | None:
    """The others keep the game, with a nameless player in that seat. None if there are none."""
    playthrough = stored.playthrough
    seats, game = playthrough.setup.seats, playthrough.setup.game
    if not any(not is_theirs(seat) and (seat.stands_for or not seat.bot) for seat in seats):
        return None
    playthrough.setup = replace(
        playthrough.setup,
        seats=tuple(_blank(seat, game) if is_theirs(seat) else seat for seat in seats),
    )
    return StoredGame(playthrough)


def _blank(seat: Seat, game: str) -> Seat:
    if seat.bot:
        return replace(seat, stands_for="", person="")
    return replace(seat, name=unnamed(game, seat.token), person=secrets.token_hex(6))
