"""One game in progress: who controls each seat, its bots, undo and saving."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from voicegame.engine.record import Move, Seat, Setup, Step
from voicegame.engine.table import Moment, Table
from voicegame.games import GAMES, bot_move
from voicegame.match.news import (
    Ended,
    Moved,
    News,
    PrivacyChanged,
    Reseated,
    Saving,
    Undone,
    UndoWanted,
    Waiting,
)
from voicegame.match.store import Save
from voicegame.problem import Problem

HOST = ""  # the id of the computer that runs the match


class Match:
    """`fixed` has, for each move of a lesson, the steps that may be taken. Bots take the first."""

    def __init__(
        self, table: Table, save: Save | None, fixed: Sequence[Sequence[Step]] = ()
    ) -> None:
        self.table = table
        self.game = GAMES[table.setup.game]
        self.save = save
        self.fixed = fixed
        self.owners: dict[int, str] = {}  # the device of each seat that is not the host's
        self.watchers: list[Callable[[News], None]] = []
        self.has_begun = self.has_person_moved = False
        self.is_halted = False  # set by a signal, so that a long row of bots does not outlast it
        self._failure: Problem | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.table.setup.seats

    @property
    def is_private(self) -> bool:
        return bool(self.table.setup.is_private)

    @property
    def is_saved(self) -> bool:
        return bool(self.save) and not self._failure

    def seats_of(self, device: str) -> list[int]:
        return [seat for seat in self.table.setup.people if self.owners.get(seat, HOST) == device]

    def submit(self, seat: int, move: Move) -> None:
        """Makes a person's legal move, and the bots' answers. Watchers get the events."""
        if seat == self.table.mover:
            self.has_person_moved = True
            self._make(move)
            self.go_on()

    def begin(self) -> None:
        """Until now, devices could take their seats and no bot would move."""
        self.has_begun = True
        if self.table.winners:
            self._tell(Ended())
        self.go_on()

    def go_on(self) -> None:
        table = self.table
        if not self.has_begun:
            return
        while not table.winners and table.mover not in table.setup.people:
            if self.is_halted:
                return
            self._make(self.fixed[table.made][0].move if self.fixed else bot_move(table))
        if not table.winners:
            self._tell(Waiting())

    @property
    def last_person(self) -> int | None:
        """Whose move an undo would take back."""
        made = self._last_by_person()
        return None if made is None else self.table.moments[made + 1].seat

    def undo(self, device: str) -> None:
        """Takes back the last person's move and all after it, or asks their device to."""
        made, seat = self._last_by_person(), self.last_person
        if made is not None and seat in self.seats_of(device):
            seats = tuple(replace(player, since=min(player.since, made)) for player in self.seats)
            self.restore(
                replace(self.table.setup, seats=seats), self.table.moments[: made + 1], False
            )
            self.go_on()
        elif seat is not None:
            self._tell(UndoWanted(seat))

    def restore(self, setup: Setup, moments: list[Moment], was_provisional: bool) -> None:
        taken = self.table.moments[len(moments) :]
        self.table.setup, self.table.moments = setup, list(moments)
        self.keep()
        self._tell(Undone(taken, was_provisional))

    def set_private(self, is_private: bool) -> None:
        self.table.setup = replace(self.table.setup, is_private=is_private)
        self.keep()
        self._tell(PrivacyChanged())
        self.go_on()

    def assign(self, seat: int, device: str | None) -> None:
        """Gives a person's seat to a device, or with None back to the host."""
        self.owners[seat] = device or HOST
        self.reseat({seat: self.seats[seat]})

    def hand_to_bot(self, seat: int, name: str, level: str) -> None:
        person = self.seats[seat]
        bot = replace(person, name=name, bot=level, since=self.table.made, stands_for=person.name)
        self.reseat({seat: bot})

    def seat_person(self, seat: int, name: str, device: str | None = None) -> None:
        """With no device named, someone who comes back has the one that they had."""
        bot = self.seats[seat]
        if device is not None or name != bot.stands_for:
            self.owners[seat] = device or HOST
        self.reseat({seat: replace(bot, name=name, bot=None, since=self.table.made, stands_for="")})

    def reseat(self, players: Mapping[int, Seat]) -> None:
        before = self.seats
        seats = tuple(players.get(seat, player) for seat, player in enumerate(before))
        self.table.setup = replace(self.table.setup, seats=seats)
        self.keep()
        for seat in players:
            self._tell(Reseated(seat, before[seat]))
        self.go_on()

    def keep(self) -> None:
        before, self._failure = self._failure, None
        try:
            if self.save:
                self.save.keep(self.table)
        except Problem as problem:
            self._failure = problem
        if bool(before) != bool(self._failure):
            self._tell(Saving(self._failure))

    def try_to_save(self) -> bool:
        """For when the game is about to be left, since there may be room by now."""
        if self._failure:
            self.keep()
        return self.is_saved

    def close(self) -> None:
        if self.save:
            self.save.close()

    def _last_by_person(self) -> int | None:
        """The number of moves before it. One made by a seat's earlier player does not count."""
        for made, moment in reversed(list(enumerate(self.table.moments[1:]))):
            player = self.seats[moment.seat or 0]
            if not player.bot and made >= player.since:
                return made
        return None

    def _make(self, move: Move) -> None:
        steps = self.fixed[self.table.made] if self.fixed else ()
        moment = self.table.play(move, next((s.outcomes for s in steps if s.move == move), None))
        self.keep()
        self._tell(Moved(moment))
        if self.table.winners:
            self._tell(Ended())

    def _tell(self, news: News) -> None:
        for watcher in list(self.watchers):
            watcher(news)
