"""A player's own keys and phrases, and how they are misheard. All are words, and never sound."""

import re

from voicegame.dialog.commands.declaration import command
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.live_phrases import built_in, live_grammar
from voicegame.language.sentences import joined, say
from voicegame.language.words import phrase_file, words_of
from voicegame.problem import Problem
from voicegame.settings import KEY_NAME, LONGEST_PHRASE, MOST_OWN

ENOUGH = 2  # confirmations of a mishearing, after which the game stops asking


@command("keys", menu="learn")
def tell_keys(context: Context) -> None:
    settings = context.settings
    context.say("help-keys")
    context.say("help-keys-instant" if settings.instant_keys else "help-keys-offer")
    if settings.instant_keys and context.game_name:
        context.say(f"{context.game_name}-keys")
    if settings.keys:
        context.say("help-keys-replaced")
    tell_own(context)


@command("words")
def tell_learnt(context: Context) -> None:
    pairs = [key.partition(" = ") for key, n in context.settings.misheard.items() if n >= ENOUGH]
    items = [say("help-pair", name=heard, means=meant) for heard, _, meant in pairs]
    context.say("help-words", count=len(items), pairs=joined(items))


@command("words forget", kind=Kind.FINAL)
def forget_learnt(context: Context) -> None:
    context.change(misheard={})
    context.change_usual(misheard={})
    context.forgettings += 1
    context.say("help-words-forgotten")


def definition(text: str) -> tuple[str, str] | None:
    """The two sides of "how goes it means score". "Means nothing" leaves the second empty."""
    words = phrase_file("words")
    sides = re.split(rf"\s{words['means']}\s", text.strip().lower(), maxsplit=1)
    if len(sides) < 2:
        return None
    trigger, meaning = (
        re.sub(words["when_i_say"], r"\1", sides[0].strip()),
        " ".join(words_of(sides[1])),
    )
    if meaning == words["nothing"]:
        return trigger, ""
    return (trigger, meaning) if built_in(meaning) else None


def define(context: Context, trigger: str, meaning: str) -> None:
    """It beats any built-in wording but a command's own name, so that none is put out of reach."""
    first, _, key = trigger.partition(" ")
    if first == phrase_file("words")["key"]:
        table, name = "keys", key.replace(" ", "")
        if not re.fullmatch(KEY_NAME, name):
            raise Problem("help-no-such-key")
    else:
        table, name = "phrases", " ".join(words_of(trigger))
        if not 0 < len(name) <= LONGEST_PHRASE:
            raise Problem("help-phrase-length", most=LONGEST_PHRASE)
        if meaning and built_in(name) == name:
            raise Problem("help-phrase-taken")
    own = {old: means for old, means in getattr(context.settings, table).items() if old != name}
    if meaning and (len(own) >= MOST_OWN or len(meaning) > LONGEST_PHRASE):
        raise Problem("help-too-many", most=MOST_OWN, longest=LONGEST_PHRASE)
    context.change(**{table: own | ({name: meaning} if meaning else {})})
    context.say(
        f"help-own-{table}-set" if meaning else "help-own-removed", name=name, means=meaning
    )


def tell_own(context: Context) -> None:
    for table in ("keys", "phrases"):
        if pairs := getattr(context.settings, table).items():
            items = [say("help-pair", name=name, means=means) for name, means in pairs]
            context.say(f"help-own-{table}", pairs=joined(items))


def has_learnt(context: Context, text: str, command: str) -> bool:
    is_often = context.settings.misheard.get(_key(text, command), 0) >= ENOUGH
    return is_often and _is_mishearing(context, text, command)


def learn(context: Context, text: str, command: str) -> None:
    key, known = _key(text, command), context.settings.misheard
    # "@2" is someone else at the next table.
    can_be_kept = len(key) <= 2 * LONGEST_PHRASE and "@" not in command
    if can_be_kept and _is_mishearing(context, text, command):
        others = [pair for pair in known.items() if pair[0] != key][1 - MOST_OWN :]
        misheard = dict(others) | {key: known.get(key, 0) + 1}
        if context.person and context.person.name:  # One child's speech is not another's.
            context.change_own(context.attending, misheard=misheard)
        else:
            context.change(misheard=misheard)


def unlearn(context: Context, text: str, command: str) -> None:
    known = context.settings.misheard
    if _key(text, command) in known:
        context.change(misheard={key: n for key, n in known.items() if key != _key(text, command)})


def _is_mishearing(context: Context, text: str, command: str) -> bool:
    """A command's own words are doubted for another reason, such as what was said around them.

    And a yes must stay a yes, though a move has been heard as one.
    """
    return live_grammar(context).parse(text, spoken=True) != command and built_in(text) != "yes"


def _key(text: str, command: str) -> str:
    return f"{text} = {command}".lower()
