"""Which key stands for which typed line, and a player's own keys and phrases."""

import re
from typing import TYPE_CHECKING

from voicegame.language.sentences import joined, say
from voicegame.language.words import phrase_file, words_of
from voicegame.problem import Problem
from voicegame.settings import KEY_NAME, LONGEST_PHRASE, MOST_OWN, Settings

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def keymap(settings: Settings) -> dict[str, str]:
    """A key that types a letter acts only with instant keys on, or as a line of its own."""
    return dict(phrase_file("keys")["keys"]) | settings.keys


def definition(text: str) -> tuple[str, str] | None:
    """The two sides of "how goes it means score" or "key x means undo"."""
    sides = re.split(rf"\s{phrase_file('words')['means']}\s", text.strip().lower(), maxsplit=1)
    return (sides[0].strip(), " ".join(words_of(sides[1]))) if len(sides) == 2 else None


def define(talk: "Conversation", trigger: str, meaning: str, is_taken: bool) -> None:
    """An empty meaning takes the player's own key or phrase away."""
    first, _, key = trigger.partition(" ")
    if first == phrase_file("words")["key"]:
        table, name = "keys", key.replace(" ", "")
        if not re.fullmatch(KEY_NAME, name):
            raise Problem("help-no-such-key")
    else:
        table, name = "phrases", " ".join(words_of(trigger))
        if not 0 < len(name) <= LONGEST_PHRASE:
            raise Problem("help-phrase-length", most=LONGEST_PHRASE)
        if is_taken and meaning:
            raise Problem("help-phrase-taken")
    own = {old: means for old, means in getattr(talk.settings, table).items() if old != name}
    if meaning and (len(own) >= MOST_OWN or len(meaning) > LONGEST_PHRASE):
        raise Problem("help-too-many", most=MOST_OWN, longest=LONGEST_PHRASE)
    talk.change(**{table: own | ({name: meaning} if meaning else {})})
    talk.say(f"help-own-{table}-set" if meaning else "help-own-removed", name=name, means=meaning)


def tell_own(talk: "Conversation") -> None:
    for table in ("keys", "phrases"):
        pairs = getattr(talk.settings, table).items()
        if pairs:
            items = [say("help-pair", name=name, means=means) for name, means in pairs]
            talk.say(f"help-own-{table}", pairs=joined(items))


def tell_keys(talk: "Conversation") -> None:
    talk.say("help-keys")
    talk.say("help-keys-instant" if talk.settings.instant_keys else "help-keys-offer")
    if talk.settings.instant_keys and talk.scene.game_name:
        talk.say(f"{talk.scene.game_name}-keys")
    if talk.settings.keys:
        talk.say("help-keys-replaced")
    tell_own(talk)
