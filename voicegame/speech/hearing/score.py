"""Weighs the signs of a command, to give its odds against "no command was said".

Some signs matter only together, as a near decoy does with a clear voice. So the signs are added up
in several ways, with other weights each time. The first sum counts as it is. Each of the others is
a blend, which is kept between -1 and 1 and has a weight of its own. benchmarks/fit.py finds them.
"""

import math
import tomllib
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from voicegame.language.locale import LOCALE

WEIGHTS_FILE = LOCALE / "hearing-weights.toml"
Stage = Literal["first", "second"]  # with Vosk's first opinion alone, or with its second too


@cache
def _weights(stage: Stage) -> tuple[list[str], NDArray[np.float64], NDArray[np.float64]]:
    """The names of the signs, a row of weights for each, and a weight for each blend."""
    rows = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[stage]
    of_blends = rows.pop("blends")[1:]
    return list(rows), np.array([*rows.values()]), np.array(of_blends)


def odds_of(signs: dict[str, float], stage: Stage) -> float:
    names, of_signs, of_blends = _weights(stage)
    sums = np.array([signs[name] for name in names], float) @ of_signs
    return math.exp(sums[0] + np.tanh(sums[1:]) @ of_blends)
