"""Choosing a game, its version and its players."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.family.party import Party
from voicegame.dialog.family.seating import arranged
from voicegame.dialog.questions import Option, Question, numbered, yes_or_no
from voicegame.dialog.scenes import saved
from voicegame.dialog.scenes.play import start
from voicegame.dialog.scenes.scene import Scene
from voicegame.dialog.scenes.tutorial import teach
from voicegame.engine.record import Seat, Setup
from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.games.house_rules import parts_for
from voicegame.language.sentences import say
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

_VERBS = (
    "game",
    "pick",
    "people",
    "bots",
    "same",
    "table",
    "resume",
    "saves",
    "forget",
    "tutorial",
)


def other_game(name: str | None) -> Game:
    games = list(GAMES.values())
    return games[(list(GAMES).index(name) if name else 0) - 1]


def game_chosen(command: str, current: str | None) -> tuple[Game, int | None] | None:
    """The game that a command chooses, and its version if it names one."""
    verb, _, value = command.partition(" ")
    if verb in ("game", "pick"):
        return GAMES.get(value) or other_game(current), None
    return next(((game, int(value)) for game in GAMES.values() if game.version_word == verb), None)


def is_for_lobby(command: str) -> bool:
    return command.split()[0] in _VERBS or bool(game_chosen(command, None))


class Lobby(Scene):
    """Asks for whatever is still unknown, so answers may come in any order.

    `last` is the table that has just been left, and `game` the one that a tutorial would teach.
    """

    def __init__(
        self,
        talk: "Conversation",
        offers_resume: bool = False,
        last: Setup | None = None,
        game: str | None = None,
    ) -> None:
        super().__init__(talk)
        self._offer = saved.offer_newest(talk, self._decline) if offers_resume else None
        self._last, self._played = last, game
        self._party = Party(talk, last, self._go_on)
        self._game: Game | None = None
        self._version: int | None = None
        self._taught: Game | None = None

    @property
    def players(self) -> tuple[Seat, ...]:
        return self._party.players

    @property
    def asker(self) -> int:
        return self._party.newest

    def parts(self) -> tuple[object, ...]:
        return (self, self._party)

    def table_to_keep(self) -> Setup | None:
        return self._last

    def question(self) -> Question:
        game, option = self._game, self.talk.option
        if self._offer:
            return self._offer
        if game is None:
            options = [option(f"{name}-title", f"game {name}") for name in GAMES]
            options += [
                option(f"lobby-option-{n}", n) for n in ("tutorial", "saves", "settings", "quit")
            ]
            return numbered(say("lobby-which-game"), options, "game")
        if game.name not in self.talk.settings.tutorials_offered:
            learn = partial(self._teach, game)
            return yes_or_no(say("lobby-offer-tutorial"), learn, self._decline, "tutorial")
        if self._version is None:
            versions = [
                option(f"{game.name}-option-{v}", f"{game.version_word} {v}") for v in game.versions
            ]
            return numbered(say(f"{game.name}-ask-version"), versions, "version")
        return self._party.question()

    def help(self) -> None:
        self.talk.say(f"lobby-help-{self.question().name}")
        self.prompt()

    def expected(self) -> list[str]:
        if self._game and self._version:
            return self._party.expected()
        games = [self._game] if self._game else GAMES.values()
        versions = [
            f"{game.version_word} {v}" for game in games for v in game.versions if game.version_word
        ]
        return [*versions, *(f"game {name}" for name in GAMES), "tutorial", "resume"]

    def obey(self, command: str, text: str) -> bool:
        verb, _, value = command.partition(" ")
        if is_for_lobby(command) and not self.talk.settings.set_up:
            self.talk.change(set_up=True)  # They have passed it by.
        if verb == "tutorial":
            self._choose_lesson(GAMES.get(value or self._played or "", self._game))
        elif command in ("resume", "saves", "forget") or (command == "back" and self._offer):
            saved.obey(self.talk, command.replace("back", "resume"))
        elif command == "cancel" and (self._game or self._offer):
            self.talk.go(Lobby(self.talk, last=self._last))
        elif command == "again" and self._taught:
            self._choose(self._taught, None)
        elif command == "skip":
            self._decline()
        elif command == "recommend":
            self.talk.say_text(" ".join(say(f"{name}-pitch") for name in GAMES))
            self.prompt()
        elif choice := game_chosen(
            command, self.game_name or (self._last.game if self._last else None)
        ):
            self._choose(*choice)
        else:
            return self._party.obey(command)
        return True

    def _choose(self, game: Game, version: int | None) -> None:
        if game is self._game:
            self._offered(game)
        else:
            self._game, self.game_name = game, game.name
            self._version = 1 if len(game.versions) == 1 else None
            self.talk.say(f"{game.name}-chosen")
        self._version = version or self._version
        self._go_on()

    def _offered(self, game: Game) -> None:
        offered = self.talk.settings.tutorials_offered
        if game.name not in offered:
            self.talk.change(tutorials_offered=(*offered, game.name))

    def _decline(self) -> None:
        self._go_on(is_past_tutorial=True)

    def _go_on(self, is_past_tutorial: bool = False) -> None:
        talk, game, seats = self.talk, self._game, self._party.seats()
        self._offer = None
        talk.questions.clear()
        if game and is_past_tutorial:
            self._offered(game)
        if not (game and self._version and seats):
            return self.prompt()
        try:
            parts = parts_for(game, self._version, talk.settings.house_rules, talk.settings.rules)
            setup = arranged(Setup(game.name, seats, 0, parts), self.wishes)
        except Problem as problem:
            self._party, self.wishes = Party(talk, self._last, self._go_on), ()
            talk.complain(problem)
            if talk.settings.rules or talk.settings.house_rules:
                talk.say("lobby-clear-rules")
            return self.prompt()
        return start(talk, replace(setup, seed=talk.next_seed()))

    def _choose_lesson(self, game: Game | None) -> None:
        if game:
            return self._teach(game)
        options = (
            Option(say(f"{name}-title"), partial(self._teach, game), (f"game {name}",))
            for name, game in GAMES.items()
        )
        return self.talk.ask(numbered(say("lobby-which-tutorial"), options, "which-tutorial"))

    def _teach(self, game: Game) -> None:
        self._offer = self._played = None
        self._taught = game
        self._offered(game)
        version = self._version if game is self._game else None
        if not version and self._last and self._last.game == game.name:
            version = game.version_of(self._last.parts)
        teach(self.talk, game, version or 1, then=partial(self.talk.go, self))
