"""The clips that the hearing weights are fitted to. All are from the tuning half."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, cycle, islice, product
from pathlib import Path

import numpy as np
import soxr

from benchmarks.corpus import (
    LEVEL,
    SECOND_THOUGHTS,
    Clip,
    Corpus,
    at_level,
    grammar,
    in_quiet,
    is_move,
    reverberate,
    said,
    script,
    silence,
)
from benchmarks.games import REMARKS
from benchmarks.players import Player
from benchmarks.rooms import background
from benchmarks.voices import VOICES
from voicegame.speech.samples import RATE

TAUGHT = {
    "dragon": ["roll", "push", "roll", "pass", "push", "roll the dice"],
    "donkey": [
        *["build", "fix", "play fruit", "build", "discard pear", "remove plum", "joker build"],
        *["discard all", "remove apple", "joker fruit", "discard orange", "joker remove pear"],
    ],
}
ASKED = {
    "dragon": ["score", "repeat", "help", "whose turn is it", "where am i", "rules", "stop"],
    "donkey": ["score", "hint", "what do i have", "moves", "what happened", "board", "hand"],
}
MORE_REMARKS = (
    "is it my turn to {}; tom wants to {} as well; we had to {} before; she tried to {}; "
    "it's no use to {}"
)
MORE_VOICES = ["espeak en-029+f2", "espeak en-gb-scotland+m3"]
FRUIT = ["apple", "pear", "orange", "plum"]
LOUD_ROOMS = ["kitchen-10", "television-12", "television-20"]
ROOM_FIRST = 4  # seconds of a noisy room, before each clip
EVERY = 2  # half of each large synthetic set is enough

Lines = Callable[[int], list[tuple[str, str]]]  # a player's contexts and words, by their number


@dataclass(frozen=True)
class ClipSet:
    counts: float  # for each clip. Recordings of people are few, and matter most.
    make: Callable[[], Iterable[Clip]]
    lead: int = 0  # seconds that only show the room
    is_cut: bool = False  # what is left without any wordless sound is measured too
    is_remarks: bool = False  # no commands, though a player says them


def clip_sets(speech: Path) -> dict[str, ClipSet]:
    corpus = Corpus(speech, "tune", EVERY)
    in_noise = partial(in_rooms, corpus)
    moves, asked, each_move = _listed(TAUGHT), _listed(ASKED), _listed(TAUGHT, dict.fromkeys)
    yes_and_no = _listed({"question": ["yes", "no", "yes", "yeah"]})
    return {
        "moves": ClipSet(4, lambda: say("plain high drawn-out drawn-out young", moves)),
        "more-moves": ClipSet(
            4,
            lambda: chain(
                disguised(say("plain young drawn-out", each_move, 50), 3, (0.87, 1.1)),
                say("plain young", each_move, voices=MORE_VOICES),
            ),
        ),
        "giggles": ClipSet(
            3, lambda: say("giggling giggling stammering", each_move, 40), is_cut=True
        ),
        "own-words": ClipSet(4, lambda: say("young young high", _own_words, 30)),
        "television": ClipSet(
            5,
            lambda: in_rooms(corpus, say("plain plain", each_move, 90), LOUD_ROOMS[1:2]),
            ROOM_FIRST,
        ),
        "noisy": ClipSet(5, lambda: in_noise(say("plain plain high", moves)), ROOM_FIRST),
        "more-noisy": ClipSet(
            5,
            lambda: in_noise(
                chain(
                    disguised(say("plain", each_move, 70), 4, (0.87, 1.2)),
                    disguised(say("plain plain", _own_words), 5, (0.95, 1.1)),
                    say("plain", each_move, voices=MORE_VOICES),
                )
            ),
            ROOM_FIRST,
        ),
        "asked": ClipSet(3, lambda: say("plain plain high", asked)),
        "clean": ClipSet(4, corpus.clean),
        "wordings": ClipSet(3, corpus.wordings),
        "phrases": ClipSet(2, corpus.phrases),
        "second-thoughts": ClipSet(5, second_thoughts),
        "answers": ClipSet(6, corpus.answers),
        "narrow": ClipSet(3, partial(corpus.answers, narrow=True)),
        "children": ClipSet(16, corpus.children),
        "more-answers": ClipSet(4, lambda: elsewhere(corpus.answers(), 1)),
        "more-children": ClipSet(7, lambda: elsewhere([*corpus.children()] * 2, 2)),
        "noisy-answers": ClipSet(
            5,
            lambda: in_noise(chain(corpus.answers(), say("plain plain high", yes_and_no))),
            ROOM_FIRST,
        ),
        "remarks": ClipSet(
            2.5,
            lambda: disguised(say("plain " * 2, _remarks, 9), 6, (0.95, 1.15)),
            is_cut=True,
            is_remarks=True,
        ),
        "noisy-remarks": ClipSet(
            1.5,
            lambda: in_noise(disguised(say("plain " * 4, _remarks, 9), 7, (0.95, 1.15))),
            ROOM_FIRST,
            is_cut=True,
            is_remarks=True,
        ),
        "alikes": ClipSet(6, corpus.alikes),
        "unrelated": ClipSet(5, Corpus(speech, "tune").unrelated),
        "more-unrelated": ClipSet(4, lambda: elsewhere(corpus.unrelated(), 8)),
        "noisy-unrelated": ClipSet(
            8, lambda: in_noise(islice(corpus.unrelated(), 0, None, 4)), ROOM_FIRST
        ),
        "talk": ClipSet(6, partial(talk, corpus)),
        "scraps": ClipSet(6, partial(scraps, corpus), 2 * ROOM_FIRST, is_cut=True),
        "company": ClipSet(5, company),
    }


def _listed(
    texts: dict[str, list[str]], pick: Callable[[list[str]], Iterable[str]] = list
) -> Lines:
    return lambda _: [(during, text) for during, some in texts.items() for text in pick(some)]


def _own_words(number: int) -> list[tuple[str, str]]:
    lines = (line for voice in VOICES["tune"] for line in script(voice))
    moves = [
        (d, text) for d, command, text in lines if is_move(d, command) and command not in FRUIT
    ]
    return random.Random(number).sample(moves, 16)


def _remarks(number: int) -> list[tuple[str, str]]:
    chance, lines = random.Random(number), []
    for form in f"{REMARKS['tune']}; {MORE_REMARKS}".split("; "):
        during = chance.choice(sorted(TAUGHT))
        text = form.format(chance.choice(TAUGHT[during][:7]))
        if not grammar(during).parse(text, spoken=True):
            lines.append((during, text))
    return lines


def say(
    kinds: str, lines: Lines, seed: int = 0, voices: Sequence[str] = VOICES["tune"]
) -> Iterator[Clip]:
    for number, (kind, voice) in enumerate(product(kinds.split(), voices)):
        player = Player(kind, voice, "tune", number + seed)
        for during, text in lines(number):
            sound = np.concatenate([silence(0.5), player.say(text), silence(0.5)])
            yield Clip(sound, during, grammar(during).parse(text, spoken=True), text, voice)


def disguised(clips: Iterable[Clip], seed: int, speeds: tuple[float, float]) -> Iterator[Clip]:
    """Played at another speed, a voice passes for a larger or a smaller person's."""
    chance = np.random.default_rng(seed)
    for clip in clips:
        yield replace(
            clip, samples=soxr.resample(clip.samples, RATE * chance.uniform(*speeds), RATE)
        )


