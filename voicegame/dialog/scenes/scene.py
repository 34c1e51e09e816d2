"""What every scene has in common. This one alone is a guest's wait for a game."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from voicegame.dialog.family.seating import Wish
from voicegame.dialog.live_phrases import plain_words
from voicegame.dialog.questions import Choice, Question
from voicegame.engine.record import Seat, Setup
from voicegame.games import GAMES
from voicegame.language.sentences import say
from voicegame.match.match import Match

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


class Scene:
    match: Match | None = None
    game_name: str | None = None
    is_new = False  # whether it began its own match
    wishes: tuple[Wish, ...] = ()  # for the next game

    def __init__(self, talk: "Conversation") -> None:
        self.talk = talk

    @property
    def contexts(self) -> tuple[str, ...]:
        """The phrase files that are live here, beside the common one."""
        return ("lobby",)

    @property
    def is_playing(self) -> bool:
        return bool(self.match and not self.match.table.winners)

    @property
    def is_lesson(self) -> bool:
        return bool(self.match and self.match.fixed)

    @property
    def is_waiting(self) -> bool:
        """Whether it is up to this device to act."""
        return self.talk.is_host

    @property
    def asker(self) -> int | None:
        """The seat that questions are answered for."""
        return None

    @property
    def earshot(self) -> Collection[int]:
        """The seats whose secrets may be told here just now."""
        return ()

    @property
    def holder(self) -> int | None:
        """The seat whose private hand is open."""
        return None

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.match.seats if self.match else ()

    def parts(self) -> tuple[object, ...]:
        """The objects that hold its state."""
        return (self,)

    def table_to_keep(self) -> Setup | None:
        """The table as it would be for another game."""
        return None

    def wish(self, wish: Wish, said: str) -> None:
        self.wishes += (wish,)
        self.talk.say_text(said)
        self.talk.questions.clear()
        self.prompt()

    def recap(self) -> None:
        pass

    def arrive(self) -> None:
        pass

    def begin(self) -> None:
        self.prompt()

    def leave(self) -> None:
        pass

    def put_secrets_away(self) -> None:
        pass

    def can_resume(self) -> bool:
        return bool(self.match and self.match.try_to_save() and self.is_playing)

    def question(self) -> Question | None:
        return None

    def prompt(self) -> None:
        if question := self.question():
            self.talk.put(question)
        else:
            self.talk.say("play-host-chooses")

    def help(self) -> None:
        self.prompt()

    def choices(self) -> list[Choice]:
        question = self.question()
        return question.choices if question else [Choice(say("play-choice-quit"), "quit", True)]

    def expected(self) -> list[str]:
        """The commands that would take things forward, beside the answers to a question."""
        return []

    def completions(self) -> list[str]:
        return ", ".join(say(f"{topic}-completions") for topic in ("talk", *GAMES)).split(", ")

    def obey(self, command: str, text: str) -> bool:
        """Whether the command was this scene's to deal with."""
        return False

    def take_obvious_step(self) -> None:
        self.prompt()

    def words_for(self, command: str, text: str) -> str:
        """How to say a command back to the player."""
        return plain_words(self.talk, command, text)
