"""A game under way: takes moves, saves them, tells them, and lets the bots answer."""

from dataclasses import replace
from functools import partial

from voicegame.dialog.questions import LONGEST_LIST, Option, Question, numbered, yes_or_no
from voicegame.dialog.talk import Scene, Talk, paused
from voicegame.dialog.telling.commentary import Commentary
from voicegame.dialog.telling.reports import REPORTS, report
from voicegame.dialog.telling.wording import joined
from voicegame.engine.note import Cue, Note, note
from voicegame.engine.record import Move
from voicegame.engine.table import Moment, Table
from voicegame.games import GAMES, bot_move
from voicegame.language.sentences import say
from voicegame.language.words import key_of
from voicegame.problem import Problem

PAUSES = {"quick": 0.0, "normal": 0.4, "slow": 1.5}  # seconds before a bot's move
GUIDED_TURNS = 2
EXTRA_CHOICES = ("hint", "hand", "score", "board", "history", "undo", "settings", "quit")


class Play(Scene):
    table: Table

    def __init__(self, talk: Talk, table: Table, is_resumed: bool = False) -> None:
        super().__init__(talk)
        self.table = table
        self.game = GAMES[table.setup.game]
        self.game_name = self.game.name
        self._is_resumed = is_resumed
        self._holder: int | None = None  # who has said that the headphones are theirs
        self._cannot_save = False

    @property
    def contexts(self) -> tuple[str, ...]:
        if self.table.winners:
            return (self.game.name, "lobby")
        is_unfinished = self.talk.asked and self.talk.asked.unfinished
        return (self.game.name, *(self.game.endings if is_unfinished else ()))

    @property
    def is_playing(self) -> bool:
        return not self.table.winners

    @property
    def is_saved(self) -> bool:
        return self.is_playing and not self._cannot_save

    @property
    def story(self) -> Commentary:
        return Commentary(self.table, self.talk.settings.detail)

    @property
    def has_private_hands(self) -> bool:
        is_shared = len(self.table.setup.people) > 1
        return self.game.has_secrets and is_shared and self.talk.settings.hands == "private"

    @property
    def awaits_holder(self) -> bool:
        return self.is_playing and self.has_private_hands and self._holder != self.table.mover

    def begin(self) -> None:
        story = self.story
        if self._is_resumed:
            recap = self.game.reports.summary(self.table.view(self.asker))
            self.talk.tell(story.to().message([note("play-resumed"), *story.seating(), *recap]))
        else:
            self.talk.store.close()
            self.keep()
            self.talk.tell(story.opening())
            if self.game.has_secrets and len(self.table.setup.people) > 1:
                self.talk.tell(story.to().message([note(f"play-hands-{self.talk.settings.hands}")]))
        self._go_on()

    @property
    def asker(self) -> int:
        """The seat that questions are answered for."""
        people = self.table.setup.people
        return self.table.mover if self.table.mover in people or not people else people[0]

    def question(self) -> Question | None:
        if self.table.winners:
            return yes_or_no(say("play-again"), self._play_again, partial(self.talk.run, "menu"))
        if tuple(self.table.moves()) == self.game.yes_and_no:
            yes, no = (partial(self.attempt, move) for move in self.table.moves())
            return yes_or_no("", yes, no)
        return None

    def prompt(self) -> None:
        if self.table.winners:
            return super().prompt()
        seat, story = self.table.mover, self.story
        if self.awaits_holder:
            return self.talk.tell(story.to().message([note("play-hand-over", seat, Cue("turn"))]))
        self.talk.is_private = self.has_private_hands
        # At a shared table a prompt follows every move, so it is cut short once it is familiar.
        is_routine = story.lone_person is None and self._moves_made >= GUIDED_TURNS
        notes = self.game.reports.prompt(self.table.view(seat), is_routine)
        if self.has_private_hands:
            notes = story.own_secrets(seat) + notes
        if self.table.moments[-1].seat != seat:
            key = "play-turn-alone" if seat == story.lone_person else "play-turn"
            notes = [note(key, seat, Cue("turn")), *notes, *self._tip()]
        return self.tell(*notes)

    def help(self) -> None:
        if self.is_playing and not self.awaits_holder:
            self.talk.say(f"{self.game.name}-help")
            self.talk.say("play-now", moves=joined(self.story.phrases(self._few_moves()), "or"))
        else:
            self.prompt()

    def choices(self) -> list[Option]:
        if not self.is_playing:
            return super().choices()
        if self.awaits_holder:
            return [self.talk.option("play-choice-ready", "ready")]
        extras = [self.talk.option(f"play-choice-{name}", name) for name in EXTRA_CHOICES]
        return self._options(self.table.moves()) + extras

    def take_obvious_step(self) -> None:
        moves = self.table.moves()
        if self.awaits_holder:
            self._hand_over()
        elif len(moves) == 1 and not self.game.has_secrets:
            self.attempt(moves[0])
        elif self.game.has_secrets and self.is_playing:
            self._list_moves()
        else:
            self.prompt()

    def words_for(self, command: str, text: str) -> str:
        move = tuple(command.split())
        return self.story.phrases([move])[0] if move[0] in self.game.verbs else text

    def obey(self, command: str, text: str) -> bool:
        words = tuple(command.split())
        is_move = words[0] in self.game.verbs
        if not self.is_playing and (is_move or command in ("moves", "hint", "turn")):
            self.talk.say("play-over")
            self.prompt()
        elif self.awaits_holder and command in ("ready", "yes"):
            self._hand_over()
        elif self.awaits_holder and (is_move or command in ("moves", "hint", "hand")):
            self.prompt()
        elif is_move:
            start = self.talk.asked.unfinished if self.talk.asked else ()
            view = self.table.view(self.table.mover)
            self.attempt(self.game.meaning(view, words, key_of(text), start))
        elif command in REPORTS:
            for message in report(self.story, command, self.asker, self.has_private_hands):
                self.talk.tell(message)
        elif command == "again" and not self.is_playing:
            self._play_again()
        elif act := {"moves": self._list_moves, "undo": self.undo, "hint": self.hint}.get(command):
            act()
        else:
            return False
        return True

    def attempt(self, move: Move) -> None:
        """An exact match plays, the start of a move asks for the rest, and all else is refused."""
        self.talk.asked = None
        legal = self.table.moves()
        endings = dict.fromkeys(m[: len(move) + 1] for m in legal if m[: len(move)] == move)
        if move in legal:
            self.make(move)
            self._go_on()
        elif len(endings) == 1:
            [only] = self._options(list(endings))
            question = yes_or_no(say("play-only-ending", move=only.label), only.act, self.prompt)
            self.talk.ask(replace(question, unfinished=move))
        elif endings:
            words = [self.story.to().words(self.story.phrase(end[-1:])) for end in endings]
            prompt = say("-".join([self.game.name, "ask", *move]), endings=joined(words, "or"))
            question = numbered(prompt, self._options(list(endings)))
            self.talk.ask(replace(question, is_listed=False, unfinished=move))
        else:
            reason = self.game.reports.refusal(self.table.view(self.table.mover), move)
            self.tell(reason, note("play-instead", move=self.story.phrase(self.good_move())))

    def good_move(self) -> Move:
        return self.game.advise(self.table.view(self.table.mover))[0]

    def hint(self) -> None:
        move, reason = self.game.advise(self.table.view(self.table.mover))
        self.tell(note("play-hint", move=self.story.phrase(move)), reason)

    def undo(self) -> None:
        taken = self.table.undo()
        if not taken:
            return self.talk.say("play-nothing-to-undo")
        self.keep()
        self.talk.host.log("undo", moves=len(taken))
        self._put_hand_away()
        move = self.story.phrase(taken[0].step.move)
        undone = note("play-undone", taken[0].seat, move=move, bots=len(taken) - 1)
        self.talk.tell(self.story.to().message([undone]))
        return self.prompt()

    def make(self, move: Move) -> None:
        moment = self.advance(move)
        is_bot = moment.seat not in self.table.setup.people
        self._put_hand_away()
        message = self.story.move(moment, shows_secrets=not self.has_private_hands)
        if not is_bot:
            self.talk.tell(message)
        elif not self.skips_bots or self.table.winners:
            self.talk.tell(paused(message, PAUSES[self.talk.settings.pace]))

    def advance(self, move: Move) -> Moment:
        moment = self.table.play(move)
        self.keep()
        assert moment.seat is not None
        player = self.table.setup.seats[moment.seat].name
        self.talk.host.log("move", player=player, command=" ".join(move))
        return moment

    def next_bot_move(self) -> Move:
        return bot_move(self.table)

    def finish(self) -> None:
        names = [seat.name for seat in self.table.setup.seats]
        self.talk.host.log("result", winners=[names[seat] for seat in self.table.winners])
        if self.table.setup.people and not self._cannot_save:
            wins = self.talk.store.wins()
            tally = [note("play-wins", n, wins=wins.get(name, 0)) for n, name in enumerate(names)]
            self.talk.say("play-tally", wins=", ".join(map(self.story.to().words, tally)))
        self.prompt()

    def tell(self, *notes: Note) -> None:
        """For the mover's ears."""
        self.talk.tell(self.story.to(self.table.mover).message(notes, self.talk.is_private))

    @property
    def skips_bots(self) -> bool:
        return self.talk.settings.bot_turns == "skip" and bool(self.table.setup.people)

    def _go_on(self) -> None:
        before = len(self.table.moments)
        while self.is_playing and self.table.mover not in self.table.setup.people:
            self.make(self.next_bot_move())
        if self.table.winners:
            return self.finish()
        if self.skips_bots and len(self.table.moments) > before:
            summary = self.game.reports.summary(self.table.view(self.table.mover))
            self.talk.tell(self.story.to().message(summary))
        return self.prompt()

    def keep(self) -> None:
        try:
            self.talk.store.keep(self.table)
        except Problem as problem:
            if not self._cannot_save:
                self.talk.complain(problem)
            self._cannot_save = True
        else:
            if self._cannot_save:
                self.talk.say("play-saving-again")
            self._cannot_save = False

    def _hand_over(self) -> None:
        self._holder = self.table.mover
        if not self.talk.host.can_conceal() and len(self.table.moments) == 1:
            self.talk.say("play-hands-printed")
        self.prompt()

    def _put_hand_away(self) -> None:
        self._holder = None
        self.talk.asked = None
        self.talk.conceal()

    @property
    def _moves_made(self) -> int:
        return sum(moment.seat == self.table.mover for moment in self.table.moments)

    def _tip(self) -> list[Note]:
        made = self._moves_made
        most = {"brief": 0, "normal": GUIDED_TURNS, "full": GUIDED_TURNS * 3}
        if made >= most[self.talk.settings.detail]:
            return []
        return [note(f"{self.game.name}-tip", move=self.story.phrase(self.good_move()), made=made)]

    def _few_moves(self) -> list[Move]:
        """Every legal move or, if they are too many to number, their starts."""
        moves = self.table.moves()
        if len(moves) > LONGEST_LIST:
            verbs = [move[0] for move in moves]
            moves = [move[:1] if verbs.count(move[0]) > 1 else move for move in moves]
        return list(dict.fromkeys(moves))

    def _options(self, moves: list[Move]) -> list[Option]:
        pairs = zip(self.story.phrases(moves), moves, strict=True)
        return [Option(label, partial(self.attempt, move)) for label, move in pairs]

    def _list_moves(self) -> None:
        self.talk.ask(numbered(say("play-moves"), self._options(self._few_moves())))

    def _play_again(self) -> None:
        setup = replace(self.table.setup, seed=self.talk.next_seed())
        self.talk.go(Play(self.talk, Table(self.game.rules, setup)))
