"""Tells one device what happens in a match: its opening, each move, who comes and goes, the end."""

from dataclasses import replace

from voicegame.dialog.family.seating import is_named
from voicegame.dialog.rewards import series
from voicegame.dialog.rewards.after_game import tell_after_game
from voicegame.dialog.scenes.guide import Guide
from voicegame.dialog.telling.reports import house_message, report
from voicegame.engine.note import note
from voicegame.engine.record import Seat
from voicegame.engine.table import Moment
from voicegame.language.line import Message

PAUSES = {"quick": 0.0, "normal": 0.4, "slow": 1.5}  # seconds before a bot's move


class Commentator:
    def __init__(self, guide: Guide) -> None:
        self.guide, self.talk, self.hands = guide, guide.talk, guide.hands
        self.match, self.table, self.game = guide.match, guide.table, guide.game
        self._has_skipped = False
        self._row: tuple[Moment, ...] = ()  # bots' moves that wait to be told together

    def open(self, is_resumed: bool) -> None:
        commentary = self.guide.commentary
        if is_resumed:
            recap = self.game.reports.summary(self.table.public, self.hands.asker)
            welcome = [note("play-resumed")] * self.talk.is_host
            self.talk.tell(commentary.to().message([*welcome, *commentary.seating(), *recap]))
        else:
            self.talk.tell(commentary.opening())
        self.talk.tell(house_message(commentary) + commentary.to().message(series.news(self.table)))
        self._tell_hands()

    def moved(self, moment: Moment) -> None:
        people = self.table.setup.people
        skips = self.talk.settings.bot_turns == "skip" and people and not self.table.winners
        if skips and moment.seat not in people:
            self._has_skipped = True
        elif people and moment.seat not in people and self.guide.commentary.together([moment]):
            self._row += (moment,)
        else:
            self._tell_row()
            self.tell_move(moment)

    def tell_move(self, moment: Moment) -> None:
        commentary = self.guide.commentary
        message = commentary.move(moment, is_reply=moment.seat in self.hands.seats)
        if moment.seat in self.table.setup.people:
            self.talk.tell(message)
        else:
            self._tell_after_pause(commentary.stakes_before(moment) + message)

    def waiting(self) -> None:
        self._tell_row()
        if self._has_skipped and not self.table.winners:
            summary = self.game.reports.summary(self.table.public, self.table.mover)
            self.talk.tell(self.guide.commentary.to().message(summary))
        self._has_skipped = False
        self.talk.prompt()

    def finish(self) -> None:
        tell_after_game(self.talk, self.match, self.guide.commentary)
        self.talk.prompt()

    def recap(self) -> None:
        commentary = self.guide.commentary
        moves = report(commentary, "history", self.hands.asker, False) if self.table.made else []
        summary = self.game.reports.summary(self.table.public, self.hands.asker)
        for message in [*moves, commentary.to().message(summary)]:
            self.talk.tell(message)

    def reseated(self, seat: int, before: Seat) -> None:
        now, commentary = self.match.seats[seat], self.guide.commentary
        if now.bot and not before.bot:
            self.talk.say("table-stands-in", name=now.name, before=before.name)
        elif before.bot and not now.bot:
            self.talk.say("table-takes-over", name=now.name, before=before.name)
            if before.stands_for not in ("", now.name):
                self.talk.say("table-seat-was", name=before.stands_for)
            self.talk.tell(commentary.to().message(commentary.seating()))
            self._tell_hands()
        elif now.name != before.name:
            self.talk.say("lobby-names", names=now.name)
            if is_named(before) and len(self.table.setup.people) > 1:  # It may be the wrong seat.
                self.talk.say("table-renamed", name=now.name, before=before.name)
        elif now.bot != before.bot:
            self.talk.say("table-level", name=now.name, level=now.bot or "")

    def skip(self) -> bool:
        return False

    def _tell_hands(self) -> None:
        if self.hands.mode:
            told = note(f"play-hands-{self.hands.mode}")
            self.talk.tell(self.guide.commentary.to().message([told]))

    def _tell_row(self) -> None:
        row, self._row = self._row, ()
        if len(row) > 1:
            self._tell_after_pause(self.guide.commentary.together(row))
        elif row:
            self.tell_move(row[0])

    def _tell_after_pause(self, message: Message) -> None:
        pause = PAUSES[self.talk.settings.pace]
        self.talk.tell((*(replace(line, pause=pause) for line in message[:1]), *message[1:]))
