"""Dice, draws and shakes. Every outcome is written down, so a game can be played back."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from voicegame.engine.record import Wanted

T = TypeVar("T")

DIE = "die"


def drawn_by(seat: int) -> str:
    """The source of one seat's cards."""
    return f"cards {seat}"


class BadRecord(Exception):
    """A record holds a set-up, move or outcome that the rules do not allow."""


def stream(seed: int, purpose: str, step: int) -> Random:
    """Each step has its own stream, so a move that is undone and made again meets the same luck."""
    return Random(f"{purpose}:{seed}:{step}")


def one_of(options: Sequence[T], random: Random) -> T:
    # random() is the only method whose results Python promises to keep between versions.
    return options[int(random.random() * len(options))]


class Chance:
    def __init__(self, choose: Callable[[Sequence[str]], str], wanted: Wanted = ()) -> None:
        self._choose = choose
        self.outcomes: list[str] = []
        self.wanted = list(wanted)

    def pick(self, options: Sequence[str], source: str = "") -> str:
        """The next outcome wanted of this source comes up if it can, and otherwise waits.

        The source tells a 3 on the die from any other 3 that a game may pick.
        """
        outcome = self._choose(options)  # even if unused, so that the other outcomes stay the same
        wanted = next((want for of, want in self.wanted if of == source), None)
        if wanted is not None and wanted in options:
            self.wanted.remove((source, wanted))
            outcome = wanted
        self.outcomes.append(outcome)
        return outcome


def fresh(random: Random, wanted: Wanted = ()) -> Chance:
    return Chance(lambda options: one_of(options, random), wanted)


def recorded(outcomes: Sequence[str]) -> Chance:
    waiting = iter(outcomes)

    def choose(options: Sequence[str]) -> str:
        outcome = next(waiting, None)
        if outcome is None or outcome not in options:
            raise BadRecord(f"{outcome} could not have come up")
        return outcome

    return Chance(choose)
