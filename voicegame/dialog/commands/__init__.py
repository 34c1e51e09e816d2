"""Every command, by subject. Importing a subject declares its commands."""

from voicegame.dialog.commands import (
    answers,
    browsing,
    feelings,
    first_run,
    games,
    help,
    house,
    listing,
    menus,
    moves,
    own_words,
    players,
    prizes,
    reports,
    saves,
    settings,
    sharing,
)
from voicegame.dialog.commands.declaration import find

__all__ = [
    "answers",
    "browsing",
    "feelings",
    "find",
    "first_run",
    "games",
    "help",
    "house",
    "listing",
    "menus",
    "moves",
    "own_words",
    "players",
    "prizes",
    "reports",
    "saves",
    "settings",
    "sharing",
]
