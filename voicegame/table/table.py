"""The table, which outlasts matches. Only this package changes it, and it answers with events."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from voicegame.engine.record import Luck, Move, Seat, Setup
from voicegame.problem import Problem
from voicegame.table import events, series
from voicegame.table.events import Event, Request, Verdict
from voicegame.table.match import Match
from voicegame.table.people import Household
from voicegame.table.store import Store
from voicegame.table.wishes import Wish, following

HOST = ""  # the device that runs the table
Cover = Literal["", "bot", "host"]  # who plays a guest's seat until its device is back


@dataclass
class Guest:
    """Another device. Its token, and never its name, is what holds its person."""

    token: str
    name: str = ""  # its person's, or else only what it says that it is called
    person: str = ""
    is_connected: bool = False
    seconds_gone: float = 0
    is_away: bool = False  # the table has been told that it is
    is_in_room: bool = False
    cover: Cover = ""
    has_sat: bool = False  # in this match, so it has seen a hand and may take no other
    renames: int = 0


class Plan(Struct, frozen=True):
    """What the lobby has learnt of the next game."""

    game: str | None = None
    version: int | None = None
    listed: tuple[Seat, ...] = ()
    bots: int | None = None  # besides any that are listed
    bot_names: tuple[str, ...] = ()  # of any that were asked for
    level: str = ""
    wishes: tuple[Wish, ...] = ()


class Table:
    def __init__(self, store: Store, seed: int) -> None:
        self.store = store
        self.household = Household(lambda: store.people(self.complain))
        self.seed = seed  # of the next game
        self.match: Match | None = None
        self.plan = Plan()
        self.guests: dict[str, Guest] = {}
        self.requests: list[Request] = []
        self.is_paused = False
        # People whom the host has listed, and who have not yet shown that they are at the host.
        self.expected: set[str] = set()
        self.has_host_player = True  # False where the host only serves a table to others
        self.left: Setup | None = None  # the next game of the players whose match was left
        self.watchers: list[Callable[[Event], None]] = []
        self._acts = 0

    def trial(self) -> Self:
        """A copy whose plan can be changed, and which nobody watches."""
        trial = copy(self)
        trial.watchers, trial.household = [], self.household.trial()
        return trial

    @contextmanager
    def act(self) -> Iterator[None]:
        """Whatever changes the table does so inside this."""
        self._acts += 1
        try:
            yield
        finally:
            self._acts -= 1
            if not self._acts:
                self.tell(events.Settled())

    def tell(self, event: Event) -> None:
        if isinstance(event, events.Moved | events.Undone | events.Reseated):
            self.withdraw(lambda request: request.kind == "undo")  # It would now mean another move.
        for watcher in list(self.watchers):
            watcher(event)

    def complain(self, problem: Problem) -> None:
        self.tell(events.Trouble(problem))

    # Who is where

    def match_for(self, device: str) -> Match | None:
        """A lesson is the host's alone."""
        return None if device != HOST and self.match and self.match.lesson else self.match

    def guest_holding(self, seat: Seat) -> Guest | None:
        for guest in self.guests.values():
            if guest.person == seat.person != "":
                return guest
        return None

    def device_of(self, seat: Seat) -> str:
        guest = self.guest_holding(seat)
        return guest.token if guest and guest.cover != "host" else HOST

    def seats_of(self, device: str) -> list[int]:
        if not (match := self.match_for(device)):
            return []
        guest = self.guests.get(device)
        return [
            place
            for place, seat in enumerate(match.seats)
            if guest is None or seat.person == guest.person  # quicker to see than the device
            if seat.bot is None and self.device_of(seat) == device
        ]

    def keep_people(self) -> None:
        if changes := self.household.changes(self.match.seats if self.match else ()):
            try:
                self.store.keep_people(changes)
                self.household.note_kept(changes)
            except Problem as problem:
                if self.match is None or self.match.is_saved:  # Or the host has heard why.
                    self.complain(problem)

    # The next game

    def next_setup(self) -> Setup | None:
        """The game that the last players would play next, with their wishes granted."""
        if self.match and not self.match.lesson:
            return following(
                self.match.playthrough, series.after(self.match.playthrough), self.match.wishes
            )
        if self.left or not (stored := self.store.last_game()):
            return self.left
        setup = series.after(stored.playthrough)
        # By another day, anyone who left early is back.
        seats = self.household.identify(
            replace(seat, name=seat.stands_for, stands_for="", bot=None)
            if seat.stands_for
            else seat
            for seat in setup.seats
        )
        return following(stored.playthrough, replace(setup, seats=seats), stored.wishes)

    def change_plan(self, **changes: Any) -> None:
        self.plan = replace(self.plan, **changes)

    def clear_plan(self) -> None:
        self.plan = Plan()

    def take_seed(self) -> int:
        self.seed += 1
        return self.seed - 1

    # Play

    def submit(self, device: str, move: Move, luck: Luck = None) -> None:
        match = self.match
        if match and not self.is_paused and match.mover in self.seats_of(device):
            self.expected.discard(match.seats[match.mover].person)
            match.submit(move, luck)

    def undo(self, device: str) -> None:
        """Another device's move is taken back only with that device's yes."""
        if self.match and self.match.playthrough.awarded:
            if device != self.match.stopped_by:
                raise Problem("table-not-your-stop")
            self.match.restart()
            return
        if not self.match or (place := self.match.last_person) is None:
            raise Problem("play-nothing-to-undo")
        seat = self.match.seats[place]
        if self.device_of(seat) == device:
            self.match.undo()
        else:
            self.request(Request("undo", device, self.device_of(seat), seat.name, seat.player))

    def set_private(self, is_private: bool) -> None:
        assert self.match
        self.match.change(replace(self.match.setup, is_private=is_private))
        self.tell(events.PrivacyChanged())
        self.match.go_on()

    def begin_series(self, games: int) -> None:
        """This game counts as the first, unless a series has already begun."""
        assert self.match
        setup = self.match.setup
        self.match.change(replace(setup, round=setup.round or 1, best_of=games))
        self.tell(events.SeriesBegun())

    def set_paused(self, is_paused: bool, by: str) -> None:
        if is_paused != self.is_paused:
            self.is_paused = is_paused
            self.tell(events.PauseChanged(by))

    # What needs another device's yes

    def request(self, request: Request) -> None:
        if any((r.kind, r.asker) == (request.kind, request.asker) for r in self.requests):
            raise Problem("web-host-busy" if request.asker is None else "table-already-asked")
        self.requests.append(request)
        self.tell(events.Requested(request))

    def close_request(self, request: Request, verdict: Verdict) -> None:
        if request in self.requests:
            self.requests.remove(request)
            self.tell(events.Answered(request, verdict))

    def withdraw(self, is_void: Callable[[Request], bool]) -> None:
        for request in list(filter(is_void, self.requests)):
            self.close_request(request, "withdrawn")
