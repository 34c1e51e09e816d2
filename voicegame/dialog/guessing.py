"""What to make of a line that is no command: a question about something, an offer, or a miss."""

from voicegame.dialog.commands import find
from voicegame.dialog.commands.moves import with_named_ending
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.live_phrases import live_grammar, words_for
from voicegame.dialog.scenes.playing import good_move
from voicegame.engine.note import note
from voicegame.language.matching import NEGATIONS
from voicegame.language.sentences import say
from voicegame.language.words import key_of, phrase_file
from voicegame.problem import Problem

MOST_GUESSES = 8
_WORDS = phrase_file("words")
_REFUSING = NEGATIONS - {_WORDS["no"]}  # "No" alone more often begins a correction.
_LIKELY = 2.0  # what a guess gains if it suits the moment, and the line's being a question or not


def nearest(context: Context, text: str) -> str | None:
    """The nearest command that could be obeyed now, and that the line does not refuse."""
    question, expected = context.question, context.scene.expected()
    is_question = _is_question(text)
    found: list[tuple[float, str]] = []
    grammar = live_grammar(context)
    for guess in grammar.nearest(text)[:MOST_GUESSES]:
        command = with_named_ending(context, guess.command, text)
        is_answer = question and question.picked_by(command)
        kind = Kind.MOVE if is_answer else _kind(context, command)
        is_refused = kind is not Kind.QUERY and not guess.left_over.isdisjoint(_REFUSING)
        is_mused = kind is Kind.MOVE and not guess.left_over.isdisjoint(_WORDS["musing"])
        if kind is Kind.MOVE and (is_refused or is_mused) and not (found or is_question):
            return None  # The line is about a move, and anything further off would be nonsense.
        if kind is None or is_refused or is_mused:
            continue
        suits = kind is Kind.QUERY if is_question else command in expected
        is_slight = grammar.is_aside(command) or grammar.is_incomplete(command)
        found.append((guess.score + (-_LIKELY if is_slight else _LIKELY if suits else 0), command))
    return max(found, key=lambda pair: pair[0])[1] if found else None


def asked_about(context: Context, text: str, guess: str | None) -> str | None:
    """The command that explains whatever a question names, if nothing else comes near it."""
    if not _is_question(text) or (guess and not guess.startswith("explain ")):
        return None
    return live_grammar(context).mentioned(text)


def miss(context: Context, key: str) -> None:
    """Kind, and with one next step. A single miss of the ear may be only noise, and is short."""
    context.misses += 1
    is_again = context.misses > 1
    is_instant = context.source == "typed" and context.settings.instant_keys
    form = "-again" if is_again else "-instant" if is_instant else ""
    # Not remembered: the word that was missed may have been "repeat".
    context.say_text(say(key + form), remember=False)
    if is_again:
        context.questions.close(lambda question: question.is_fleeting)
    if is_again or context.source == "typed":
        _tell_next_step(context)


def _tell_next_step(context: Context) -> None:
    question = context.question
    if context.may_move and not question:
        step = note("play-next-step", move=context.commentary.phrase(good_move(context.game)))
        context.tell(context.commentary.for_mover([step]), remember=False)
    elif question and question.is_listed and context.misses == 1:
        context.say_text(say("talk-next-number", most=len(question.options)), remember=False)
    else:
        context.prompt()


def _kind(context: Context, command: str) -> Kind | None:
    """None for a command that would only be refused, or that has no words to be offered in."""
    try:
        declared, _ = find(context, command)
    except Problem:
        return None
    is_usable = declared.is_available(context) and not declared.is_stray
    return declared.kind if is_usable and words_for(context, command, "") else None


def _is_question(text: str) -> bool:
    words = [word for word in key_of(text) if word not in _WORDS["opening"]]
    return text.rstrip().endswith("?") or bool(words and words[0] in _WORDS["asking"])
