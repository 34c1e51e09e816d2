"""A match under way: guides the player whose turn it is, in a real game or in a lesson."""

import re
from functools import partial

from voicegame.dialog.context import Context
from voicegame.dialog.questions import (
    LONGEST_LIST,
    Choice,
    Option,
    Question,
    numbered,
    offer,
    yes_or_no,
)
from voicegame.engine.note import Cue, Note, note
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Move
from voicegame.language.default_names import bot_names
from voicegame.language.line import Message, text_of
from voicegame.language.sentences import joined, say
from voicegame.table import guests
from voicegame.table.match import Match
from voicegame.table.table import Guest

GUIDED_TURNS = 2
MOST_HELD = 3  # moves that a child can keep in mind
MOVE_QUESTION = "move"  # a choice of two moves, which a yes or a no settles


def few_moves(playthrough: Playthrough) -> list[Move]:
    """Every legal move or, if they are too many to number, their starts."""
    moves = playthrough.moves()
    if len(moves) > LONGEST_LIST:
        verbs = [move[0] for move in moves]
        moves = [move[:1] if verbs.count(move[0]) > 1 else move for move in moves]
    return list(dict.fromkeys(moves))


def good_move(match: Match) -> Move:
    if match.lesson:
        return match.taught[0].move
    return match.game.advise(match.playthrough.view(match.mover))[0]


def good_move_message(context: Context) -> Message:
    move = context.commentary.phrase(good_move(context.game))
    return context.commentary.for_mover([note("play-next-step", move=move)])


def offer_good_move(context: Context) -> bool:
    """For a little while "okay" makes it, unless a yes is owed to a question."""
    questions = context.questions
    if questions.asked and questions.asked.takes_yes:
        return False
    questions.open(offer(" ".join(good_move(context.game))))
    return True


def absent_mover(context: Context) -> Guest | None:
    """Another device, whose turn it is, and which is away."""
    table, match = context.table, context.game
    guest = table.guests.get(table.device_of(match.seats[match.mover]))
    return guest if guest and guest.is_away and guest is not context.guest else None


