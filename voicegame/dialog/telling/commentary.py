"""Tells a table's story: who is "you", what each move did, and whose turn it is."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from voicegame.dialog.telling.wording import Wording
from voicegame.engine.note import Note, listing, note
from voicegame.engine.record import Move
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

    @property
    def game(self) -> Game:
        return GAMES[self.table.setup.game]

    @property
    def lone_person(self) -> int | None:
        people = self.table.setup.people
        return people[0] if len(people) == 1 else None

    def to(self, seat: int | None = None) -> Wording:
        """Words for one seat, or for the whole table, where only a lone person is "you"."""
        names = [seat.name for seat in self.table.setup.seats]
        return Wording(names, self.lone_person if seat is None else seat, self.detail)

    def is_named(self, number: int) -> bool:
        seat = self.table.setup.seats[number]
        return seat.name != say(f"{self.game.name}-unnamed", token=seat.token)

    def title(self) -> Note:
        return note(f"{self.game.name}-version-{self.game.version_of(self.table.setup.parts)}")

    def opening(self) -> Message:
        return self.to().message([*self.seating(), *self._notes(self.table.moments[0], None)])

    def seating(self) -> list[Note]:
        places = []
        for number, seat in enumerate(self.table.setup.seats):
            if not self.is_named(number) and number != self.lone_person:
                places.append(note("play-place", number, place=number + 1))
            else:
                places.append(note(f"{self.game.name}-seat", number, token=seat.token))
        return [note("play-opening", title=self.title(), seats=listing(places))]

    def move(self, moment: Moment, shows_secrets: bool, is_recap: bool = False) -> Message:
        """Secrets are only ever those of the person who moved."""
        is_person = moment.seat in self.table.setup.people
        notes = self._notes(moment, moment.seat if is_person and shows_secrets else None)
        # At the end and in hindsight, "you" could be anyone at the table.
        is_reply = is_person and not is_recap and not moment.state.winners
        wording = self.to(moment.seat if is_reply else None)
        message = wording.message(notes)
        if self.detail == "brief" and moment.seat != wording.you and message:
            named = f"{wording.sentence(note('play-by', moment.seat))} {message[0].text}".strip()
            message = (replace(message[0], text=named), *message[1:])
        return message

    def own_secrets(self, seat: int) -> list[Note]:
        """What the seat's last move gave it that the others may not hear."""
        moves = [moment for moment in self.table.moments if moment.seat == seat]
        secrets = [event for move in moves[-1:] for event in move.events if event.audience == seat]
        return self.game.narrate(secrets, self.table.view(seat))

    def since_last_turn(self, seat: int) -> list[Moment]:
        """From the start of the seat's last finished turn."""
        moves = self.table.moments[1:]
        start = len(moves)
        for is_own in (True, False, True):
            while start and (moves[start - 1].seat == seat) == is_own:
                start -= 1
        return moves[start:]

    def phrase(self, move: Move, seat: int | None = None) -> Note:
        return self.game.reports.phrase(
            self.table.view(self.table.mover if seat is None else seat), move
        )

    def phrases(self, moves: Iterable[Move]) -> list[str]:
        return [self.to().words(self.phrase(move)) for move in moves]

    def _notes(self, moment: Moment, audience: int | None) -> list[Note]:
        view = self.game.rules.view(moment.state, audience or 0)
        return self.game.narrate(moment.events_for(audience), view)
