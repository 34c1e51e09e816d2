"""Tells a table's story: who is "you", who sits where, and what each move did."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from voicegame.dialog.telling.wording import Wording
from voicegame.engine.note import Note, listing, note
from voicegame.engine.record import Move
from voicegame.engine.rules import EVERYONE
from voicegame.engine.table import Moment, Table
from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.language.line import Message
from voicegame.language.sentences import say
from voicegame.settings import Detail


@dataclass(frozen=True)
class Commentary:
    table: Table
    detail: Detail
    you: int | None = None  # the one person who is listening, if there is only one

    @property
    def game(self) -> Game:
        return GAMES[self.table.setup.game]

    @property
    def confidant(self) -> int | None:
        """The audience for anything that is worked out from the mover's view."""
        return self.table.mover if self.game.has_secrets else EVERYONE

    def to(self, seat: int | None = None) -> Wording:
        """Words addressed to one seat, or to all who are listening."""
        names = [seat.name for seat in self.table.setup.seats]
        return Wording(names, self.you if seat is None else seat, self.detail)

    def for_mover(self, notes: Iterable[Note]) -> Message:
        return self.to(self.table.mover).message(notes, self.confidant)

    def is_named(self, number: int) -> bool:
        seat = self.table.setup.seats[number]
        return seat.name != say(f"{self.game.name}-unnamed", token=seat.token)

    def title(self) -> Note:
        return note(f"{self.game.name}-version-{self.game.version_of(self.table.setup.parts)}")

    def opening(self) -> Message:
        return self.to().message([*self.seating(), *self._notes(self.table.moments[0], EVERYONE)])

    def seating(self) -> list[Note]:
        places = []
        for number, seat in enumerate(self.table.setup.seats):
            if not self.is_named(number) and number != self.you:
                places.append(note("play-place", number, place=number + 1))
            else:
                places.append(note(f"{self.game.name}-seat", number, token=seat.token))
        return [note("play-opening", title=self.title(), seats=listing(places))]

    def move(self, moment: Moment, is_reply: bool) -> Message:
        """A reply is to the person who moved, and only a reply holds their secrets."""
        # At the end, "you" could be anyone at the table.
        wording = self.to(moment.seat if is_reply and not moment.state.winners else None)
        message = wording.message(self._notes(moment, EVERYONE))
        if self.detail == "brief" and moment.seat != wording.you and message:
            named = f"{wording.sentence(note('play-by', moment.seat))} {message[0].text}".strip()
            message = (replace(message[0], text=named), *message[1:])
        secrets = self._notes(moment, moment.seat) if is_reply else []
        return message + wording.message(secrets, moment.seat)

    def last_secrets(self, seat: int) -> list[Note]:
        """What the seat's last move gave it that the others may not hear."""
        moves = [moment for moment in self.table.moments if moment.seat == seat]
        return self._notes(moves[-1], seat) if moves else []

    def since_last_turn(self, seat: int) -> list[Moment]:
        """From the start of the seat's last finished turn."""
        moves = self.table.moments[1:]
        start = len(moves)
        for is_own in (True, False, True):
            while start and (moves[start - 1].seat == seat) == is_own:
                start -= 1
        return moves[start:]

    def phrase(self, move: Move) -> Note:
        return self.game.reports.phrase(self.table.setup.seats[self.table.mover].token, move)

    def phrases(self, moves: Iterable[Move]) -> list[str]:
        return [self.to().words(self.phrase(move)) for move in moves]

    def _notes(self, moment: Moment, audience: int | None) -> list[Note]:
        return self.game.narrate(moment.events_for(audience), self.game.rules.public(moment.state))