class Playing:
    def __init__(self, context: Context) -> None:
        self.context, self.match = context, context.game
        self.game, self.playthrough = self.match.game, self.match.playthrough

    def contexts(self) -> tuple[str, ...]:
        asked = self.context.questions.asked
        return (
            "common",
            self.game.name,
            *(self.game.endings if asked and asked.unfinished else ()),
        )

    def question(self) -> Question | None:
        if self.context.is_host and (guest := absent_mover(self.context)):
            return self._ask_about(guest)
        if not self.context.may_move:
            return None
        if faces := self.context.faces:
            options = {str(n): Option(say("play-face", number=n), f"rolled {n}") for n in faces}
            return Question("die", "", options)
        choice = self.game.yes_and_no
        if choice and tuple(self.playthrough.moves()) == choice:
            return yes_or_no(MOVE_QUESTION, "", " ".join(choice[0]), " ".join(choice[1]))
        return None

    def prompt(self) -> None:
        context, seat, commentary = self.context, self.match.mover, self.context.commentary
        if guest := absent_mover(context):
            if context.is_host:
                context.put(self._ask_about(guest))
            else:
                context.say("web-mover-away", name=self.match.seats[seat].name)
            return
        key = "play-turn-alone" if seat == commentary.you else "play-turn"
        turn = commentary.to(seat).message([note(key, seat, Cue("turn"))] if self._is_new else [])
        passage = commentary.passage(self.playthrough.moments[-1])
        stakes = passage.stakes if passage else []
        if seat not in context.seats:
            context.tell_notes([note("play-whose-turn", seat), *stakes])
        elif seat in context.earshot:
            # Where the story has just named them, a sudden "your" could mean anyone.
            warning = commentary.to(seat if turn else None).message(stakes)
            # At a shared table, a word about someone else leaves it unclear who is to act.
            is_of_others = any(stake.seat != seat for stake in stakes)
            advice = self._advice(is_of_others and not turn and commentary.you is None)
            news = tuple(line for line in advice if line.text != text_of(warning))
            context.tell(turn + warning + news)
            # If the only move has just been named, as in "Say roll", then "okay" means that.
            first, *others = commentary.phrases(self.playthrough.moves())
            if not (others or context.faces) and re.search(rf"(?i)\b{first}\b", text_of(advice)):
                offer_good_move(context)
        elif context.hands == "private":
            context.tell_notes([note("play-hand-over", seat, Cue("turn"))])
        else:
            context.tell(turn + commentary.to(seat).message([note("play-hand-wait")]))

    def help(self) -> None:
        context = self.context
        if context.faces or not context.may_move:
            context.prompt()
            return
        commentary, moves, key = context.commentary, few_moves(self.playthrough), "play-now"
        if commentary.has_story and len(moves) > MOST_HELD:
            moves = list(dict.fromkeys([good_move(self.match), *moves]))[:MOST_HELD]
            key = "play-now-some"
        context.tell_notes([note(f"{self.game.name}-help")])
        context.tell(
            commentary.for_mover([note(key, moves=joined(commentary.phrases(moves), "or"))])
        )

    def choices(self) -> list[Choice]:
        context = self.context
        if not context.is_waiting and not context.is_host:
            return []
        if context.needs_ready:
            private = Choice(say("label-private-hands"), "set hands private", is_extra=True)
            may_hide = context.is_host and not self.match.is_private
            return [Choice(say("label-ready"), "ready"), *([private] if may_hide else [])]
        if context.faces or not context.may_move:
            question = self.question()
            return question.choices if question else []
        moves = self.playthrough.moves()
        labelled = zip(context.commentary.phrases(moves), moves, strict=True)
        return [Choice(label, " ".join(move)) for label, move in labelled]

    def expected(self) -> list[str]:
        context = self.context
        if not context.is_waiting:
            return []
        if context.faces:
            return [f"rolled {number}" for number in context.faces]
        if not context.may_move:
            return ["ready"]  # A guess that leant on the legal moves would give away the hand.
        moves = self.playthrough.moves()
        starts = [" ".join(move[:n]) for move in moves for n in range(1, len(move) + 1)]
        return [*starts, *context.commentary.phrases(moves)]

    def obvious_step(self) -> str | None:
        if self.context.needs_ready:
            return "ready"
        if not self.context.may_move:
            return None
        if self.game.has_secrets:
            return "moves"
        moves = self.playthrough.moves()
        return " ".join(moves[0]) if len(moves) == 1 else None

    @property
    def _is_new(self) -> bool:
        """Whether the turn has only just come to the mover."""
        return self.playthrough.moments[-1].seat != self.match.mover

    @property
    def _turns_taken(self) -> int:
        seat = self.match.mover
        moments = self.playthrough.moments[1 + self.match.seats[seat].since :]
        return sum(moment.seat == seat for moment in moments)

    @property
    def _is_guided(self) -> bool:
        most = {"brief": 0, "normal": GUIDED_TURNS, "full": GUIDED_TURNS * 3}
        hints = self.context.settings.hints
        is_early = self._turns_taken < most[self.context.commentary.detail]
        return hints == "always" or (hints == "first" and is_early)

    def _advice(self, names_mover: bool) -> Message:
        context, seat, made = self.context, self.match.mover, self._turns_taken
        commentary = context.commentary
        if context.faces:
            return commentary.for_mover([note("play-own-die")])
        notes: list[Note] = commentary.last_secrets(seat) if context.hands == "private" else []
        passage = commentary.passage(self.playthrough.moments[-1])
        is_familiar = made >= GUIDED_TURNS and seat in context.prompted
        context.prompted |= {seat}
        if passage and is_familiar and commentary.detail != "full":
            notes += passage.prompt
            if self.game.has_secrets and (made, seat) == (GUIDED_TURNS, context.seats[0]):
                notes.append(note("story-whole-hand"))
        else:
            # At a shared table a prompt follows every move, so it is cut short once it is known.
            is_routine = commentary.you is None and made >= GUIDED_TURNS
            notes += self.game.reports.prompt(self.playthrough.view(seat), is_routine)
        if names_mover and notes:
            notes[0] = note("play-called", seat, words=notes[0])
        advice = commentary.for_mover(notes)
        if self._is_new and self._is_guided:
            good = commentary.phrase(good_move(self.match))
            if commentary.to().words(good) not in text_of(advice):
                tip = note(f"{self.game.name}-tip", move=good, made=made)
                advice += commentary.for_mover([tip])
        return advice

    def _ask_about(self, guest: Guest) -> Question:
        """It stays open for as long as they are away, so the host can always think again."""
        context, name = self.context, self.match.seats[self.match.mover].name
        cover = partial(guests.cover, context.table, guest)
        wait = Option(
            say("web-wait"), partial(context.say, "web-waiting", name=name), ("pause", "no")
        )
        is_closed = context.ports.sharing.can_share and not context.is_shared
        options = [
            Option(say("web-open-again", name=name), "share invite") if is_closed else wait,
            Option(say("web-let-bot"), partial(cover, context.settings.bots), ("bots 1",)),
            Option(say("web-play-here", name=name), partial(cover, None)),
        ]
        if len(self.match.setup.people) == 1:  # Bots alone would finish the game at once.
            del options[1]
        return numbered("absent", say("web-absent", name=name), options)


class Learning(Playing):
    """A short real match in which the luck is fixed, and each move is explained first."""

    def prompt(self) -> None:
        context, commentary = self.context, self.context.commentary
        assert self.match.lesson
        key = f"{self.game.name}-lesson-{self.match.lesson.turns[self.playthrough.made][0]}"
        cues = [Cue("turn")] if self._is_new else []
        move = note("play-lesson-say", move=commentary.phrase(good_move(self.match)))
        context.tell(commentary.for_mover([note(key, None, *cues, bot=bot_names()[0]), move]))
        offer_good_move(context)

    def help(self) -> None:
        self.context.say("play-lesson-start")
        self.context.prompt()

    def obvious_step(self) -> str:
        return " ".join(good_move(self.match))
