"""One device's place at a match: it passes on the player's commands, and hears the news."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, assert_never

from voicegame.dialog.family.players import place_of
from voicegame.dialog.family.seating import Wish, arranged, completed
from voicegame.dialog.leaving import leave_if_saved
from voicegame.dialog.questions import Choice, Question, yes_or_no
from voicegame.dialog.rewards import series
from voicegame.dialog.scenes.commentator import Commentator
from voicegame.dialog.scenes.guide import Guide
from voicegame.dialog.scenes.hands import Hands
from voicegame.dialog.scenes.moves import Moves
from voicegame.dialog.scenes.scene import Scene
from voicegame.dialog.telling.answers import ANSWERS, answer
from voicegame.dialog.telling.reports import REPORTS, report
from voicegame.engine.note import note
from voicegame.engine.record import Setup
from voicegame.engine.table import Table
from voicegame.games import GAMES
from voicegame.language.sentences import say
from voicegame.match import news
from voicegame.match.match import Match
from voicegame.match.store import Save
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

EXTRA_CHOICES = ("hint", "hand", "score", "board", "history", "undo", "settings", "quit")
_FOR_MOVER = ("moves", "hint", "why", "auto", "can", "whynot")


def start(talk: "Conversation", setup: Setup) -> None:
    open_match(
        talk, Table(GAMES[setup.game].rules, series.carried_on(talk, setup)), talk.store.new()
    )


def open_match(talk: "Conversation", table: Table, save: Save, is_resumed: bool = False) -> None:
    if table.setup.is_private is None:
        table.setup = replace(table.setup, is_private=talk.settings.hands == "private")
    talk.go(Play(talk, Match(table, save), is_resumed))


class Play(Scene):
    match: Match

    def __init__(
        self,
        talk: "Conversation",
        match: Match,
        is_resumed: bool = False,
        guide: Callable[["Conversation", Match, Hands], Guide] = Guide,
        commentator: Callable[[Guide], Commentator] = Commentator,
    ) -> None:
        super().__init__(talk)
        self.match, self.table, self.game = match, match.table, match.game
        self.game_name = self.game.name
        self.hands = Hands(talk, match)
        self.guide = guide(talk, match, self.hands)
        self.commentator = commentator(self.guide)
        self.moves = Moves(self.guide)
        self.is_new = not is_resumed

    @property
    def contexts(self) -> tuple[str, ...]:
        if self.table.winners:
            return (self.game.name, "lobby")
        asked = self.talk.questions.asked
        return (self.game.name, *(self.game.endings if asked and asked.unfinished else ()))

    @property
    def is_waiting(self) -> bool:
        return self.table.mover in self.hands.seats if self.is_playing else self.talk.is_host

    @property
    def asker(self) -> int:
        return self.hands.asker

    @property
    def earshot(self) -> list[int]:
        return self.hands.earshot

    @property
    def holder(self) -> int | None:
        return self.hands.holder

    @property
    def may_move(self) -> bool:
        return self.is_playing and self.table.mover in self.earshot

    def parts(self) -> tuple[object, ...]:
        return (self, self.hands, self.guide, self.commentator)

    def table_to_keep(self) -> Setup | None:
        return None if self.is_lesson else arranged(self.table.setup, self.wishes)

    def wish(self, wish: Wish, said: str) -> None:
        """Granted at once if no person has moved. Otherwise it is for the next game."""
        talk, save = self.talk, self.match.save
        completed(wish(arranged(self.table.setup, self.wishes)))  # A bad wish is refused now.
        self.wishes += (wish,)
        talk.say_text(said)
        talk.questions.clear()
        if not self.is_playing:
            self.prompt()
        elif save and self.is_new and not self.match.has_person_moved:
            self.play_again()
            with suppress(Problem):
                talk.store.remove(save.name)
        else:
            again = partial(leave_if_saved, talk, self.play_again)
            talk.ask(yes_or_no(say("table-next-game"), again, self.prompt, "start-again", True))

    def recap(self) -> None:
        if self.is_playing:
            self.commentator.recap()

    def arrive(self) -> None:
        self.match.watchers.append(self._take_news)

    def begin(self) -> None:
        if self.talk.is_host and self.is_new:
            self.match.keep()
        self.commentator.open(not self.is_new)
        if self.talk.is_host:
            self.match.begin()
        elif self.match.has_begun:
            self.prompt()

    def leave(self) -> None:
        self.hands.put_away()
        self.match.watchers.remove(self._take_news)
        if self.talk.is_host:
            self.match.try_to_save()
            self.match.close()

    def put_secrets_away(self) -> None:
        self.hands.put_away()

    def question(self) -> Question | None:
        if self.table.winners and self.talk.is_host:
            menu = partial(self.talk.run, "menu")
            is_single = self.guide.commentary.has_story and not self.table.setup.round
            prompt = say("story-series-offer" if is_single else "play-again")
            return yes_or_no(prompt, self.play_again, menu, "again")
        if self.may_move and tuple(self.table.moves()) == self.game.yes_and_no:
            yes, no = (partial(self.moves.attempt, move) for move in self.table.moves())
            return yes_or_no("", yes, no, "move")
        return None

    def prompt(self) -> None:
        return self.guide.prompt() if self.is_playing else super().prompt()

    def help(self) -> None:
        return self.guide.help() if self.may_move else self.prompt()

    def choices(self) -> list[Choice]:
        if not self.is_playing:
            return super().choices()
        if self.is_waiting and not self.may_move:
            private = [Choice(say("play-choice-private"), "private hands", True)]
            return [
                Choice(say("play-choice-ready"), "ready"),
                *private * (not self.match.is_private),
            ]
        moves = self.table.moves() if self.may_move else []
        labelled = zip(self.guide.commentary.phrases(moves), moves, strict=True)
        extras = (*EXTRA_CHOICES, *["skip"] * self.is_lesson)
        return [
            *(Choice(label, " ".join(move)) for label, move in labelled),
            *(Choice(say(f"play-choice-{name}"), name, True) for name in extras),
        ]

    def expected(self) -> list[str]:
        if not (self.is_playing and self.is_waiting):
            return []
        moves = self.table.moves()
        starts = [" ".join(move[:n]) for move in moves for n in range(1, len(move) + 1)]
        return [*starts, *self.guide.commentary.phrases(moves), *["ready"] * (not self.may_move)]

    def take_obvious_step(self) -> None:
        if self.is_playing and self.is_waiting and not self.may_move:
            self.obey("ready", "")
        elif self.may_move and self.is_lesson:
            self.moves.attempt(self.guide.good_move())
        elif self.may_move and self.game.has_secrets:
            self.moves.offer_all()
        elif self.may_move and len(moves := self.table.moves()) == 1:
            self.moves.attempt(moves[0])
        else:
            self.prompt()

    def words_for(self, command: str, text: str) -> str:
        move = tuple(command.split())
        return (
            self.guide.commentary.phrases([move])[0]
            if move[0] in self.game.verbs
            else super().words_for(command, text)
        )

    def obey(self, command: str, text: str) -> bool:
        talk, words = self.talk, tuple(command.split())
        is_movers = words[0] in self.game.verbs or words[0] in _FOR_MOVER
        needs_claim = self.is_playing and self.is_waiting and not self.may_move
        if needs_claim and command in ("ready", "yes"):
            self.hands.claim()
            self.prompt()
        elif needs_claim and (is_movers or words[0] in ("hand", "have")):
            if self.match.is_private:
                self.prompt()
            else:
                self.hands.claim()
                self.obey(command, text)
        elif not self.is_playing and (is_movers or command == "turn"):
            talk.say("play-over")
            self.prompt()
        elif is_movers:
            self._obey_mover(words, text)
        elif command == "done" and (question := self.question()) and question.name == "move":
            talk.run("no")
        elif command == "okay" and not talk.inputs.was_heard:
            self.take_obvious_step()
        elif words[0] in ANSWERS:
            seat = place_of(talk, words[1]) if words[-1].startswith("@") else self.asker
            talk.tell(answer(self.guide.commentary, words, seat, self.asker in self.earshot))
        elif command in REPORTS:
            for message in report(
                self.guide.commentary, command, self.asker, self.asker in self.earshot
            ):
                talk.tell(message)
        elif command == "again" and not self.is_playing and talk.is_host:
            self.play_again()
        elif command == "undo" and (self.hands.seats or talk.is_host):
            self._undo()
        else:
            return command == "skip" and talk.is_host and self.commentator.skip()
        return True

    def _obey_mover(self, words: tuple[str, ...], text: str) -> None:
        if not self.may_move:
            if not self.talk.device.pass_on(self.table.mover, " ".join(words), text):
                self.prompt()
        elif words == ("moves",):
            self.moves.offer_all()
        elif words[0] in ("hint", "why"):
            self.guide.hint(is_why=words[0] == "why")
        elif words == ("auto",):
            self.moves.attempt(self.guide.good_move())
        else:
            self.moves.take(words, text)

    def _undo(self) -> None:
        seat = self.match.last_person
        if seat is None:
            return self.talk.say("play-nothing-to-undo")
        if seat not in self.hands.seats:
            self.talk.say("play-undo-asked")
        return self.match.undo(self.talk.device_id)

    def play_again(self) -> None:
        plan = replace(self.table.setup, seed=self.talk.next_seed())
        start(self.talk, arranged(plan, self.wishes))

    def _take_news(self, item: news.News) -> None:
        talk, commentary = self.talk, self.guide.commentary
        if not isinstance(item, news.Saving | news.UndoWanted | news.Waiting | news.Ended):
            talk.questions.clear()
            self.hands.put_away()
        match item:
            case news.Moved(moment):
                if moment.seat in {*self.table.setup.people} - {*self.hands.seats}:
                    talk.history.end_reply()  # or a watcher's "repeat" would be the whole game
                player = self.match.seats[moment.seat or 0].name
                talk.log("move", player=player, command=" ".join(moment.step.move))
                self.commentator.moved(moment)
            case news.Ended():
                talk.log("result", winners=[self.match.seats[n].name for n in self.table.winners])
                self.commentator.finish()
            case news.Waiting():
                self.commentator.waiting()
            case news.Undone(_, was_provisional=True) if talk.is_host:
                pass
            case news.Reseated(seat, before):
                self.commentator.reseated(seat, before)
            case news.Undone([first, *rest]):
                talk.log("undo", moves=len(rest) + 1)
                move = commentary.phrase(first.step.move)
                talk.tell(
                    commentary.to().message(
                        [note("play-undone", first.seat, move=move, bots=len(rest))]
                    )
                )
            case news.UndoWanted(seat) if seat in self.hands.seats:
                prompt = commentary.to().sentence(note("play-undo-wanted", seat))
                talk.ask(yes_or_no(prompt, self._undo, talk.prompt, "undo", lapses=True))
            case news.PrivacyChanged():
                talk.history.forget_secrets()
            case news.Saving(problem) if talk.is_host:
                talk.complain(problem) if problem else talk.say("play-saving-again")
            case news.Undone() | news.UndoWanted() | news.Saving():
                pass
            case _:
                assert_never(item)
