"""What the game tells the listener to expect, and what a mishearing would cost."""

from voicegame.dialog.commands.declaration import COMMANDS
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.live_phrases import live_grammar
from voicegame.dialog.scenes.playing import MOVE_QUESTION
from voicegame.language.hearing import Expectation

_FINAL = [declared for declared in COMMANDS if declared.kind is Kind.FINAL]


def final_commands(context: Context) -> frozenset[str]:
    """No second thought could take these back, so they need more certainty."""
    allowed = (declared for declared in _FINAL if declared.is_allowed(context))
    final = [command for declared in allowed for command in declared.spellings(context)]
    question = context.question
    answers = question.answers if question and question.is_final else []
    return frozenset([*final, *answers]) - {"no", "cancel"}


def expectation(context: Context) -> Expectation:
    question, match, settings = context.question, context.match, context.settings
    questions = filter(None, (context.questions.front, question))
    answers = [answer for open_question in questions for answer in open_question.answers]
    # The game cannot tell when a screen reader has finished, and would obey its voice.
    invites = not (settings.screen_reader or settings.direct_output)
    people = match.setup.people if match and context.is_host else context.seats
    grammar = live_grammar(context)
    yes_is_a_move = bool(question and question.name == MOVE_QUESTION)
    options = question.options if question else {}
    picks = {key: one.act for key, one in options.items() if yes_is_a_move or key.isdecimal()}
    moves = {
        key: act for key, act in picks.items() if isinstance(act, str) and grammar.is_move(act)
    }
    return Expectation(
        grammar,
        expected=frozenset([*answers, *context.scene.expected()]),
        final=final_commands(context),
        question=hash((context.questions.count, question.prompt)) if question and invites else 0,
        is_alone=not match or len(people) == 1,
        wants_name=bool(question and {"name", "people"} & set(question.listens)),
        any_sound=settings.switch == "sound",
        speaker=match.seats[context.asker].person if match else "",
        yes_is_a_move=yes_is_a_move,
        makes=tuple(moves.items()),
        is_asking=question is not None,
        offered=question.guess if question else None,
        undos=context.undos,
        forgettings=context.forgettings,
    )
