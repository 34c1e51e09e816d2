"""Makes a page's buttons from choices: what each sends, and its shape."""

from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from msgspec.structs import replace

from voicegame.dialog.context import Context
from voicegame.dialog.live_phrases import is_answer
from voicegame.dialog.questions import Choice
from voicegame.games import GAMES
from voicegame.games.drawing import Button
from voicegame.language.sentences import can_say, say

# The shape in signs.svg for each command that has one.
SIGNS = {word: word for word in ("yes", "no", "cancel", "back", "skip", "more", "hint", "repeat")}
SIGNS |= {"ready": "yes", "question back": "cancel"}
HANDY = ("question back", "skip", "join", "set hands private", "hint", "more")


@cache
def page_module(game: str) -> ModuleType | None:
    """The module `page` beside a game's rules. Without one, a game has words and buttons alone."""
    name = f"{GAMES[game].picture.__module__.rpartition('.')[0]}.page"
    return import_module(name) if not name.startswith(".") and find_spec(name) else None


class Buttons:
    """For one moment. What they have in common is worked out once, since a page has dozens."""

    def __init__(self, context: Context) -> None:
        self._match, self._questions = context.match, context.questions
        self._options = question.options if (question := context.question) else {}
        self._is_asking = context.questions.asked is not None
        moves = context.game.playthrough.moves() if context.may_move else []
        self._moves = {" ".join(move): move for move in moves}

    def act_of(self, choice: Choice) -> str:
        """The command that a choice comes to, though it may be picked by a number."""
        option = self._options.get(choice.command)
        if option and isinstance(option.act, str):
            return option.act
        return "cancel" if option and option.also == ("cancel",) else choice.command

    def make(self, choice: Choice) -> Button:
        match, act, questions = self._match, self.act_of(choice), self._questions
        button = _button(choice, act, questions.count, self._is_asking)
        if match and (move := self._moves.get(act)) and (module := page_module(match.game.name)):
            shape = module.shape_for(move, match.playthrough.view(match.mover))
            return replace(button, shape=shape, art="")
        return button


@lru_cache(256)  # Most are the same on every page, and from move to move.
def _button(choice: Choice, act: str, question: int, is_asking: bool) -> Button:
    """An answer's id names its question, so that a late tap cannot answer the next one."""
    command, line = choice.command, "-".join(["page-line", *choice.command.split()])
    asked_in = f"#{question}" if is_answer(command) else ""
    words = say(line) if can_say(line) else command
    art, shape = _sign(command, act)
    is_handy = choice.is_extra and command in HANDY and not is_asking
    return Button(choice.label, words, shape, command + asked_in, art, is_handy)


def _sign(command: str, act: str) -> tuple[str, str]:
    """Whose art it is in, and its name."""
    verb, _, rest = act.partition(" ")
    if verb == "game" and rest in GAMES and page_module(rest):
        return rest, "emblem"
    sign = next((SIGNS[word] for word in (command, act) if word in SIGNS), "")
    return "page" if sign else "", sign
