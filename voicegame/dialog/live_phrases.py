"""Which phrases and keys are live at this moment."""

from typing import TYPE_CHECKING

from voicegame.dialog.context import Context
from voicegame.games import GAMES
from voicegame.language.words import phrase_file
from voicegame.settings import Settings

if TYPE_CHECKING:
    from voicegame.language.grammar import Grammar

_EVERY_CONTEXT = ("choice", "offer", "question", "lobby", *GAMES, "common")


def grammar_of(
    *contexts: str, extra: tuple[tuple[str, str], ...] = (), names: tuple[str, ...] = ()
) -> "Grammar":
    # Loaded late, since the first words of a launch must not wait for it.
    from voicegame.language.grammar import grammar_for

    return grammar_for(*contexts, extra=extra, names=names)


def keymap(settings: Settings) -> dict[str, str]:
    """A key that types a letter acts only with instant keys on, or as a line of its own."""
    return dict(phrase_file("keys")["keys"]) | settings.keys


def is_answer(command: str) -> bool:
    return command.isdecimal() or command in ("yes", "no")


def live_grammar(context: Context) -> "Grammar":
    scene, queue = context.scene, context.questions
    questions = filter(None, (queue.front, queue.asked or scene.question()))
    contexts = tuple(
        dict.fromkeys([*scene.contexts(), *(c for q in questions for c in q.contexts)])
    )
    names = _names(context)
    # A player's own phrase keeps its meaning even where that is not live, or a built-in
    # wording would take it over.
    meanings = {
        own: grammar_of(*contexts, names=names).parse(means) or built_in(means)
        for own, means in context.settings.phrases.items()
    }
    extra = tuple((own, command) for own, command in meanings.items() if command)
    return grammar_of(*contexts, extra=extra, names=names)


def elsewhere(context: Context, text: str) -> str | None:
    """What a line would mean at another moment. That may be explained, but never makes a move."""
    endings = context.game.game.endings if context.is_playing else ()
    return grammar_of(*_EVERY_CONTEXT, *endings, names=_names(context)).parse(text)


def is_plain(context: Context, command: str) -> bool:
    """Whether the line in hand is the command, with nothing around it."""
    return grammar_of(*_EVERY_CONTEXT, names=_names(context)).is_plain(context.text, command)


def built_in(text: str) -> str | None:
    return grammar_of(*_EVERY_CONTEXT).parse(text)


def words_for(context: Context, command: str, text: str) -> str:
    """How to say a command back: as its move, in the player's own words, or in its plainest."""
    move = tuple(command.split())
    if context.match and move[0] in context.match.game.verbs:
        return context.commentary.phrases([move])[0]
    for grammar in (live_grammar(context), grammar_of(*_EVERY_CONTEXT, names=_names(context))):
        if grammar.parse(text) == command:
            return text
        if wording := grammar.wording(command):
            return wording
    return text


def _names(context: Context) -> tuple[str, ...]:
    """Those at the table, and then those who have left it to a bot."""
    seats = context.players
    return (*(seat.name for seat in seats), *(seat.stands_for for seat in seats if seat.stands_for))
