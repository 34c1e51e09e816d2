"""Works out a reply on a trial copy, for a player who may not have finished speaking."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from voicegame.dialog.context import Context, Kind
from voicegame.dialog.ports import Output, Route, SettingsStore
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Luck, Move, Setup
from voicegame.games import GAMES
from voicegame.language.line import Message
from voicegame.settings import Settings
from voicegame.table import dealing
from voicegame.table.passages import trial_copy


@dataclass
class Preview(Output):
    told: list[tuple[Message, bool]] = field(default_factory=list)  # and whether each is secret
    route: Route = Route.BOTH  # Print cannot be taken back, so only a query is printed.
    moved: Playthrough | None = None
    settings: Settings | None = None  # those in which the reply is to be spoken
    conceals: bool = False

    def tell(self, message: Message, is_secret: bool, route: Route = Route.BOTH) -> None:
        self.told.append((message, is_secret))

    def can_conceal(self) -> bool:
        return self.conceals


class _Enough(Exception):
    """The rest of the reply must wait until the player has finished."""


@dataclass(kw_only=True)
class _Trial(Context):
    preview: Preview
    is_nudge: bool = False

    def permit(self, kind: Kind) -> None:
        is_plan = kind is Kind.CHOICE and not self.table.match
        # A guest's device stores every setting that it is sent.
        self.is_nudge = kind is Kind.NUDGE and self.is_host
        if kind is Kind.MOVE or is_plan or self.is_nudge:
            self.preview.route = Route.VOICE
        elif kind is not Kind.QUERY:
            self.preview.told.clear()
            raise _Enough

    def learn(self, lesson: Callable[[], object]) -> None:
        pass

    def change(self, **changes: object) -> None:
        if self.is_nudge:
            self.preview.settings = self.settings.changed(**changes)
        else:
            super().change(**changes)

    def make_move(self, move: Move, luck: Luck = None) -> None:
        self.preview.moved = trial = trial_copy(self.game.playthrough)
        moment = self.game.play_on(trial, move, luck)
        self.put_hand_away()
        self.tell(replace(self.commentary, playthrough=trial).move(moment, is_reply=True))
        raise _Enough

    def deal(self, setup: Setup, are_new: bool = True) -> None:
        if not self.table.guests:  # Or it is not yet known who will be "you".
            you = setup.people[0] if len(setup.people) == 1 else None
            setup, settings = dealing.told_afresh(self.table, setup), self.settings
            playthrough = Playthrough(GAMES[setup.game].rules, setup)
            self.tell(Commentary(playthrough, settings.detail, you, settings.story).opening())
        raise _Enough


def preview_of(context: Context, reply: Callable[[Context], None]) -> Preview:
    """Nothing that `reply` does to the copy reaches the real conversation or the table."""
    preview = Preview(conceals=context.ports.output.can_conceal())
    copies: dict[str, Any] = {
        "table": context.table.trial(),
        "ports": replace(context.ports, output=preview, settings=SettingsStore()),
        "questions": copy(context.questions),
        "history": copy(context.history),
    }
    trial = _Trial(**vars(context) | copies, preview=preview)
    try:
        reply(trial)
        trial.finish_reply()
    except _Enough:
        pass
    return preview
