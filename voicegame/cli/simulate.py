"""Plays bots against bots, and counts turns and wins."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from itertools import pairwise
from math import sqrt

from msgspec.structs import replace

from voicegame.cli.options import chosen_setup, first_seed, told_settings
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Setup
from voicegame.games import GAMES, bot_move
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.settings import Settings

PROGRESS_SECONDS = 5


def play_out(setup: Setup) -> Playthrough:
    playthrough = Playthrough(GAMES[setup.game].rules, setup)
    while not playthrough.winners:
        playthrough.play(bot_move(playthrough))
    return playthrough


def simulate(
    setup: Setup, games: int, swap: bool, progress: Callable[[int], None] = lambda done: None
) -> tuple[float, list[float]]:
    """Mean turns, and each listed player's share of the wins. `swap` moves them round the seats."""
    count = len(setup.seats)
    turns, wins = 0, [0.0] * count
    for number in range(games):
        shift = number % count * swap
        levels = [setup.seats[(seat + shift) % count].bot for seat in range(count)]
        seats = tuple(replace(seat, bot=bot) for seat, bot in zip(setup.seats, levels, strict=True))
        playthrough = play_out(replace(setup, seats=seats, seed=setup.seed * 2**32 + number))
        turns += sum(before.seat != after.seat for before, after in pairwise(playthrough.moments))
        for seat in playthrough.winners:
            wins[(seat + shift) % count] += 1 / len(playthrough.winners)
        progress(number + 1)
    return turns / games, [won / games for won in wins]


def main(options: Namespace) -> int:
    is_plain = options.plain or told_settings(options).screen_reader
    setup = chosen_setup(options, Settings(), first_seed(options))
    return run(setup, options.games, options.swap, options.json, is_plain)


def run(setup: Setup, games: int, swap: bool, as_json: bool, is_plain: bool) -> int:
    if setup.people:
        raise Problem("run-bots-only")
    redraws = sys.stderr.isatty() and sys.stdout.isatty() and not is_plain
    shown = start = time.monotonic()

    def progress(done: int) -> None:
        nonlocal shown
        if time.monotonic() - shown > (1 if redraws else PROGRESS_SECONDS):
            shown = time.monotonic()
            line = say("run-progress", done=done, games=games)
            print(line, end="\r" if redraws else "\n", file=sys.stderr, flush=True)

    turns, wins = simulate(setup, games, swap, progress)
    if redraws and shown != start:
        print(say("run-progress", done=games, games=games), file=sys.stderr)
    if as_json:
        print(json.dumps({"games": games, "mean_turns": turns, "wins": wins, "seed": setup.seed}))
        return 0
    print(say("run-simulated", games=games, turns=f"{turns:.1f}"))
    for number, (seat, share) in enumerate(zip(setup.seats, wins, strict=True), 1):
        margin = 1.96 * sqrt(share * (1 - share) / games)
        figures = {"percent": f"{share * 100:.1f}", "margin": f"{margin * 100:.1f}"}
        print(say("run-share", number=number, bot=seat.bot or "", **figures))
    return 0
