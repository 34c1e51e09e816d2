"""What to make of a line that is no command: a question about something, an offer, or a miss."""

from voicegame.dialog.commands import find
from voicegame.dialog.commands.moves import with_named_ending
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.live_phrases import live_grammar, words_for
from voicegame.dialog.scenes.playing import good_move_message
from voicegame.language.examples import GUESSING, TALK, stem
from voicegame.language.nearest import Guess
from voicegame.language.sentences import say
from voicegame.language.words import key_of, words_of
from voicegame.problem import Problem

_ENOUGH = 0.2  # the score that is worth an offer
_OVERHEARD_ASIDE = 0.4  # People thank and greet each other far more than they do a game.
_FEWEST_HEARD = 3  # words. The recogniser makes a few out of any sound.
# What a score is multiplied by: for a command that suits neither the moment nor the kind of line,
_UNLIKELY = 0.75
# for an explanation, since a question about play names things too,
_VAGUE = 0.87
# and for mere talk, whose examples are so unlike each other that none is ever very near.
_TALK, _REMARK = 1.2, 1.7
_EXPLAIN = "explain "


def nearest(context: Context, text: str) -> Guess | None:
    """For a line that was meant for the game."""
    if move := _asked_for_mover(context, text):
        return Guess(1, move, "", frozenset())
    is_scant = context.source == "heard" and len(words_of(text)) < _FEWEST_HEARD
    return None if is_scant else _best(context, text)


def _asked_for_mover(context: Context, text: str) -> str | None:
    """On Mia's turn, "Mia wants to build" is as good as "she wants to build"."""
    if not context.may_move:
        return None
    words, grammar = key_of(text), live_grammar(context)
    for child in map(key_of, [context.players[context.game.mover].name, *GUESSING["children"]]):
        if child and words[: len(child)] == child:
            command = grammar.parse(" ".join([GUESSING["pronoun"], *words[len(child) :]]))
            if command and grammar.is_move(command) and _is_legal(context, command):
                return command
    return None


def refuses_a_move(context: Context, text: str) -> bool:
    """As "don't build" does. To that, "I don't know that one" would be untrue."""
    if not context.may_move or context.question or _is_question(text):
        return False
    words, verbs = key_of(text), set(map(stem, context.game.game.verbs))
    is_denied = not set(GUESSING["denying"]).isdisjoint(words)
    return is_denied and not verbs.isdisjoint(map(stem, words))


def _best(context: Context, text: str) -> Guess | None:
    """The nearest command that could be obeyed now, unless the line is more like mere talk."""
    best, most = None, _ENOUGH
    for guess in live_grammar(context).nearest(text):
        if guess.score * _REMARK <= most:
            break
        command = with_named_ending(context, guess.command, text)
        if (score := guess.score * _likelihood(context, text, command)) > most:
            best, most = guess._replace(command=command), score
    is_mused = best and not best.left_over.isdisjoint(GUESSING["musing"])
    if best and (best.command == TALK or (is_mused and _kind(context, best.command) is Kind.MOVE)):
        best = None
    if best is None or best.command.startswith(_EXPLAIN):
        return _last_clause(context, text) or best
    return best


def _last_clause(context: Context, text: str) -> Guess | None:
    """A ramble often ends with all that it asks for: "he did it to me, so remove pear"."""
    words, grammar = key_of(text), live_grammar(context)
    for start in (at for at, word in enumerate(words) if word in GUESSING["closing"]):
        command = grammar.parse(" ".join(words[start + 1 :]))
        if command and grammar.is_move(command) and _is_legal(context, command):
            return Guess(1, command, "", frozenset())
    return None


def overheard(context: Context, text: str) -> Guess | None:
    """For speech that may have been to anyone. It gets one offer until a player is next obeyed."""
    if context.misses or len(words_of(text)) < _FEWEST_HEARD:
        return None
    guess = _best(context, text)
    is_aside = guess and live_grammar(context).is_aside(guess.command)
    if not guess or (is_aside and guess.score < _OVERHEARD_ASIDE):
        return None
    context.misses += 1
    return guess


def _likelihood(context: Context, text: str, command: str) -> float:
    words, is_question = set(key_of(text)), _is_question(text)
    if command == TALK:
        return _TALK if is_question or words.isdisjoint(GUESSING["remarking"]) else _REMARK
    if _kind(context, command) is None:
        return 0
    if command.startswith(_EXPLAIN):
        return _UNLIKELY if words.isdisjoint(GUESSING["asking"]) else _VAGUE
    if live_grammar(context).is_move(command):
        return 1 if _is_legal(context, command) and not is_question else _UNLIKELY
    return 1


def _is_legal(context: Context, command: str) -> bool:
    if not context.may_move:
        return False
    match = context.game
    view = match.playthrough.view(match.mover)
    return match.game.meaning(view, tuple(command.split()), (), ()) in match.playthrough.moves()


def asked_about(context: Context, text: str, guess: Guess | None) -> str | None:
    """The command that explains whatever a question names, if nothing else comes nearer."""
    if not _is_question(text):
        return None
    if guess:
        return guess.command if guess.command.startswith(_EXPLAIN) else None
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
    if context.may_move and not (question or context.is_lesson):
        context.tell(good_move_message(context), remember=False)
    elif question and question.is_listed and len(question.options) > 1 and context.misses == 1:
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
