"""One game by its rules: its state, its record, and the only way to change them."""

from copy import copy
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from voicegame.engine import chance
from voicegame.engine.chance import BadRecord, Chance
from voicegame.engine.record import Move, Record, Seat, Setup, Step, Wanted
from voicegame.engine.rules import Event, Rules, State


class Moment(Struct, frozen=True, eq=False):
    """The opening, which has no seat and an empty move, or a move and what came of it."""

    seat: int | None
    step: Step
    events: tuple[Event, ...]
    state: State
    seats: tuple[Seat, ...]  # as they were then or, in a replay, as the record has them
    wanted: Wanted = ()  # still to come; kept here so that an undo gives them back

    def events_for(self, audience: int | None) -> list[Event]:
        return [event for event in self.events if event.audience == audience]


class Playthrough:
    def __init__(
        self,
        rules: Rules,
        setup: Setup,
        opening: tuple[str, ...] | None = None,
        wanted: Wanted = (),
    ) -> None:
        self.rules = rules
        self.setup = setup
        self.moments: list[Moment] = []
        self.awarded: tuple[int, ...] = ()
        luck = self._luck(opening, wanted)
        self._add(None, (), *rules.start(setup, luck), luck, opening)

    @classmethod
    def replay(cls, rules: Rules, record: Record) -> Self:
        playthrough = cls(rules, record.setup, record.opening)
        for step in record.steps:
            playthrough.play(step.move, step.outcomes)
        playthrough.want(record.wanted)
        if not set(record.awarded) <= set(range(len(record.setup.seats))):
            raise BadRecord("no such winner")
        playthrough.awarded = record.awarded
        return playthrough

    def trial(self) -> Self:
        """A copy on which a move can be tried."""
        trial = copy(self)
        trial.moments = list(self.moments)
        return trial

    @property
    def record(self) -> Record:
        opening, *steps = (moment.step for moment in self.moments)
        return Record(self.setup, opening.outcomes, tuple(steps), self.wanted, self.awarded)

    @property
    def wanted(self) -> Wanted:
        return self.moments[-1].wanted

    def want(self, wanted: Wanted) -> None:
        """Fixes the next outcomes, such as `((DIE, "4"),)`, in place of any still waiting."""
        self.moments[-1] = replace(self.moments[-1], wanted=wanted)

    @property
    def state(self) -> State:
        return self.moments[-1].state

    @property
    def mover(self) -> int:
        return self.state.mover

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.winners or self.awarded

    @property
    def public(self) -> Any:
        return self.rules.public(self.state)

    @property
    def made(self) -> int:
        """The number of moves so far."""
        return len(self.moments) - 1

    def view(self, seat: int) -> Any:
        return self.rules.view(self.state, seat)

    def moves(self) -> list[Move]:
        return [] if self.winners else self.rules.moves(self.view(self.mover))

    def play(self, move: Move, outcomes: tuple[str, ...] | None = None) -> Moment:
        """Makes a legal move, with fresh luck or with the outcomes of a record."""
        if move not in self.moves():
            raise BadRecord(f"{move} is not legal")
        luck = self._luck(outcomes, self.wanted)
        self._add(self.mover, move, *self.rules.apply(self.state, move, luck), luck, outcomes)
        return self.moments[-1]

    def _luck(self, outcomes: tuple[str, ...] | None, wanted: Wanted) -> Chance:
        if outcomes is not None:
            return chance.recorded(outcomes)
        return chance.fresh(chance.stream(self.setup.seed, "luck", len(self.moments)), wanted)

    def _add(
        self,
        seat: int | None,
        move: Move,
        state: State,
        events: list[Event],
        luck: Chance,
        expected: tuple[str, ...] | None,
    ) -> None:
        step = Step(move, tuple(luck.outcomes))
        if expected not in (None, step.outcomes):
            raise BadRecord("outcomes were left over")
        self.moments.append(
            Moment(seat, step, tuple(events), state, self.setup.seats, tuple(luck.wanted))
        )
