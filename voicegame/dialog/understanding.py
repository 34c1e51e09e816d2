"""Which phrases are live at this moment, and what the game expects to hear."""

from typing import TYPE_CHECKING

from voicegame.games import GAMES
from voicegame.language.hearing import Expectation

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation
    from voicegame.language.grammar import Grammar


def _grammar(*contexts: str, extra: tuple[tuple[str, str], ...] = ()) -> "Grammar":
    # Loaded late, since the first words of a launch must not wait for it.
    from voicegame.language.grammar import grammar_for

    return grammar_for(*contexts, extra=extra)


def _everywhere(*more: str) -> "Grammar":
    return _grammar("choice", "question", "lobby", *GAMES, "common", *more)


def is_answer(command: str) -> bool:
    return command.isdecimal() or command in ("yes", "no")


def live_grammar(talk: "Conversation") -> "Grammar":
    question = talk.question
    contexts = ("common", *talk.scene.contexts, *(question.contexts if question else ()))
    meanings = (
        (own, _grammar(*contexts).parse(means)) for own, means in talk.settings.phrases.items()
    )
    return _grammar(*contexts, extra=tuple((own, command) for own, command in meanings if command))


def expectation(talk: "Conversation") -> Expectation:
    question, match, settings = talk.question, talk.match, talk.settings
    answers = [a for key, o in question.options.items() for a in (key, *o.also)] if question else []
    # The game cannot tell when a screen reader has finished, and would obey its voice.
    invites = question and not (settings.screen_reader or settings.direct_output)
    return Expectation(
        live_grammar(talk),
        expected=frozenset([*answers, *talk.scene.expected()]),
        final=frozenset(["quit", *(answers if question and question.is_final else ())]) - {"no"},
        question=hash((talk.questions.count, question.prompt)) if question and invites else 0,
        is_alone=not match or len(match.table.setup.people) == 1,
    )


def out_of_place(talk: "Conversation", text: str) -> str | None:
    """A command that is not live now. Typing one is no accident, so it gets an answer."""
    endings = talk.match.game.endings if talk.match and talk.scene.is_playing else ()
    return _everywhere(*endings).parse(talk.settings.phrases.get(text.lower(), text))


def is_built_in(text: str) -> bool:
    return _everywhere().parse(text) is not None
