"""Which phrases are live at this moment, and what a typed line means."""

from typing import TYPE_CHECKING

from voicegame.dialog.talk import Talk
from voicegame.games import GAMES

if TYPE_CHECKING:
    from voicegame.language.grammar import Grammar

_EVERYWHERE = ("choice", "question", "lobby", *GAMES, "common")


def _grammar(*contexts: str, extra: tuple[tuple[str, str], ...] = ()) -> "Grammar":
    # Loaded late, since the first words of a launch must not wait for it.
    from voicegame.language.grammar import grammar_for

    return grammar_for(*contexts, extra=extra)


def live_grammar(talk: Talk) -> "Grammar":
    question = talk.question
    contexts = ("common", *talk.scene.contexts, *(question.contexts if question else ()))
    meanings = (
        (own, _grammar(*contexts).parse(means)) for own, means in talk.settings.phrases.items()
    )
    return _grammar(*contexts, extra=tuple((own, command) for own, command in meanings if command))


def out_of_place(talk: Talk, text: str) -> str | None:
    """A command that is not live now. Typing one is no accident, so it gets an answer."""
    game = GAMES.get(talk.scene.game_name or "")
    endings = game.endings if game and talk.scene.is_playing else ()
    return _grammar(*_EVERYWHERE, *endings).parse(talk.settings.phrases.get(text.lower(), text))


def is_built_in(text: str) -> bool:
    return _grammar(*_EVERYWHERE).parse(text) is not None
