"""The network in Vosk's small English model, in a form that JAX can find slopes through.

A cleaning that only brings sound nearer to the clean voice leaves traces that mislead Vosk. So it
is judged by the speech sounds that Vosk finds in it.
"""

import re
import struct
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from scipy.fft import dct

from voicegame.speech.hearing.cleaning import HERTZ, SHARES, Table
from voicegame.speech.samples import RATE

LOUDNESS, HISS = 0.02, 0.0007**2  # the powers that the listener gives Vosk
MELS, STRIDE, BYPASS = 40, 3, 0.75
LAYERS, SKIPS_FRAMES, LOOK_AHEAD = range(2, 13), 5, (2, 3, 4, 6, 7, 8)


def _to_mels() -> Table:
    """From the power in each of the cleaning's bands to Kaldi's, with its lift of high sounds."""
    mels = np.log1p(HERTZ / 700)
    edges = np.linspace(np.log1p(20 / 700), np.log1p(7600 / 700), MELS + 2)
    filters = np.array([np.interp(mels, edges, one) for one in np.eye(MELS + 2)[1:-1]])
    lift = abs(1 - 0.97 * np.exp(2j * np.pi * HERTZ / RATE)) ** 2
    scale = 256 * np.sum(np.hanning(400) ** 1.7) * 32768**2
    return np.asarray(SHARES / SHARES.sum(axis=1)[:, None] @ (filters * lift).T * scale, np.float32)


def _tables(part: bytes) -> dict[str, Table]:
    """Kaldi writes a name, FM and two sizes for a matrix or FV and one for a vector, and floats."""
    tables = {}
    for found in re.finditer(rb"<(\w+)> F([MV]) ", part):
        sizes = "<xixi" if found[2] == b"M" else "<xi"
        shape = struct.unpack_from(sizes, part, found.end())
        start = found.end() + struct.calcsize(sizes)
        numbers = np.frombuffer(part, np.float32, np.prod(shape), start)
        tables[found[1].decode()] = numbers.reshape(shape).T
    return tables


def _shifted(frames: Array, by: int) -> Array:
    return jnp.pad(frames, ((2, 2), (0, 0)), "edge")[2 + by :][: len(frames)]


class Ear:
    def __init__(self, model: Path) -> None:
        parts = (model / "am" / "final.mdl").read_bytes().split(b"<ComponentName> ")[1:]
        self._parts = {part.partition(b" ")[0].decode(): _tables(part) for part in parts}
        self._to_mels, self._hiss = _to_mels(), HISS * SHARES.sum(axis=1) / len(HERTZ)
        lifter = 1 + 11 * np.sin(np.pi * np.arange(MELS) / 22)
        self._to_cepstra = dct(np.eye(MELS), norm="ortho") * lifter

    def _listen(self, powers: Array) -> Array:
        """As it does to a voice that it knows nothing of."""
        now = jnp.log((LOUDNESS * powers + self._hiss) @ self._to_mels) @ self._to_cepstra
        slope, bend = _shifted(now, 1) - _shifted(now, -1), _shifted(now, 2) + _shifted(now, -2)
        state = self._evened("delta", jnp.hstack([now, slope, bend - 2 * now]))
        state = self._layer("tdnn1", jnp.pad(state, ((0, 0), (0, 30))))
        for number in LAYERS:
            name = f"tdnnf{number}"
            state = state[::STRIDE] if number == SKIPS_FRAMES else state
            inner = state if number == SKIPS_FRAMES else jnp.hstack([_shifted(state, -1), state])
            inner = inner @ self._parts[f"{name}.linear"]["LinearParams"]
            inner = jnp.hstack([inner, _shifted(inner, 1)]) if number in LOOK_AHEAD else inner
            state = BYPASS * state + self._layer(name, inner)
        return state @ self._parts["prefinal-l"]["Params"]

    def sounds(self, powers: Array) -> Array:
        """The logarithm of each speech sound's chance, in every third frame."""
        inner = self._layer("prefinal-xent", self._listen(powers), norm="batchnorm1")
        inner = inner @ self._parts["prefinal-xent.linear"]["Params"]
        scores = self._affine("output-xent", self._evened("prefinal-xent.batchnorm2", inner))
        return jax.nn.log_softmax(scores)

    def _layer(self, name: str, frames: Array, norm: str = "batchnorm") -> Array:
        return self._evened(f"{name}.{norm}", jax.nn.relu(self._affine(name, frames)))

    def _affine(self, name: str, frames: Array) -> Array:
        part = self._parts[f"{name}.affine"]
        return frames @ part["LinearParams"] + part["BiasParams"]

    def _evened(self, name: str, frames: Array) -> Array:
        part = self._parts[name]
        return (frames - part["StatsMean"]) / jnp.sqrt(part["StatsVar"] + 0.001)
