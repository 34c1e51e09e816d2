"""A few wordings mean one thing or another, by what the game has just said."""

from typing import Literal

from voicegame.dialog.context import Context
from voicegame.dialog.scenes.playing import MOVE_QUESTION
from voicegame.language.words import phrase_file, words_of

Sense = Literal["plain", "repeat", "not yet", "doubtful"]

_ABOUT_ONCE_MORE = ("again", "start-again", MOVE_QUESTION)


def sense_of(context: Context, command: str) -> Sense:
    """For the line in hand, which the grammar has read as `command`."""
    if command not in ("yes", "no", "undo"):
        return "plain"
    said, words = " ".join(words_of(context.text)), phrase_file("words")
    asked = context.question.name if context.question else None
    if command == "yes" and said in words["once_more"] and asked not in _ABOUT_ONCE_MORE:
        return "repeat"
    if command == "no" and asked == MOVE_QUESTION:
        # It asks for time, where a plain no would choose the other move.
        is_put_off = any(f" {phrase} " in f" {said} " for phrase in words["putting_off"])
        return "not yet" if is_put_off else "plain"
    if command == "undo" and said in words["regrets"] and context.misses:
        return "doubtful"
    return "plain"
