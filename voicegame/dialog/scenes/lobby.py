"""Choosing a game, its version and its players."""

import re
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.questions import Option, Question, numbered, yes_or_no
from voicegame.dialog.scenes import saved
from voicegame.dialog.scenes.play import start
from voicegame.dialog.scenes.scene import Scene
from voicegame.dialog.scenes.tutorial import teach
from voicegame.dialog.seating import UNNAMED, is_bot, new_setup, seats_for
from voicegame.dialog.understanding import live_grammar
from voicegame.engine.record import FEWEST_SEATS, MOST_SEATS, Setup
from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.language.sentences import joined, say
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


VERBS = ("game", "people", "bots", "token", "resume", "saves", "forget", "tutorial")


def _versioned(verb: str) -> Game | None:
    return next((game for game in GAMES.values() if game.version_word == verb), None)


def is_for_lobby(command: str) -> bool:
    verb = command.split()[0]
    return verb in VERBS or bool(_versioned(verb))


class Lobby(Scene):
    """Asks for whatever is still unknown, so answers may come in any order."""

    def __init__(
        self, talk: "Conversation", offers_resume: bool = False, last: Setup | None = None
    ) -> None:
        super().__init__(talk)
        self._last = last
        self._offer = saved.offer_newest(talk, self._decline) if offers_resume else None
        self._game: Game | None = None
        self._version: int | None = None
        self._people: list[str] = []
        self._bots: int | None = None
        self._token = ""

    def question(self) -> Question:
        game = self._game
        if self._offer:
            return self._offer
        if game is None:
            extras = ("tutorial", "saves", "settings", "quit")
            options = [self.talk.option(f"{name}-title", f"game {name}") for name in GAMES]
            options += [self.talk.option(f"lobby-option-{name}", name) for name in extras]
            return numbered(say("lobby-which-game"), options)
        if game.name not in self.talk.settings.tutorials_offered:
            return yes_or_no(say("lobby-offer-tutorial"), partial(self._teach, game), self._decline)
        if self._version is None:
            versions = [
                self.talk.option(f"{game.name}-option-{v}", f"{game.version_word} {v}")
                for v in game.versions
            ]
            return numbered(say(f"{game.name}-ask-version"), versions)
        if not self._people:
            return self._count("people", range(1, MOST_SEATS + 1))
        return self._count("bots", self._bot_counts)

    def help(self) -> None:
        self.talk.say("lobby-help")
        self.prompt()

    def obey(self, command: str, text: str) -> bool:
        verb, _, value = command.partition(" ")
        if is_for_lobby(command) and not self.talk.settings.set_up:
            self.talk.change(set_up=True)  # They have passed it by.
        if command == "no" and self._people and 0 in self._bot_counts:
            verb, value = "bots", "0"
        if verb == "tutorial":
            self._choose_lesson(
                GAMES.get(value or (self._last.game if self._last else ""), self._game)
            )
        elif command in ("resume", "saves", "forget"):
            saved.obey(self.talk, command)
        elif command == "cancel" and (self._game or self._offer):
            self.talk.go(Lobby(self.talk))
        elif command == "skip":
            self._decline()
        elif is_for_lobby(command):
            self._note(verb, value)
            self._go_on()
        else:
            return False
        return True

    def take_free_text(self, text: str) -> bool:
        """Names, when the question is who is playing."""
        if not (self._game and self._version) or self._people or "yes" in self.question().options:
            return False
        entries = [entry for entry in re.split(say("lobby-name-gap"), text) if entry.strip()]
        if len(entries) == 2 and self._take_counts(entries):
            return True
        entries = [_name_in(entry) for entry in entries]
        if len(entries) > MOST_SEATS:
            raise Problem("lobby-seat-count", fewest=FEWEST_SEATS, most=MOST_SEATS)
        if not any(letter.isalpha() for letter in text):
            return False
        seats = seats_for(self._game, entries, self.talk.settings.bots)
        self._people = entries
        if len(entries) > 1 and any(map(is_bot, entries)):
            self._bots = 0
        else:
            self.talk.say("lobby-names", names=joined([seat.name for seat in seats]))
        self._go_on()
        return True

    def _take_counts(self, entries: list[str]) -> bool:
        """Keeps "two people and one bot" from being taken for names."""
        counts = [(live_grammar(self.talk).parse(entry) or "").split() for entry in entries]
        if sorted(count[0] for count in counts if count) != ["bots", "people"]:
            return False
        for verb, value in counts:
            self._note(verb, value)
        self._go_on()
        return True

    @property
    def _bot_counts(self) -> range:
        return range(max(FEWEST_SEATS - len(self._people), 0), MOST_SEATS - len(self._people) + 1)

    def _count(self, what: str, counts: range) -> Question:
        options = {
            str(n): Option(say(f"lobby-{what}", count=n), partial(self.talk.run, f"{what} {n}"))
            for n in counts
        }
        return Question(say(f"lobby-ask-{what}", fewest=counts[0], most=counts[-1]), options)

    def _note(self, verb: str, value: str) -> None:
        self._offer = None
        self.talk.questions.clear()
        if verb == "game":
            self._choose(GAMES[value])
        elif game := _versioned(verb):
            self._choose(game)
            self._version = int(value)
        elif verb == "people":
            self._people = [UNNAMED] * int(value)
            if len(self._people) > 1:
                self.talk.say("lobby-youngest")
        elif verb == "bots":
            self._bots = int(value)
        else:
            self._token = value
            self.talk.say("lobby-token", token=value)
        if verb in ("people", "bots") and self._game:
            self._offered(self._game)  # They are past the offer of a tutorial.

    def _choose(self, game: Game) -> None:
        if game is self._game:
            self._offered(game)
        else:
            self._game, self.game_name = game, game.name
            self._version = 1 if len(game.versions) == 1 else None
            self.talk.say(f"{game.name}-chosen")

    def _offered(self, game: Game) -> None:
        offered = self.talk.settings.tutorials_offered
        if game.name not in offered:
            self.talk.change(tutorials_offered=(*offered, game.name))

    def _decline(self) -> None:
        if self._game:
            self._offered(self._game)
        self._offer = None
        self._go_on()

    def _go_on(self) -> None:
        game, people = self._game, self._people
        if len(people) == MOST_SEATS:
            self._bots = 0
        elif people and self._bots is not None and self._bots not in self._bot_counts:
            self._bots = None
            self.talk.say("lobby-seat-count", fewest=FEWEST_SEATS, most=MOST_SEATS)
        if not (game and self._version and people) or self._bots is None:
            return self.prompt()
        if self._token in game.tokens and not is_bot(people[0]) and ":" not in people[0]:
            people = [f"{people[0]}:{self._token}", *people[1:]]
        entries, level = people + ["bot"] * self._bots, self.talk.settings.bots
        try:
            setup = new_setup(game, self._version, entries, level, self.talk.next_seed())
        except Problem:
            self._people, self._bots, self._token = [], None, ""
            raise
        return start(self.talk, setup)

    def _choose_lesson(self, game: Game | None) -> None:
        if game:
            return self._teach(game)
        options = (
            Option(say(f"{name}-title"), partial(self._teach, game), (f"game {name}",))
            for name, game in GAMES.items()
        )
        return self.talk.ask(numbered(say("lobby-which-tutorial"), options))

    def _teach(self, game: Game) -> None:
        self._offer = None
        self._offered(game)
        version = self._version if game is self._game else None
        if not version and self._last and self._last.game == game.name:
            version = game.version_of(self._last.parts)
        teach(self.talk, game, version or 1, then=partial(self.talk.go, self))


def _name_in(entry: str) -> str:
    if re.fullmatch(say("lobby-name-self"), entry):
        return UNNAMED
    return re.sub(say("lobby-name-lead"), "", entry)