def elsewhere(clips: Iterable[Clip], seed: int) -> Iterator[Clip]:
    """As another person might say them, in another quiet room."""
    chance = np.random.default_rng(seed)
    for clip in disguised(clips, seed, (0.92, 1.12)):
        sound = np.r_[clip.samples, silence(0.2)]
        sound = reverberate(sound, chance) if chance.random() < 0.4 else sound
        hiss = chance.normal(0, abs(sound).max() * 10 ** chance.uniform(-2.8, -1.8), len(sound))
        yield replace(clip, samples=np.asarray(sound + hiss, np.float32))


def second_thoughts() -> Iterator[Clip]:
    """With pauses so short that each is heard as a whole, as the parts of a breath are."""
    for voice, (during, lines) in product(VOICES["tune"], SECOND_THOUGHTS.items()):
        for (*parts, command), pause in product(lines, (0.08, 0.15)):
            sound = in_quiet(said(voice, *parts, pause=pause))
            yield Clip(sound, during, command, " ".join(parts), voice)


def in_rooms(
    corpus: Corpus, clips: Iterable[Clip], rooms: Sequence[str] = LOUD_ROOMS
) -> Iterator[Clip]:
    chance = np.random.default_rng(0)
    for clip in clips:
        speech = clip.samples[abs(clip.samples) > abs(clip.samples).max() / 100]
        gain = LEVEL / np.sqrt(np.mean(speech**2))
        sound = np.concatenate([silence(ROOM_FIRST), clip.samples * gain, silence(0.3)])
        sound = reverberate(sound, chance) if chance.random() < 0.7 else sound
        room = background(corpus, rooms[int(chance.integers(len(rooms)))])
        start = chance.integers(len(room) - len(sound))
        yield replace(clip, samples=sound + room[start : start + len(sound)])


def talk(corpus: Corpus) -> Iterator[Clip]:
    """Short pieces, since a whole sentence is seldom taken for a command."""
    for room, seconds in (("talk", 150), ("music-6", 50)):
        pieces = background(corpus, room)[: seconds * RATE].reshape(-1, RATE)
        for piece, during in zip(pieces, cycle(TAUGHT)):
            yield Clip(np.concatenate([silence(0.5), piece]), during, None, room, room)


def scraps(corpus: Corpus) -> Iterator[Clip]:
    """Steady talk is followed as noise is, and only its loudest moments are read."""
    for room in ("talk", "television-12"):
        sound = background(corpus, room)
        starts = range(0, len(sound) - 12 * RATE, 4 * RATE)
        for start, during in zip(starts, cycle(["dragon", "dragon", "donkey", "question"])):
            yield Clip(sound[start:][: 12 * RATE], during, None, room, room)


def company() -> Iterator[Clip]:
    for number, voice in enumerate(VOICES["tune"]):
        player = Player("giggling", voice, "tune", number)
        for during in islice(cycle(TAUGHT), 20):
            sound = np.concatenate([silence(0.5), at_level(player.company(), LEVEL)])
            yield Clip(sound, during, None, "company", voice)
