"""Tells one device each move, at the pace that its player has set."""

from functools import lru_cache, partial

from msgspec.structs import replace

from voicegame.dialog.context import Context
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note
from voicegame.engine.playthrough import Moment
from voicegame.engine.record import Seat
from voicegame.language.line import Message

PAUSES = {"quick": 0.0, "normal": 0.4, "slow": 1.5}  # seconds before a bot's move


@lru_cache(8)  # Most devices at a table are told the same words.
def _worded(commentary: Commentary, moment: Moment, _seats: tuple[Seat, ...]) -> Message:
    return commentary.move(moment, is_reply=False)


class MoveTeller:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._has_skipped = False
        self._row: list[Moment] = []  # bots' moves that wait to be told together

    def moved(self, moment: Moment) -> None:
        context, match = self._context, self._context.game
        people = match.setup.people
        if moment.seat in people and moment.seat not in context.seats:
            context.history.end_reply()  # or a watcher's "repeat" would be the whole game
        player = match.seats[moment.seat or 0].name
        context.log("move", player=player, command=" ".join(moment.step.move))
        is_bots = bool(people) and moment.seat not in people and not context.is_lesson
        if is_bots and context.settings.bot_turns == "skip" and not match.winners:
            self._has_skipped = True
        elif is_bots and context.commentary.together([moment]):
            self._row.append(moment)
        else:
            self._tell_row()
            self._tell(moment)

    def undone(self, moments: list[Moment]) -> None:
        context, [first, *rest] = self._context, moments
        if first.seat in context.seats:
            context.undos += 1
        context.log("undo", moves=len(moments))
        move = context.commentary.phrase(first.step.move)
        # A seat that has changed hands may have had a person in it then.
        seats = [context.game.seats[moment.seat or 0] for moment in rest]
        bots = len(rest) if all(seat.bot and not seat.stands_for for seat in seats) else "some"
        context.tell_notes([note("play-undone", first.seat, move=move, bots=bots)])

    def catch_up(self) -> None:
        """Tells whatever was held back, since a person is next."""
        match = self._context.game
        self._tell_row()
        if self._has_skipped:
            self._context.tell_notes(
                match.game.reports.summary(match.playthrough.public, match.mover)
            )
        self._has_skipped = False

    def _tell(self, moment: Moment) -> None:
        context, commentary = self._context, self._context.commentary
        is_reply = moment.seat in context.seats
        to_others = partial(_worded, commentary, moment, context.game.seats)
        message = commentary.move(moment, is_reply=True) if is_reply else to_others()
        if moment.seat in context.game.setup.people:
            is_shared = is_reply and commentary.you is None and message
            retold = to_others() if is_shared else ()
            context.tell(self._marked(moment, message), retold=retold)
        else:
            self._tell_after_pause(commentary.stakes_before(moment) + self._marked(moment, message))

    def _tell_row(self) -> None:
        row, self._row = self._row, []
        if len(row) > 1:
            self._tell_after_pause(self._marked(row[0], self._context.commentary.together(row)))
        elif row:
            self._tell(row[0])

    def _marked(self, moment: Moment, message: Message) -> Message:
        """So that a picture can keep in step with the voice."""
        moments = self._context.game.playthrough.moments
        number = next((n for n in reversed(range(len(moments))) if moments[n] is moment), None)
        return (*(replace(line, moment=number) for line in message[:1]), *message[1:])

    def _tell_after_pause(self, message: Message) -> None:
        pause = PAUSES[self._context.settings.pace]
        self._context.tell((*(replace(line, pause=pause) for line in message[:1]), *message[1:]))
