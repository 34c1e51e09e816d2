"""What to make of a line that is no command: a question about something, an offer, or a miss."""

import re
from math import inf

from voicegame.dialog.commands import find
from voicegame.dialog.commands.moves import with_named_ending
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.live_phrases import live_grammar, words_for
from voicegame.dialog.scenes.playing import good_move_message
from voicegame.language.nearest import TALK, Guess, fluency
from voicegame.language.sentences import say
from voicegame.language.terms import GUESSING, SEAT, stem
from voicegame.language.words import key_of, words_of
from voicegame.problem import Problem

_ENOUGH = -0.85  # the score that is worth an offer
_OVERHEARD = -0.7  # and the same, for words that may have been said to anyone
_OVERHEARD_ASIDE = 0.0  # People thank and greet each other far more than they do a game.
_FEWEST_HEARD = 3  # words. The recogniser makes a few out of any sound.
# What is added to a score: for a move that can be made now, for one that cannot, and for mere talk,
# of which there are more examples than of any command.
_LEGAL, _ILLEGAL, _TALK = 0.1, -0.15, -0.45
_EXPLAIN = "explain "


def nearest(context: Context, text: str) -> Guess | None:
    """For a line that was meant for the game."""
    is_scant = context.source == "heard" and len(words_of(text)) < _FEWEST_HEARD
    return None if is_scant or _is_taken_back(context, text) else _best(context, text)


def _with_mover_unnamed(context: Context, text: str) -> str:
    """On Mia's turn, "Mia wants to build" is as good as "she wants to build"."""
    if not context.may_move:
        return text
    words = key_of(text)
    for child in map(key_of, [context.players[context.game.mover].name, *GUESSING["children"]]):
        if child and words[: len(child)] == child:
            return " ".join([GUESSING["pronoun"], *words[len(child) :]])
    return text


def refuses_a_move(context: Context, text: str) -> bool:
    """As "don't build" does. To that, "I don't know that one" would be untrue."""
    is_asked_else = context.question and not context.question.is_about_a_move
    if not context.may_move or is_asked_else or _is_question(text):
        return False
    words, verbs = key_of(text), set(map(stem, context.game.game.verbs))
    is_denied = not set(GUESSING["denying"]).isdisjoint(words)
    return (is_denied and not verbs.isdisjoint(map(stem, words))) or _is_taken_back(context, text)


def _is_taken_back(context: Context, text: str) -> bool:
    """A move, and then only "wait" or its like."""
    grammar, line = live_grammar(context), " ".join(words_of(text))
    start = re.sub(f"( ({'|'.join(grammar.retractions)}))+$", "", line)
    command = grammar.parse(start)
    return start != line and command is not None and grammar.is_move(command)


def _best(context: Context, text: str) -> Guess | None:
    """The nearest command that could be obeyed now, unless the line is more like mere talk."""
    best, most = None, _ENOUGH
    for guess in live_grammar(context).nearest(_with_mover_unnamed(context, text)):
        if guess.score + _LEGAL <= most:
            break
        whole = _with_player(context, guess, text)
        if whole and (score := whole.score + _likeliness(context, whole.command)) > most:
            best, most = whole, score
    if best and best.command == TALK:
        best = None
    if best is None or best.command.startswith(_EXPLAIN):
        return _last_clause(context, text) or best
    return best


def _with_player(context: Context, guess: Guess, text: str) -> Guess | None:
    """With the player whom it is about, if it needs one. None if that cannot be told."""
    place = _player_meant(context, text)
    if place is None:
        return None if SEAT in guess.command else guess
    name = context.players[place].name
    command = with_named_ending(context, guess.command, name).replace(SEAT, f"@{place + 1}")
    return Guess(guess.score, command, guess.offer.replace(SEAT, name))


def _player_meant(context: Context, text: str) -> int | None:
    """The last who is named, or else the only one who can be "the robot", "my sister" or "him"."""
    words = [stem(word) for word in key_of(text)]
    others = dict(enumerate(context.players))
    if context.match:
        others.pop(context.asker, None)
    names = {stem(word): n for n, seat in others.items() for word in key_of(seat.name)}
    if named := [names[word] for word in words if word in names]:
        return named[-1]
    for kind, is_bot in (("bots", True), ("family", False)):
        if not set(map(stem, GUESSING[kind])).isdisjoint(words):
            others = {n: seat for n, seat in others.items() if bool(seat.bot) == is_bot}
            break
    return next(iter(others)) if len(others) == 1 else None


def _last_clause(context: Context, text: str) -> Guess | None:
    """A ramble often ends with all that it asks for: "he did it to me, so remove pear"."""
    words, grammar = key_of(text), live_grammar(context)
    for start in (at for at, word in enumerate(words) if word in GUESSING["closing"]):
        command = grammar.parse(" ".join(words[start + 1 :]))
        if command and grammar.is_move(command) and _is_legal(context, command):
            return Guess(1, command, "")
    return None


def overheard(context: Context, text: str) -> Guess | None:
    """For speech that may have been to anyone. It gets one offer until a player is next obeyed."""
    if context.misses or len(words_of(text)) < _FEWEST_HEARD:
        return None
    if not (guess := _best(context, text)):
        return None
    grammar = live_grammar(context)
    is_aside = grammar.is_aside(guess.command)
    least = _OVERHEARD_ASIDE if is_aside else max(_OVERHEARD, -fluency(text, grammar.names))
    if guess.score < least:
        return None
    context.misses += 1
    return guess


def _likeliness(context: Context, command: str) -> float:
    if command == TALK:
        return _TALK
    if _kind(context, command) is None:
        return -inf
    if live_grammar(context).is_move(command):
        return _LEGAL if _is_legal(context, command) else _ILLEGAL
    return 0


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
