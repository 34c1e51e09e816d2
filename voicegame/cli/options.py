"""What the options that several commands share come to. Imports are late, for a quick launch."""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.problem import Mistake, Problem
from voicegame.storage.folders import home

if TYPE_CHECKING:
    from voicegame.engine.record import Setup
    from voicegame.settings import Settings


def announce(problem: Problem) -> None:
    """Aloud too, unless the options or a pipe say that no one is listening."""
    from voicegame.language.sentences import explain
    from voicegame.storage import settings_file

    if {"--text", "--screen-reader"} & set(sys.argv) or not (sys.stdout and sys.stdout.isatty()):
        print(explain(problem), file=sys.stderr)
        return
    from voicegame.cli.herald import Herald

    with closing(Herald(settings_file.load(home())[0])) as herald:
        herald.say(explain(problem))


def load_settings(options: Namespace) -> "tuple[Settings, Problem | None]":
    from voicegame.settings import FEWEST_CELLS, MOST_CELLS
    from voicegame.storage import settings_file

    settings, problem = settings_file.load(home())
    if options.braille is not None:
        if options.braille and not FEWEST_CELLS <= options.braille <= MOST_CELLS:
            raise Mistake("braille-bad-flag", fewest=FEWEST_CELLS, most=MOST_CELLS)
        settings = settings.changed(braille=options.braille)
    return settings.changed(screen_reader=True) if options.screen_reader else settings, problem


def told_settings(options: Namespace) -> "Settings":
    settings, problem = load_settings(options)
    if problem:
        announce(problem)
    return settings


def first_seed(options: Namespace) -> int:
    import secrets

    return secrets.randbelow(10**9) if options.seed is None else int(options.seed)


def chosen_setup(options: Namespace, settings: "Settings", seed: int) -> "Setup":
    from voicegame.games import GAMES
    from voicegame.table.seating import new_setup

    game, players = GAMES[options.game], options.players.split(",")
    for name, _ in options.rule:
        if name not in game.limits:
            raise Mistake("lobby-no-such-part", parts=", ".join(game.limits))
    rules = settings.rules | dict(options.rule)
    return new_setup(
        game, options.variant, players, settings.bots, seed, rules, settings.house_rules
    )


def first_words(options: Namespace, settings: "Settings") -> str:
    """The sentence that the game's own voice will begin with, if the options alone settle that."""
    from voicegame.games import GAMES
    from voicegame.language.sentences import can_say, say
    from voicegame.table.seating import UNNAMED

    if settings.screen_reader or settings.direct_output or options.command not in (None, "play"):
        return ""
    if options.command is None:
        return say("talk-welcome")
    game = GAMES[options.game]
    players = {entry.partition(":")[0].strip().lower() for entry in options.players.split(",")}
    # Someone with a name may have a speed or a level of detail of their own.
    if options.variant not in game.versions or players - {UNNAMED, "bot"}:
        return ""
    parts = game.versions[options.variant] | settings.rules | dict(options.rule)
    key = f"{game.name}-version-{game.version_of(parts)}"
    return f"{say(next(filter(can_say, [f'{key}-{settings.detail}', key])))}."


def chosen_model(options: Namespace) -> Path:
    from voicegame.speech.models.finding import find_model

    if model := find_model(options.model, home()):
        return model
    raise Problem("run-needs-model")
