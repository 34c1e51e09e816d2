"""Dice, draws and shakes. Every outcome is written down, so a game can be played back."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class BadRecord(Exception):
    """A record holds a set-up, move or outcome that the rules do not allow."""


def stream(seed: int, purpose: str, step: int) -> Random:
    """Each step has its own stream, so a move that is undone and made again meets the same luck."""
    return Random(f"{purpose}:{seed}:{step}")


def one_of(options: Sequence[T], random: Random) -> T:
    # random() is the only method whose results Python promises to keep between versions.
    return options[int(random.random() * len(options))]


class Chance:
    def __init__(self, choose: Callable[[Sequence[str]], str]) -> None:
        self._choose = choose
        self.outcomes: list[str] = []

    def pick(self, options: Sequence[str]) -> str:
        self.outcomes.append(self._choose(options))
        return self.outcomes[-1]


def fresh(random: Random) -> Chance:
    return Chance(lambda options: one_of(options, random))


def recorded(outcomes: Sequence[str]) -> Chance:
    waiting = iter(outcomes)

    def choose(options: Sequence[str]) -> str:
        outcome = next(waiting, None)
        if outcome is None or outcome not in options:
            raise BadRecord(f"{outcome} could not have come up")
        return outcome

    return Chance(choose)
