"""The effects that are music: the themes, the fanfare and their like."""

import numpy as np

from audio.waves import Wave, band, clock, curve, mix, noise, ring, struck, tone, tune


def win() -> Wave:
    """A fanfare."""

    def horn(pitch: float, seconds: float) -> Wave:
        swell = np.minimum(clock(seconds) / 0.01, 1) * curve(seconds, 1, 0.9, 0.8, 0.6, 0)
        return tone(curve(seconds, pitch, pitch), (1, 0.6, 0.45, 0.25, 0.12)) * swell

    run = [(n * 0.13, horn(pitch, 0.14)) for n, pitch in enumerate([392, 523, 659, 784])]
    chord = [(0.72, horn(pitch, 0.6) * 0.6) for pitch in (523, 659, 784, 1047)]
    return mix(*run, (0.58, horn(659, 0.13)), *chord)


def theme_donkey() -> Wave:
    """A plucked trot in a major key, which ends on a hee-haw."""

    def pluck(seconds: float, pitch: float) -> Wave:
        return struck(tone(curve(seconds + 0.1, pitch, pitch), (1, 0.7, 0.5, 0.3, 0.2)), 0.003)

    melody = tune(
        pluck, 0.14, [7, 11, 14, 16, 14, 11, 9, 14, 19, 7], [1, 1, 2, 1, 1, 2, 1, 1, 2, 3]
    )
    bass = tune(pluck, 0.28, [-5, 2, 0, 2, -3, 2, -5], [1] * 7)
    return mix((0, melody), (0, bass * 0.45))


def theme_dragon() -> Wave:
    """Icy bells go on tiptoe in a minor key, over a sleeper's low hum."""

    def bell(seconds: float, pitch: float) -> Wave:
        return ring(seconds + 0.25, pitch, pitch * 2, pitch * 4.2)

    melody = tune(bell, 0.2, [16, 19, 23, 24, 23, 18, 16], [1, 1, 2, 1, 1, 1, 3])
    hum = tone(curve(2.2, 82.4, 82.4), (0.5, 1, 0.8, 0.4)) * curve(2.2, 0, 1, 0.3, 1, 0)
    return mix((0, melody), (0, hum * 0.15))


def suspense() -> Wave:
    """A drum roll that swells, under a note that climbs and is left hanging."""
    roll = [
        (at, struck(noise(0.06, 1200, 5500, n)) * (0.15 + at))
        for n, at in enumerate(np.arange(0, 0.84, 0.045))
    ]
    climb = tone(curve(0.9, 196, 208, 233, 277), (1, 0.5, 0.4)) * curve(
        0.9, 0.1, 0.2, 0.3, 0.4, 0.5, 0
    )
    return mix((0, climb), *roll)


def sticker() -> Wave:
    """It is peeled off, and sparkles."""
    peel = band(tone(curve(0.16, 90, 260), [1] * 30), 1500, 5000) * curve(0.16, 0.15, 0.3, 0)
    sparkle = [1568, 1976, 2349, 3136]
    return mix((0, peel), *((0.2 + n * 0.07, ring(0.35, p, p * 2)) for n, p in enumerate(sparkle)))
