"""Turns down whatever is not the nearest voice: a television, a kitchen, the room's ringing.

Noise suppressors keep all speech, the television's too. This small network was taught to keep only
the loudest. It can turn each band of each frame down, but can add nothing.
`python -m benchmarks.fit_cleaning` finds its weights.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import ModuleType

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.speech.samples import FRAME, RATE, Samples

Table = NDArray[np.float32]
Spectra = NDArray[np.complex64]

WEIGHTS_FILE = Path(__file__).with_name("cleaning.npz")
REACHES = (1, 2, 4, 8, 16, 1)  # how many frames each layer looks back, and ahead
FAINTEST = 1e-6  # of the loudest frames' power
SIZE = 3 * FRAME
_WINDOW = np.hanning(SIZE + 1)[:-1].astype(np.float32)
_OVERLAP = np.sum(_WINDOW**2) / FRAME
HERTZ = np.fft.rfftfreq(SIZE, 1 / RATE)
# Low bands are narrow, to tell one voice's harmonics from another's.
_MIDDLES = np.unique(np.round((np.geomspace(700, 8700, 84) - 700) / HERTZ[1])) * HERTZ[1]
BANDS = len(_MIDDLES)
SHARES = np.array([np.interp(HERTZ, _MIDDLES, one) for one in np.eye(BANDS)], np.float32)
_VOICED = (_MIDDLES > 100) & (_MIDDLES < 1500)


def cleaned(sound: Samples) -> Samples:
    spectra = spectra_of(sound)
    powers = powers_of(spectra)
    gains = gains_for(powers / loudness(powers), _weights()) @ SHARES
    pieces = np.fft.irfft(spectra * gains) * _WINDOW / _OVERLAP
    first, middle, last = np.split(pieces, 3, axis=1)
    joined = first[2:] + middle[1:-1] + last[:-2]
    return np.asarray(joined.ravel()[: len(sound)], np.float32)


def spectra_of(sound: Samples) -> Spectra:
    padded = np.pad(sound, (2 * FRAME, 2 * FRAME + -len(sound) % FRAME), "reflect")
    return np.asarray(np.fft.rfft(sliding_window_view(padded, SIZE)[::FRAME] * _WINDOW))


def powers_of(spectra: Spectra) -> Table:
    """A row for each frame, and a column for each band."""
    return np.asarray(abs(spectra) ** 2 @ SHARES.T, np.float32)


def loudness(powers: Table) -> float:
    return float(np.sort(powers[:, _VOICED].sum(axis=1))[-6:].mean()) + 1e-12


def gains_for(powers: Table, weights: Mapping[str, Table], maths: ModuleType = np) -> Table:
    """From 0 to 1. The fitting passes its own `maths`, which can find slopes."""

    def layer(name: str, *inputs: Table) -> Table:
        return maths.concatenate(inputs, axis=-1) @ weights[name] + weights[f"{name} bias"]  # type: ignore[no-any-return]

    levels = maths.log10(powers + FAINTEST) / 2 + 1.5
    state = layer("first", levels, levels - levels.mean(axis=0))
    for number, reach in enumerate(REACHES):
        state = state + layer(f"whole {number}", state.mean(axis=0))
        around = maths.pad(state, ((reach, reach), (0, 0)))
        found = layer(f"near {number}", around[: -2 * reach], state, around[2 * reach :])
        state = state + layer(f"mix {number}", maths.maximum(found, 0))
    gains: Table = (1 + maths.tanh(layer("last", state, levels))) / 2
    return gains


@cache
def _weights() -> dict[str, Table]:
    with np.load(WEIGHTS_FILE) as file:
        return {name: table.astype(np.float32) for name, table in file.items()}
