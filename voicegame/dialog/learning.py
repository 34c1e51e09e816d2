"""Learns how a player is misheard, as words and never as sound."""

from typing import TYPE_CHECKING

from voicegame.language.sentences import joined, say
from voicegame.settings import LONGEST_PHRASE, MOST_OWN

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

ENOUGH = 2  # confirmations, after which the game stops asking


def _key(text: str, command: str) -> str:
    return f"{text} = {command}".lower()


def knows(talk: "Conversation", text: str, command: str) -> bool:
    return talk.settings.misheard.get(_key(text, command), 0) >= ENOUGH


def confirm(talk: "Conversation", text: str, command: str) -> None:
    key, known = _key(text, command), talk.settings.misheard
    # "@2" is someone else at the next table.
    if len(key) <= 2 * LONGEST_PHRASE and "@" not in command:
        others = [pair for pair in known.items() if pair[0] != key][1 - MOST_OWN :]
        talk.change(misheard=dict(others) | {key: known.get(key, 0) + 1})


def deny(talk: "Conversation", text: str, command: str) -> None:
    known = talk.settings.misheard
    if _key(text, command) in known:
        talk.change(misheard={key: n for key, n in known.items() if key != _key(text, command)})


def obey(talk: "Conversation", command: str) -> bool:
    if command == "words forget":
        talk.change(misheard={})
        talk.say("help-words-forgotten")
    elif command == "words":
        pairs = [key.partition(" = ") for key, n in talk.settings.misheard.items() if n >= ENOUGH]
        items = [say("help-pair", name=heard, means=meant) for heard, _, meant in pairs]
        talk.say("help-words", count=len(items), pairs=joined(items))
    else:
        return False
    return True
