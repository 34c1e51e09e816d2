"""Measures of how whole games are told."""

import re

from harness.table import NoStore, Room
from voicegame.language.default_names import bot_names

_NUMBERS = r"\d+|one|two|three|four|five|six"
_FRUIT = r"(?:an? )?(?:apple|pear|orange|plum)s?"


def told(game, eggs, players, seed, detail="normal", story=True):
    """A first game on a new computer, so every sticker is new and is announced."""
    room = Room(None, NoStore(), detail=detail, story=story, hands="open")
    return room.play(game, eggs, players, seed).finish()


def words_a_move(room):
    return len(room.said().split()) / room.game.made


def shapes(room):
    """Its different sentences, once names, numbers and fruit are left out."""
    names = "|".join([*(seat.name for seat in room.game.setup.seats), *bot_names()])
    text = re.sub(rf"(?i)\b({names}|{_NUMBERS}|{_FRUIT})\b", "_", room.said())
    return {sentence.lower() for sentence in re.split(r'(?<=[.!?])"?\s+', text)}
