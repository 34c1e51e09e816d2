"""What to make of a line that is no command: a question about something, an offer, or a miss."""

from voicegame.dialog.commands import find
from voicegame.dialog.commands.moves import with_named_ending
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.live_phrases import live_grammar, words_for
from voicegame.dialog.scenes.playing import good_move
from voicegame.engine.note import note
from voicegame.language.examples import GUESSING, TALK
from voicegame.language.matching import NEGATIONS
from voicegame.language.nearest import Guess
from voicegame.language.sentences import say
from voicegame.language.words import key_of, phrase_file
from voicegame.problem import Problem

_REFUSING = NEGATIONS - {phrase_file("words")["no"]}  # "No" alone more often begins a correction.
# The score that is worth an offer. What is heard may be the television, so it needs more.
_ENOUGH, _ENOUGH_IF_HEARD = 0.2, 0.3
# What a score is multiplied by, if the command does not suit the moment or the kind of line.
_UNLIKELY = 0.75
_OF_TALK = 1.3
_NOT_ASKED = 0.7
_ASKED = 0.8


def nearest(context: Context, text: str) -> Guess | None:
    """The nearest command that could be obeyed now, unless the line is more like mere talk."""
    best, most = None, _ENOUGH_IF_HEARD if context.source == "heard" else _ENOUGH
    for guess in live_grammar(context).nearest(text):
        if guess.score <= most:
            break
        command = with_named_ending(context, guess.command, text)
        kind = _kind(context, command)
        score = guess.score * _likelihood(context, text, command, kind)
        if score > most:
            # A refusal is still about its command, so anything further off would be nonsense.
            is_wanted = command != TALK and not _is_refused(guess, kind)
            best, most = guess._replace(command=command) if is_wanted else None, score
    return best


def _likelihood(context: Context, text: str, command: str, kind: Kind | None) -> float:
    if command == TALK:
        return _OF_TALK
    if kind is None:
        return 0
    grammar = live_grammar(context)
    if grammar.is_move(command):
        verbs = {expected.split()[0] for expected in context.scene.expected()}
        is_likely = command.split()[0] in verbs and not grammar.is_incomplete(command)
        return (1 if is_likely else _UNLIKELY) * (_ASKED if _is_question(text) else 1)
    if kind is Kind.QUERY and command.split()[0] in phrase_file("common")["questions"] and set(key_of(text)).isdisjoint(GUESSING["asking"]):
        return _NOT_ASKED
    return 1


def _is_refused(guess: Guess, kind: Kind | None) -> bool:
    return kind is Kind.MOVE and not guess.left_over.isdisjoint(GUESSING["musing"])


def asked_about(context: Context, text: str, guess: Guess | None) -> str | None:
    """The command that explains whatever a question names, if nothing else comes nearer."""
    if not _is_question(text):
        return None
    if guess:
        return guess.command if guess.command.startswith("explain ") else None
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
    if context.question and context.question.picked_by(command):
        return Kind.MOVE
    try:
        declared, _ = find(context, command)
    except Problem:
        return None
    is_usable = declared.is_available(context) and not declared.is_stray
    return declared.kind if is_usable and words_for(context, command, "") else None


def _is_question(text: str) -> bool:
    words = [word for word in key_of(text) if word not in GUESSING["opening"]]
    return text.rstrip().endswith("?") or bool(words and words[0] in GUESSING["asking"])
