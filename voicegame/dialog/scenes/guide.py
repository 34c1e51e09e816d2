"""Guides the player whose turn it is: the prompt, help and hints."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.questions import offer
from voicegame.dialog.scenes.hands import Hands
from voicegame.dialog.scenes.moves import few_moves
from voicegame.dialog.telling.commentary import Commentary
from voicegame.dialog.telling.passages import trial_copy
from voicegame.engine.note import Cue, Note, note
from voicegame.engine.record import Move
from voicegame.language.line import Message, text_of
from voicegame.language.sentences import joined
from voicegame.match.match import Match

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

GUIDED_TURNS = 2


class Guide:
    def __init__(self, talk: "Conversation", match: Match, hands: Hands) -> None:
        self.talk, self.match, self.hands = talk, match, hands
        self.table, self.game = match.table, match.game
        self._has_heard_all: frozenset[int] = frozenset()  # seats that have had a whole prompt

    @property
    def commentary(self) -> Commentary:
        seats = self.hands.seats
        # The host's loudspeaker may be heard by the whole table.
        is_one = len(self.table.setup.people if self.talk.is_host else seats) == len(seats) == 1
        settings = self.talk.settings
        return Commentary(self.table, settings.detail, seats[0] if is_one else None, settings.story)

    def good_move(self) -> Move:
        return self.game.advise(self.table.view(self.table.mover))[0]

    def allows(self, move: Move) -> bool:
        """For a legal move. It says why, if the answer is no."""
        return True

    def prompt(self) -> None:
        seat, commentary, hands = self.table.mover, self.commentary, self.hands
        is_new_turn = self.table.moments[-1].seat != seat
        key = "play-turn-alone" if seat == commentary.you else "play-turn"
        turn = commentary.to(seat).message([note(key, seat, Cue("turn"))] * is_new_turn)
        passage = commentary.passage(self.table.moments[-1])
        stakes = passage.stakes if passage else []
        if seat not in hands.seats:
            message = commentary.to().message([note("play-whose-turn", seat), *stakes])
        elif seat in hands.earshot:
            message = turn + commentary.to(seat).message(stakes) + self._advice(is_new_turn)
        elif hands.mode == "private":
            message = commentary.to().message([note("play-hand-over", seat, Cue("turn"))])
        else:
            message = turn + commentary.to(seat).message([note("play-hand-wait")])
        self.talk.tell(message)
        if seat in hands.earshot:
            self.talk.device.prepare(self._likely_replies())
            # It has just been named, as in "Say roll", so "okay" means that.
            if len(self.table.moves()) == 1 and (self._is_guided or not is_new_turn):
                self.offer_good_move()

    def help(self) -> None:
        moves = self.commentary.phrases(few_moves(self.table))
        self.talk.say(f"{self.game.name}-help")
        self.talk.tell(self.commentary.for_mover([note("play-now", moves=joined(moves, "or"))]))

    def hint(self, is_why: bool) -> None:
        move, reason = self.game.advise(self.table.view(self.table.mover))
        words = self.commentary.phrase(move)
        notes = (
            [reason, note("play-why", move=words)]
            if is_why
            else [note("play-hint", move=words), reason]
        )
        self.talk.tell(self.commentary.for_mover(notes))
        self.offer_good_move()

    def offer_good_move(self) -> None:
        """For a little while, "okay" makes it."""
        self.talk.questions.open(
            offer(partial(self.match.submit, self.table.mover, self.good_move()))
        )

    @property
    def _turns_taken(self) -> int:
        seat = self.table.mover
        moments = self.table.moments[1 + self.match.seats[seat].since :]
        return sum(moment.seat == seat for moment in moments)

    @property
    def _is_guided(self) -> bool:
        most = {"brief": 0, "normal": GUIDED_TURNS, "full": GUIDED_TURNS * 3}
        return self._turns_taken < most[self.commentary.detail]

    def _advice(self, is_new_turn: bool) -> Message:
        seat, commentary, made = self.table.mover, self.commentary, self._turns_taken
        # At a shared table a prompt follows every move, so it is cut short once it is familiar.
        is_routine = commentary.you is None and made >= GUIDED_TURNS
        notes: list[Note] = commentary.last_secrets(seat) if self.hands.mode == "private" else []
        passage = commentary.passage(self.table.moments[-1])
        is_familiar = (
            made >= GUIDED_TURNS and seat in self._has_heard_all and commentary.detail != "full"
        )
        self._has_heard_all |= {seat}
        if passage and is_familiar:
            is_first = self.game.has_secrets and (made, seat) == (GUIDED_TURNS, self.hands.seats[0])
            notes += [*passage.prompt, *[note("story-whole-hand")] * is_first]
        else:
            notes += self.game.reports.prompt(self.table.view(seat), is_routine)
        advice = commentary.for_mover(notes)
        if is_new_turn and self._is_guided:
            good = commentary.phrase(self.good_move())
            if commentary.to().words(good) not in text_of(advice):
                advice += commentary.for_mover(
                    [note(f"{self.game.name}-tip", move=good, made=made)]
                )
        return advice

    def _likely_replies(self) -> Iterator[Message]:
        """Luck depends only on the seed and the move's number, so they can be known ahead."""
        for move in dict.fromkeys([self.good_move(), *self.table.moves()]):
            trial = trial_copy(self.table)
            yield replace(self.commentary, table=trial).move(trial.play(move), is_reply=True)
