"""Which phrases are live at this moment, and what the game expects to hear."""

from typing import TYPE_CHECKING

from voicegame.games import GAMES
from voicegame.language.hearing import Expectation

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation
    from voicegame.language.grammar import Grammar

_FINAL = ("quit", "share stop", "share dismiss")  # No second thought could take these back.


def _grammar(
    *contexts: str, extra: tuple[tuple[str, str], ...] = (), names: tuple[str, ...] = ()
) -> "Grammar":
    # Loaded late, since the first words of a launch must not wait for it.
    from voicegame.language.grammar import grammar_for

    return grammar_for(*contexts, extra=extra, names=names)


def _everywhere(*more: str, names: tuple[str, ...] = ()) -> "Grammar":
    return _grammar("choice", "offer", "question", "lobby", *GAMES, "common", *more, names=names)


def _names(talk: "Conversation") -> tuple[str, ...]:
    """Those at the table, and then those who have left it to a bot."""
    seats = talk.scene.players
    return (*(seat.name for seat in seats), *(seat.stands_for for seat in seats if seat.stands_for))


def is_answer(command: str) -> bool:
    return command.isdecimal() or command in ("yes", "no")


def live_grammar(talk: "Conversation") -> "Grammar":
    if talk.inputs.is_paused:
        return _grammar("paused")
    questions = filter(None, (talk.questions.front, talk.question))
    live = ("common", *talk.scene.contexts, *(c for q in questions for c in q.contexts))
    contexts = tuple(dict.fromkeys(live))
    meanings = (
        (own, _grammar(*contexts).parse(means)) for own, means in talk.settings.phrases.items()
    )
    extra = tuple((own, command) for own, command in meanings if command)
    return _grammar(*contexts, extra=extra, names=_names(talk))


def expectation(talk: "Conversation") -> Expectation:
    question, match, settings = talk.question, talk.match, talk.settings
    questions = filter(None, (talk.questions.front, question))
    answers = [a for q in questions for key, o in q.options.items() for a in (key, *o.also)]
    # The game cannot tell when a screen reader has finished, and would obey its voice.
    invites = question and not (settings.screen_reader or settings.direct_output)
    grammar = live_grammar(talk)
    final = [*_FINAL, *(f"share dismiss @{n + 1}" for n in range(len(grammar.names)))]
    return Expectation(
        grammar,
        expected=frozenset(
            ["back"] if talk.inputs.is_paused else [*answers, *talk.scene.expected()]
        ),
        final=frozenset([*final, *(answers if question and question.is_final else ())]) - {"no"},
        question=hash((talk.questions.count, question.prompt)) if question and invites else 0,
        is_alone=not match or len(match.table.setup.people) == 1,
        wants_name=bool(question and {"name", "people"} & set(question.listens)),
        yes_is_a_move=bool(question and question.name == "move"),
    )


def out_of_place(talk: "Conversation", text: str) -> str | None:
    """A command that is not live now. Typing one is no accident, so it gets an answer."""
    endings = talk.match.game.endings if talk.match and talk.scene.is_playing else ()
    return _everywhere(*endings, names=_names(talk)).parse(
        talk.settings.phrases.get(text.lower(), text)
    )


def is_built_in(text: str) -> bool:
    return _everywhere().parse(text) is not None


def plain_words(talk: "Conversation", command: str, text: str) -> str:
    """The player's own words if they mean the command, or else its name or its plainest."""
    grammar = live_grammar(talk)
    wordings = [text, command, *grammar.plainest.get(command, ())]
    return next((words for words in wordings if grammar.parse(words) == command), text)
