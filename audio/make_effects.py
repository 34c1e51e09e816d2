"""Makes the game's sound effects from sines and noise: python -m audio.make_effects

Each has its own pitch range and rhythm, so that it can be told from the rest on a small speaker.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

from audio.music import sticker, suspense, theme_donkey, theme_dragon, win
from audio.waves import (
    RATE,
    Wave,
    band,
    clock,
    curve,
    growl,
    loudness,
    mix,
    noise,
    rattle,
    ring,
    struck,
    tone,
)

FOLDER = Path(__file__).parent.parent / "voicegame" / "speech" / "speaking" / "effects"
LOUDNESS = -18.0  # dB below full scale, as `loudness` measures it
# The roar should stand out, and what is heard at every turn should not.
LOUDER: dict[str, float] = {"roar": 5, "roar-soft": -3, "turn": -2, "open": -3, "close": -3}
LOUDER |= {"snore": -3, "snore-2": -1.5, "suspense": -2}  # The snores grow with the risk.
PEAK = 0.7  # leaves room for panning


def die() -> Wave:
    """Bounces that come closer together as it settles."""
    bounces = [(0, 2100), (0.1, 2600), (0.18, 1900), (0.24, 2400), (0.285, 2150), (0.32, 2500)]
    return mix(*((at, ring(0.045, pitch, pitch * 1.6) * (1 - at)) for at, pitch in bounces))


def hop() -> Wave:
    return tone(curve(0.1, 330, 420, 640), (1, 0.35)) * curve(0.1, 0.8, 1, 0.6, 0)


def egg() -> Wave:
    """A wobble that rises."""
    pitch = curve(0.36, 700, 850, 1250) * (1 + 0.07 * np.sin(2 * np.pi * 19 * clock(0.36)))
    return tone(pitch, (1, 0.15)) * curve(0.36, 0.7, 1, 1, 0.7, 0)


def nest() -> Wave:
    """Straw rustles, then a warm chord."""
    chord = ring(0.55, 392, 784) + ring(0.55, 494, 988) + ring(0.55, 587)
    return mix((0, struck(noise(0.14, 3000, 7000), 0.01) * 0.5), (0.1, chord))


def snore() -> Wave:
    """A rattling breath in, and a whistle out."""
    rattle = (0.5 + 0.5 * tone(curve(0.5, 24, 32))) ** 3
    throat = tone(curve(0.5, 85, 105), (0.5, 0.8, 1, 0.8, 0.6, 0.4)) + noise(0.5, 200, 900) * 0.7
    out = tone(curve(0.32, 1150, 760)) * 0.3 + noise(0.32, 900, 2400) * 0.1
    breath_in = throat * rattle * curve(0.5, 0.3, 0.8, 1, 1, 0)
    return mix((0, breath_in), (0.56, out * curve(0.32, 0, 1, 0.6, 0)))


def snore_2() -> Wave:
    """A longer, rougher breath that catches, and lips that flutter as it goes out."""
    breath_in = rattle(0.65, curve(0.65, 130, 170), 0.7, 17) * curve(0.65, 0.2, 0.4, 0.8, 1, 1, 0)
    flutter = noise(0.35, 250, 1100) * (0.5 + 0.5 * tone(curve(0.35, 15, 10))) ** 3
    return mix((0, breath_in), (0.8, flutter * curve(0.35, 0.6, 0.4, 0)))


def snore_3() -> Wave:
    """Three snorts, each higher, and a grumble: he is all but awake."""
    snorts = [
        (n * 0.2, rattle(0.13, curve(0.13, pitch, pitch * 1.5), 1, 40) * curve(0.13, 0.6, 1, 1, 0))
        for n, pitch in enumerate([120, 150, 190])
    ]
    grumble = growl(0.65, curve(0.65, 95, 115, 90, 65), 0.8) * curve(0.65, 0, 0.8, 0.7, 0.5, 0)
    return mix(*snorts, (0.72, grumble))


def bray() -> Wave:
    """Hee haw, hee haw: a squeal on the breath in, and a honk through the nose on the way out."""

    def call(seconds: float, pitch: Wave, low: float, high: float) -> Wave:
        buzz = tone(pitch * (1 + 0.015 * noise(seconds, 20, 90)), [n**-0.6 for n in range(1, 11)])
        voiced = band(buzz, low, high) + noise(seconds, low, high, 6) * 0.2
        return voiced * curve(seconds, 0.3, 1, 1, 1, 0.8, 0)

    hee = call(0.2, curve(0.2, 820, 1050, 1080), 900, 3300) * 0.6
    haw, last = (call(long, curve(long, 310, 270, 215), 450, 1500) for long in (0.27, 0.42))
    return mix((0, hee), (0.21, haw), (0.53, hee), (0.74, last))


def roar() -> Wave:
    """Two heartbeats, a breath drawn in, a moment of nothing, and then the roar in its cave."""
    beat = struck(tone(curve(0.16, 95, 55), (1, 0.7, 0.5, 0.3)), 0.004) * 0.4
    breath = noise(0.5, 350, 1600) * curve(0.5, 0, 0.02, 0.04, 0.08, 0.13, 0.18, 0)
    body = growl(1.3, curve(1.3, 75, 128, 135, 118, 96, 72, 52), 1)
    body *= np.minimum(clock(1.3) / 0.07, 1) * curve(1.3, 0.9, 1, 1, 0.85, 0.6, 0.3, 0)
    return mix(
        (0, beat), (0.2, beat), (0.3, breath), (0.95, body), (1.06, body / 4), (1.14, body / 8)
    )


def roar_soft() -> Wave:
    """A sleepy grumble that swells slowly, for a child whom the roar frightens."""
    return growl(0.9, curve(0.9, 105, 135, 115, 80), 0.25) * curve(0.9, 0.15, 0.8, 1, 0.6, 0)


def ice() -> Wave:
    """Splinters tinkle over a shudder."""
    chance = np.random.default_rng(3)
    splinters = [
        (at, ring(0.12, *chance.uniform(3000, 6500, 2)) * (1 - at))
        for at in np.arange(0, 0.48, 0.04)
    ]
    shudder = noise(0.55, 120, 350) * (0.5 + 0.5 * tone(curve(0.55, 13, 13))) ** 2
    return mix((0, shudder * curve(0.55, 0.5, 0.5, 0)), *splinters)


def splash() -> Wave:
    plunge = struck(tone(curve(0.12, 420, 130))) * 2
    spray = struck(noise(0.6, 700, 6000), 0.03)
    drops = [(0.2, 700), (0.3, 1000), (0.37, 820), (0.47, 1250)]
    bubbles = [(at, struck(tone(curve(0.07, pitch, pitch * 1.9))) * 0.8) for at, pitch in drops]
    return mix((0, plunge), (0.03, spray), *bubbles)


def hooves() -> Wave:
    """Clip clop, clip clop."""
    steps = [(0, 980), (0.11, 690), (0.3, 1010), (0.41, 670)]
    return mix(*((at, ring(0.08, pitch, pitch * 1.47, pitch * 2.3)) for at, pitch in steps))


def hoof() -> Wave:
    """One hollow clop."""
    return mix((0, ring(0.11, 560, 830, 1290)), (0, struck(noise(0.015, 1500, 4000)) * 0.4))


def plank() -> Wave:
    """A board is dropped into place, and settles."""
    knock = ring(0.2, 240, 410, 660) + ring(0.2, 365, 890) + struck(noise(0.2, 200, 900)) * 0.3
    return mix((0, knock), (0.085, knock * 0.5))


def crack() -> Wave:
    """Wood creaks, then snaps."""
    creak = band(tone(curve(0.22, 55, 120), [1] * 40), 600, 1900) * curve(0.22, 0.15, 0.35)
    snaps = [(0.23, 0.16, 1.3), (0.29, 0.06, 0.7), (0.34, 0.14, 0.6)]
    breaks = [(at, struck(noise(long, 500, 7000, 4)) * size) for at, long, size in snaps]
    return mix((0, creak), *breaks)


def hammer() -> Wave:
    """Three blows on a nail."""
    blow = mix((0, ring(0.13, 1480, 3350, 4710)), (0, ring(0.05, 190, 330)))
    return mix((0, blow), (0.18, blow), (0.36, blow))


def fruit_in() -> Wave:
    """It falls, and lands with a plop."""
    fall = tone(curve(0.15, 1300, 520)) * curve(0.15, 0.4, 0.6, 0.3)
    return mix((0, fall), (0.15, struck(tone(curve(0.13, 260, 170), (1, 0.6, 0.3))) * 1.4))


def fruit_out() -> Wave:
    """A pop like a cork, and it flies up and away."""
    away = tone(curve(0.2, 800, 1300, 2300)) * curve(0.2, 0, 0.6, 0.5, 0.3, 0)
    return mix((0, struck(tone(curve(0.05, 300, 700))) * 1.4), (0.07, away))


def card() -> Wave:
    """A slide and a flick."""
    slide = noise(0.12, 2200, 7500) * curve(0.12, 0.25, 0.5, 0.8, 0.1)
    return mix((0, slide), (0.12, struck(noise(0.04, 1200, 5000, 5)) * 1.5))


def turn() -> Wave:
    """One small bell."""
    return ring(0.32, 1047, 2094, 3141)


def pips(first: float, second: float) -> Wave:
    return mix((0, ring(0.07, first)), (0.06, ring(0.08, second)))


EFFECTS: dict[str, Callable[[], Wave]] = {
    "die": die,
    "hop": hop,
    "egg": egg,
    "nest": nest,
    "snore": snore,
    "snore-2": snore_2,
    "snore-3": snore_3,
    "bray": bray,
    "hoof": hoof,
    "theme-donkey": theme_donkey,
    "theme-dragon": theme_dragon,
    "suspense": suspense,
    "sticker": sticker,
    "roar": roar,
    "roar-soft": roar_soft,
    "ice": ice,
    "splash": splash,
    "hooves": hooves,
    "plank": plank,
    "crack": crack,
    "hammer": hammer,
    "fruit-in": fruit_in,
    "fruit-out": fruit_out,
    "card": card,
    "turn": turn,
    "win": win,
    "open": lambda: pips(1175, 1760),
    "close": lambda: pips(880, 587),
}


def make(name: str) -> Wave:
    wave = EFFECTS[name]()
    steps = np.arange(len(wave))
    wave = wave * np.minimum(1, np.minimum(steps / 24, steps[::-1] / 240))  # no click at the ends
    # Rounding off the peaks takes a little loudness away, so the two are done in turn.
    gain = 1.0
    for _ in range(8):
        done = PEAK * np.tanh(wave * gain / PEAK)
        gain *= 10 ** ((LOUDNESS + LOUDER.get(name, 0) - loudness(done)) / 20)
    return np.asarray(done)


def main() -> None:
    for name in EFFECTS:
        wave = make(name)
        soundfile.write(FOLDER / f"{name}.flac", wave, RATE, "PCM_16")
        seconds, peak = len(wave) / RATE, abs(wave).max()
        print(f"{name}: {seconds:.2f} seconds, loudness {loudness(wave):.1f} dB, peak {peak:.2f}")


if __name__ == "__main__":
    main()
