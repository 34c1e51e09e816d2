"""One game in progress: its record, its bots, undo and saving."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from voicegame.engine.playthrough import Moment, Playthrough
from voicegame.engine.record import Luck, Move, Seat, Setup, Step
from voicegame.games import GAMES, bot_move
from voicegame.games.game import Lesson
from voicegame.problem import Problem
from voicegame.table.events import Ended, Event, Moved, Opened, Reseated, Saving, Undone, Waiting
from voicegame.table.store import Save
from voicegame.table.wishes import Wish


class Match:
    def __init__(
        self,
        playthrough: Playthrough,
        save: Save | None,
        tell: Callable[[Event], None],
        lesson: Lesson | None = None,
    ) -> None:
        self.playthrough = playthrough
        self.game = GAMES[playthrough.setup.game]
        self.save = save
        self.lesson = lesson
        self.wishes: tuple[Wish, ...] = ()  # for the next game, and saved with this one
        self.is_fresh = False  # just dealt, so that a new deal would lose nothing
        self.stopped_by = ""  # the device that ended it early
        self.is_halted = False  # set by a signal, so that a long row of bots does not outlast it
        self._tell = tell
        self._has_begun = False
        self._failure: Problem | None = None

    @property
    def setup(self) -> Setup:
        return self.playthrough.setup

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def mover(self) -> int:
        return self.playthrough.mover

    @property
    def winners(self) -> tuple[int, ...]:
        return self.playthrough.winners

    @property
    def is_private(self) -> bool:
        return bool(self.setup.is_private)

    @property
    def is_saved(self) -> bool:
        return bool(self.save) and not self._failure

    @property
    def taught(self) -> Sequence[Step]:
        """The steps that a lesson allows now. The first is the one that it asks for."""
        return self.lesson.turns[self.playthrough.made][1] if self.lesson else ()

    def place_of(self, player: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.player == player), None)

    def begin(self) -> None:
        """Until now, devices could take their seats and no bot would move."""
        self._has_begun = True
        if self.winners:
            self._tell(Ended())
        self.go_on()

    def submit(self, move: Move, luck: Luck = None) -> None:
        """Makes the mover's legal move, and the bots' answers."""
        self.is_fresh = False
        self._make(move, luck)
        self.go_on()

    def play_on(self, playthrough: Playthrough, move: Move, luck: Luck = None) -> Moment:
        """Makes a move on this match's playthrough or on a trial copy, with a lesson's luck."""
        luck = next((step.outcomes for step in self.taught if step.move == move), luck)
        return playthrough.play(move, luck)

    def go_on(self) -> None:
        playthrough = self.playthrough
        if not self._has_begun:
            return
        while not self.winners and self.seats[self.mover].bot:
            if self.is_halted:
                return
            self._make(self.taught[0].move if self.lesson else bot_move(playthrough))
        if not self.winners:
            self._tell(Waiting())

    def stop(self, device: str, but: int | None = None) -> None:
        """Ends the game now. Whoever leads wins, `but` one who has given up."""
        marks = self.game.reports.standings(self.playthrough.public)
        rest = {seat: mark for seat, mark in enumerate(marks) if seat != but}
        self.playthrough.awarded = tuple(s for s in rest if rest[s] == max(rest.values()))
        self.is_fresh, self.stopped_by = False, device
        self.keep()
        self._tell(Ended())

    def restart(self) -> None:
        """Takes back a stop."""
        self.playthrough.awarded = ()
        self.keep()
        self._tell(Opened(is_resumed=True))
        self.go_on()

    @property
    def last_person(self) -> int | None:
        """Whose move an undo would take back."""
        made = self._last_by_person()
        return None if made is None else self.playthrough.moments[made + 1].seat

    def undo(self) -> None:
        """Takes back the last person's move, and all after it."""
        made, moments = self._last_by_person(), self.playthrough.moments
        if made is None:
            return
        self.playthrough.moments = moments[: made + 1]
        seats = tuple(replace(seat, since=min(seat.since, made)) for seat in self.seats)
        self.change(replace(self.setup, seats=seats))
        self._tell(Undone(moments[made + 1 :]))
        self.go_on()

    def change(self, setup: Setup) -> None:
        self.playthrough.setup = setup
        self.keep()

    def reseat(self, players: Mapping[int, Seat]) -> None:
        before = self.seats
        seats = tuple(players.get(place, seat) for place, seat in enumerate(before))
        self.change(replace(self.setup, seats=seats))
        for place in players:
            self._tell(Reseated(place, before[place]))
        self.go_on()

    def keep(self) -> None:
        before, self._failure = self._failure, None
        try:
            if self.save:
                self.save.keep(self.playthrough, self.wishes)
        except Problem as problem:
            self._failure = problem
        if bool(before) != bool(self._failure):
            self._tell(Saving(self._failure))

    def keep_ahead(self, trial: Playthrough) -> None:
        """A move is on disk before it is heard, even in a preview. The next `keep` replaces it."""
        with suppress(Problem):  # That will be told if the move stands.
            if self.save:
                self.save.keep(trial, self.wishes)

    def try_to_save(self) -> bool:
        """For when the game is about to be left, since there may be room by now."""
        if self._failure:
            self.keep()
        return self.is_saved

    def close(self) -> None:
        self.try_to_save()
        if self.save:
            self.save.close()

    def _last_by_person(self) -> int | None:
        """The number of moves before it. One made by a seat's earlier player does not count."""
        for made, moment in reversed(list(enumerate(self.playthrough.moments[1:]))):
            player = self.seats[moment.seat or 0]
            if not player.bot and made >= player.since:
                return made
        return None

    def _make(self, move: Move, luck: Luck = None) -> None:
        moment = self.play_on(self.playthrough, move, luck)
        self.keep()
        self._tell(Moved(moment))
        if self.winners:
            self._tell(Ended())
