"""What is said unasked during a match: its opening, each move, whose turn it is, and the end."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.questions import offer
from voicegame.dialog.scenes.hands import Hands
from voicegame.dialog.scenes.moves import few_moves
from voicegame.dialog.telling.commentary import Commentary
from voicegame.dialog.telling.reports import house_message, report
from voicegame.engine.note import Cue, Note, note
from voicegame.engine.record import Move, Seat, sound_of
from voicegame.engine.table import Moment
from voicegame.language.line import Message
from voicegame.language.sentences import joined
from voicegame.match.match import Match

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

PAUSES = {"quick": 0.0, "normal": 0.4, "slow": 1.5}  # seconds before a bot's move
GUIDED_TURNS = 2


class Guide:
    def __init__(self, talk: "Conversation", match: Match, hands: Hands) -> None:
        self.talk, self.match, self.hands = talk, match, hands
        self.table, self.game = match.table, match.game
        self._has_skipped = False

    @property
    def story(self) -> Commentary:
        seats = self.hands.seats
        # The host's loudspeaker may be heard by the whole table.
        is_one = len(self.table.setup.people if self.talk.is_host else seats) == len(seats) == 1
        return Commentary(self.table, self.talk.settings.detail, seats[0] if is_one else None)

    def good_move(self) -> Move:
        return self.game.advise(self.table.view(self.table.mover))[0]

    def allows(self, move: Move) -> bool:
        """For a legal move. It says why, if the answer is no."""
        return True

    def open(self, is_resumed: bool) -> None:
        story = self.story
        if is_resumed:
            recap = self.game.reports.summary(self.table.public, self.hands.asker)
            welcome = [note("play-resumed")] * self.talk.is_host
            self.talk.tell(story.to().message([*welcome, *story.seating(), *recap]))
        else:
            self.talk.tell(story.opening())
        self.talk.tell(house_message(story))
        self._tell_hands()

    def _tell_hands(self) -> None:
        if self.hands.mode:
            self.talk.tell(self.story.to().message([note(f"play-hands-{self.hands.mode}")]))

    def moved(self, moment: Moment) -> None:
        people = self.table.setup.people
        skips = self.talk.settings.bot_turns == "skip" and people and not self.table.winners
        if skips and moment.seat not in people:
            self._has_skipped = True
        else:
            self.tell_move(moment)

    def tell_move(self, moment: Moment) -> None:
        message = self.story.move(moment, is_reply=moment.seat in self.hands.seats)
        if message and moment.seat not in self.table.setup.people:
            message = (replace(message[0], pause=PAUSES[self.talk.settings.pace]), *message[1:])
        self.talk.tell(message)

    def waiting(self) -> None:
        if self._has_skipped and not self.table.winners:
            summary = self.game.reports.summary(self.table.public, self.table.mover)
            self.talk.tell(self.story.to().message(summary))
        self._has_skipped = False
        self.talk.prompt()

    def finish(self) -> None:
        if self.talk.is_host and self.table.setup.people and self.match.is_saved:
            wins = {sound_of(name): count for name, count in self.talk.store.wins().items()}
            seats = enumerate(self.match.seats)
            tally = [note("play-wins", n, wins=wins.get(sound_of(s.name), 0)) for n, s in seats]
            self.talk.say("play-tally", wins=", ".join(map(self.story.to().words, tally)))
        self.talk.prompt()

    def prompt(self) -> None:
        seat, story, hands = self.table.mover, self.story, self.hands
        is_new_turn = self.table.moments[-1].seat != seat
        key = "play-turn-alone" if seat == story.you else "play-turn"
        turn = [note(key, seat, Cue("turn"))] * is_new_turn
        if seat not in hands.seats:
            message = story.to().message([note("play-whose-turn", seat)])
        elif seat in hands.earshot:
            message = story.to(seat).message(turn) + self._advice(is_new_turn)
        elif hands.mode == "private":
            message = story.to().message([note("play-hand-over", seat, Cue("turn"))])
        else:
            message = story.to(seat).message([*turn, note("play-hand-wait")])
        self.talk.tell(message)
        if seat in hands.earshot:
            self.talk.device.prepare(self._likely_replies())
            # It has just been named, as in "Say roll", so "okay" means that.
            if len(self.table.moves()) == 1 and (self._is_guided or not is_new_turn):
                self.offer_good_move()

    def help(self) -> None:
        moves = self.story.phrases(few_moves(self.table))
        self.talk.say(f"{self.game.name}-help")
        self.talk.tell(self.story.for_mover([note("play-now", moves=joined(moves, "or"))]))

    def hint(self, is_why: bool) -> None:
        move, reason = self.game.advise(self.table.view(self.table.mover))
        words = self.story.phrase(move)
        notes = (
            [reason, note("play-why", move=words)]
            if is_why
            else [note("play-hint", move=words), reason]
        )
        self.talk.tell(self.story.for_mover(notes))
        self.offer_good_move()

    def offer_good_move(self) -> None:
        """For a little while, "okay" makes it."""
        self.talk.questions.open(
            offer(partial(self.match.submit, self.table.mover, self.good_move()))
        )

    def recap(self) -> None:
        story = self.story
        moves = report(story, "history", self.hands.asker, False) if self.table.made else []
        summary = self.game.reports.summary(self.table.public, self.hands.asker)
        for message in [*moves, story.to().message(summary)]:
            self.talk.tell(message)

    def reseated(self, seat: int, before: Seat) -> None:
        now = self.match.seats[seat]
        if now.bot and not before.bot:
            self.talk.say("table-stands-in", name=now.name, before=before.name)
        elif before.bot and not now.bot:
            self.talk.say("table-takes-over", name=now.name, before=before.name)
            self.talk.tell(self.story.to().message(self.story.seating()))
            self._tell_hands()
        elif now.name != before.name:
            self.talk.say("lobby-names", names=now.name)
        elif now.bot != before.bot:
            self.talk.say("table-level", name=now.name, level=now.bot or "")

    def skip(self) -> bool:
        return False

    @property
    def _turns_taken(self) -> int:
        seat = self.table.mover
        moments = self.table.moments[1 + self.match.seats[seat].since :]
        return sum(moment.seat == seat for moment in moments)

    @property
    def _is_guided(self) -> bool:
        most = {"brief": 0, "normal": GUIDED_TURNS, "full": GUIDED_TURNS * 3}
        return self._turns_taken < most[self.story.detail]

    def _advice(self, is_new_turn: bool) -> Message:
        seat, story, made = self.table.mover, self.story, self._turns_taken
        # At a shared table a prompt follows every move, so it is cut short once it is familiar.
        is_routine = story.you is None and made >= GUIDED_TURNS
        notes: list[Note] = story.last_secrets(seat) if self.hands.mode == "private" else []
        notes += self.game.reports.prompt(self.table.view(seat), is_routine)
        if is_new_turn and self._is_guided:
            good = story.phrase(self.good_move())
            notes.append(note(f"{self.game.name}-tip", move=good, made=made))
        return story.for_mover(notes)

    def _likely_replies(self) -> Iterator[Message]:
        """Luck depends only on the seed and the move's number, so they can be known ahead."""
        for move in dict.fromkeys([self.good_move(), *self.table.moves()]):
            trial = copy(self.table)
            trial.moments = list(trial.moments)
            yield replace(self.story, table=trial).move(trial.play(move), is_reply=True)
