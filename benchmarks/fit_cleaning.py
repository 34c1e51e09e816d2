"""Fits the weights of the cleaning, on the tuning half. It takes about half an hour on two cores.

First it learns to give back the voice alone, which is quick. Then it learns to give what Vosk
hears as that voice.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array

from benchmarks.corpus import Corpus
from benchmarks.mixtures import Mixer
from benchmarks.vosk_ear import Ear
from voicegame.speech.hearing import cleaning
from voicegame.speech.hearing.cleaning import BANDS, FAINTEST, REACHES, Table

WIDTH = 160
EXAMPLES, AT_ONCE = 60_000, 16
FEWEST = 500  # examples of one length; any fewer are not worth compiling for
STEPS_ALONE, STEPS_BY_EAR = 4000, 6000
CLEAN_COUNTS = 100  # against what Vosk hears
LOSS_COUNTS = 2  # To lose some of the voice is worse than to keep some noise.

Weights = dict[str, Any]
Fault = Callable[[Array, Array], Array]


def examples(speech: Path, count: int, seed: int) -> list[Table]:
    """Each holds the powers of what was heard, and of the voice alone."""
    mixer, found = Mixer(Corpus(speech, "tune"), seed), []
    for _ in range(count):
        both = np.stack([cleaning.powers_of(cleaning.spectra_of(x)) for x in mixer.example()])
        found.append(both / cleaning.loudness(both[0]))
    return found


def batches(found: list[Table]) -> Iterator[Table]:
    by_length = defaultdict(list)
    for example in found:
        by_length[example.shape].append(example)
    groups = [group for group in by_length.values() if len(group) >= FEWEST]
    sizes, chance = np.array([len(group) for group in groups]), np.random.default_rng(0)
    while True:
        group = groups[chance.choice(len(groups), p=sizes / sizes.sum())]
        yield np.stack([group[number] for number in chance.integers(len(group), size=AT_ONCE)])


def first_weights() -> Weights:
    layers = {"first": (2 * BANDS, WIDTH, 1.0), "last": (WIDTH + BANDS, BANDS, 0.1)}
    for number in range(len(REACHES)):
        layers[f"whole {number}"] = WIDTH, WIDTH, 0.1
        layers[f"near {number}"] = 3 * WIDTH, WIDTH, 1.0
        layers[f"mix {number}"] = WIDTH, WIDTH, 0.3
    chance, weights = np.random.default_rng(0), {}
    for name, (takes, gives, size) in layers.items():
        weights[name] = jnp.array(chance.normal(0, size / takes**0.5, (takes, gives)))
        weights[f"{name} bias"] = jnp.zeros(gives)
    return weights


def unlikeness(left: Array, alone: Array) -> Array:
    more = (left + FAINTEST) ** 0.15 - (alone + FAINTEST) ** 0.15
    return CLEAN_COUNTS * jnp.mean(more**2 * jnp.where(more < 0, LOSS_COUNTS, 1))


def mishearing(ear: Ear, left: Array, alone: Array) -> Array:
    heard, right = ear.sounds(left), ear.sounds(alone)
    return unlikeness(left, alone) + jnp.mean(jnp.sum(jnp.exp(right) * (right - heard), axis=1))


def fit(weights: Weights, fault: Fault, lessons: Iterator[Table], steps: int) -> Weights:
    def fault_of(weights: Weights, both: Any) -> Array:
        return fault(both[0] * cleaning.gains_for(both[0], weights, jnp) ** 2, both[1])

    def learn(weights: Weights, state: Any, batch: Table) -> tuple[Weights, Any, Array]:
        faults = jax.vmap(fault_of, (None, 0))
        mean, slopes = jax.value_and_grad(lambda one: faults(one, batch).mean())(weights)
        changes, state = learner.update(slopes, state, weights)
        return optax.apply_updates(weights, changes), state, mean

    pace = optax.linear_schedule(0.003, 0, steps)
    learner = optax.chain(optax.clip_by_global_norm(1), optax.contrib.muon(pace, weight_decay=0.05))
    state, compiled = learner.init(weights), jax.jit(learn)
    for _ in range(10):
        faults = []
        for batch in islice(lessons, steps // 10):
            weights, state, mean = compiled(weights, state, batch)
            faults.append(mean)
        print(f"{np.mean(faults):.3f}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    given = parser.parse_args()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        parts = pool.map(partial(examples, given.speech, EXAMPLES // 4), range(4))
        lessons = batches([example for part in parts for example in part])
    weights = fit(first_weights(), unlikeness, lessons, STEPS_ALONE)
    weights = fit(weights, partial(mishearing, Ear(given.model)), lessons, STEPS_BY_EAR)
    halved: Weights = {name: np.asarray(table, np.float16) for name, table in weights.items()}
    np.savez(cleaning.WEIGHTS_FILE, **halved)


if __name__ == "__main__":
    main()
