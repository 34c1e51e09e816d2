"""How a command is declared. Dispatch, permissions, menus and a mishearing's cost follow."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import Any, TypeVar

from msgspec import Struct

from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import Choice
from voicegame.dialog.situation import Situation
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.table import guests

Handler = TypeVar("Handler", bound=Callable[..., object])
Need = Callable[[Situation], None]  # raises the reason why the command is not available
Offered = tuple[tuple[str, str], ...]  # for each argument, a word and what the label is told


class Who(Enum):
    ANYONE = auto()
    PLAYER = auto()  # the host, or a guest who has a seat
    MOVER = auto()
    HOST = auto()
    GUEST = auto()  # for a guest's own form of a command that the host has too


class Argument(Struct, frozen=True):
    fits: Callable[[str], bool]
    read: Callable[[Situation, str], Any]  # what the handler is given
    # The words that a menu offers for it, each with what its label is told.
    offered: Callable[[Situation], Iterable[tuple[str, str]]] = lambda situation: ()
    takes_rest: bool = False


class Command(Struct, frozen=True):
    id: str  # its spelling in the log
    arguments: tuple[Argument, ...]
    handler: Callable[..., object]
    kind: Kind
    who: Who
    needs: tuple[Need, ...]
    menu: str  # where its button is. Its label is the message label-ID
    is_aside: bool  # it leaves even a doubt, an offer and the stepping of choices as they are
    works_in_pause: bool
    is_stray: bool  # it answers a question, and none that is open takes it
    is_local: bool  # it concerns this computer's own sound, even at another's table

    def split(self, words: Sequence[str]) -> list[str] | None:
        """A word or words for each argument, if the command is this one."""
        own = self.id.split()
        rest, count = list(words[len(own) :]), len(self.arguments)
        if count and self.arguments[-1].takes_rest and len(rest) >= count:
            rest[count - 1 :] = [" ".join(rest[count - 1 :])]
        if list(words[: len(own)]) != own or len(rest) != count:
            return None
        return rest if all(a.fits(w) for a, w in zip(self.arguments, rest, strict=True)) else None

    def read(self, situation: Situation, words: list[str]) -> list[Any]:
        return [a.read(situation, word) for a, word in zip(self.arguments, words, strict=True)]

    def is_allowed(self, situation: Situation) -> bool:
        if self.who is Who.ANYONE:
            return True
        if self.who is Who.PLAYER and (guest := situation.guest):
            return guests.place_of(situation.table, guest) is not None
        return self.who is not (Who.GUEST if situation.is_host else Who.HOST)

    def check(self, situation: Situation) -> None:
        if situation.table.is_paused and not self.works_in_pause:
            raise Problem("talk-not-in-a-pause")
        if not self.is_allowed(situation):
            raise Problem("talk-players-only" if self.who is Who.PLAYER else "talk-host-only")
        for need in self.needs:
            need(situation)

    def is_available(self, situation: Situation) -> bool:
        try:
            self.check(situation)
        except Problem:
            return False
        return self.who is not Who.MOVER or situation.is_waiting

    def spellings(self, situation: Situation) -> list[str]:
        return [_spelling(self.id, pairs) for pairs in self._offered(situation)]

    def choices(self, situation: Situation) -> list[Choice]:
        if not self.is_available(situation):
            return []
        return [_choice(self.id, pairs) for pairs in self._offered(situation)]

    def _offered(self, situation: Situation) -> Iterable[Offered]:
        if not self.arguments:
            return ((),)
        return product(*[argument.offered(situation) for argument in self.arguments])


@lru_cache(512)
def _spelling(id: str, pairs: Offered) -> str:
    return " ".join([id, *(word for word, _ in pairs)])


@lru_cache(512)  # Every page is sent its menus with every move.
def _choice(id: str, pairs: Offered) -> Choice:
    value, last = (pairs[0][1], pairs[-1][1]) if pairs else ("none", "none")
    label = say("-".join(["label", *id.split()]), value=value, last=last)
    return Choice(label, _spelling(id, pairs), is_extra=True)


COMMANDS: list[Command] = []


def command(
    id: str,
    *arguments: Argument,
    kind: Kind = Kind.QUERY,
    who: Who = Who.ANYONE,
    needs: Sequence[Need] = (),
    menu: str = "",
    is_aside: bool = False,
    works_in_pause: bool = False,
    is_stray: bool = False,
    is_local: bool = False,
) -> Callable[[Handler], Handler]:
    """The handler is called with a `Context`, and then a value for each argument."""

    def declare(handler: Handler) -> Handler:
        flags = is_aside, works_in_pause, is_stray, is_local
        COMMANDS.append(Command(id, arguments, handler, kind, who, tuple(needs), menu, *flags))
        return handler

    return declare


def find(context: Context, command: str) -> tuple[Command, list[str]]:
    """Its declaration, and the words for its arguments.

    Of several, the one that is available comes first, and then the one that asks the most.
    """
    found = declarations_of(command)
    if not found:
        raise Problem("talk-not-understood")
    if len(found) == 1:
        return found[0]

    def fitness(pair: tuple[Command, list[str]]) -> tuple[bool, bool, int]:
        declared = pair[0]
        return declared.is_available(context), declared.is_allowed(context), len(declared.needs)

    return max(found, key=fitness)


def declarations_of(command: str) -> list[tuple[Command, list[str]]]:
    """Those with the longest id that fits. Several may share it, for different moments."""
    words = command.partition("; ")[0].split()
    fitting = [
        (declared, rest)
        for declared in _starting_with(words[0] if words and not words[0].isdecimal() else "")
        if (rest := declared.split(words)) is not None
    ]
    longest = max((len(declared.id) for declared, _ in fitting), default=0)
    return [pair for pair in fitting if len(pair[0].id) == longest]


@lru_cache(256)
def _starting_with(word: str) -> list[Command]:
    return [declared for declared in COMMANDS if declared.id.partition(" ")[0] == word]
