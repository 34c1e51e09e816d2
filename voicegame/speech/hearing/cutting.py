"""Finds the words in a sound that also holds a giggle, a cough, a false start or a television."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from voicegame.speech.hearing.giggles import is_giggle
from voicegame.speech.hearing.levels import LOUD_ROOM, VOWELS, Marks, runs_in
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.samples import frames_in

GAP = frames_in(0.06)  # between a command and its company
CLOSURE = frames_in(0.1)  # The mouth is seldom shut for longer within a word.
BETWEEN_WORDS = frames_in(0.15)
DIP = 20.0  # decibels under the loudest, at which a gap begins
PAUSE = frames_in(0.35)
BURST = frames_in(0.2)  # no false start, and no one burst of a giggle, is longer
SHORTEST_WORD = frames_in(0.2)
ROOM_FOR_TWO = frames_in(0.5)  # A gap in anything shorter is within a word, as before a "t".
STRONG = 12.0  # decibels under a sound's loudest, within which its colour is measured
MOST_BURSTS = 3  # of a stammer; a longer giggle is a single vowel
FORMANTS = slice(1, 4)  # the bands that tell vowels apart
ONE_COLOUR = 4.2  # decibels by which they wander in a single vowel
SYLLABLE = frames_in(0.1)  # of vowel
SQUEALS = 1.4  # times the pitch of the same voice's words
LOUDEST = 2.5  # decibels under the peak, within which sound is surely the player's
BESIDE = 8.0  # decibels under the peak, within which a neighbouring word is said
SCRAP = frames_in(0.04)  # of voice, which is all that noise may leave of a word
ONE_VOICE = 2 ** (4 / 12)  # four semitones
NEARBY = frames_in(0.75)
SOFT_START, SOFT_END = frames_in(0.2), frames_in(0.25)  # of words, around their vowels


def is_wordless(sound: Utterance) -> bool:
    """Whether it has no voice, or only a few short bursts, or one vowel however often repeated.

    That is also true of many a word by itself, but not of a sentence.
    """
    top = sound.levels.max(axis=1)
    strong = top > top.max() - STRONG
    colours = (sound.levels[strong, FORMANTS] - top[strong, None]).clip(-45)
    bursts = [end - start for start, end in runs_in(_sounding(sound))]
    return (
        abs(colours - np.median(colours, axis=0)).mean() < ONE_COLOUR
        or (len(bursts) <= MOST_BURSTS and max(bursts, default=0) <= BURST)
        or np.mean(sound.pitches[strong] > 0) < 0.25
    )


class Cut(NamedTuple):
    words: Utterance
    company: list[Utterance]
    runs_on: bool  # the company ran into the words or on from them, as a sentence's words do


def without_company(sound: Utterance) -> Iterator[Cut]:
    """What is left if the most wordless sound is cut from its start, from its end, or both."""
    if sound.length < ROOM_FOR_TWO:
        return
    end = len(sound)
    gaps = [(a, b) for a, b in runs_in(~_sounding(sound)) if b - a >= GAP and a > 0 and b < end]
    gaps = [(a, b) for a, b in gaps if not _is_within_a_word(sound, a, b)]
    # Each piece keeps the quieter side of the gap, in which its words may begin or end softly.
    cuts = [(a + b) // 2 for a, b in gaps]
    brief = [(a + b) // 2 for a, b in gaps if b - a <= BETWEEN_WORDS]
    first = [0, *takewhile(lambda cut: is_wordless(sound.within(0, cut)), cuts)][-2:]
    last = [end, *takewhile(lambda cut: is_wordless(sound.within(cut, end)), cuts[::-1])][-1]
    # The first sound of a command may pass for company, so the cut before it is tried too.
    for span in dict.fromkeys([(first[-1], end), (0, last), (first[0], end), (first[-1], last)]):
        if span != (0, end) and sound.loud[slice(*span)].sum() >= SHORTEST_WORD:
            words = sound.within(*span)
            if words.peak > sound.peak - STRONG and _is_unbroken(words):
                goes_on = span[1] in brief and _is_more_speech(sound.within(span[1], end), words)
                company = [sound.within(a, b) for a, b in ((0, span[0]), (span[1], end)) if a < b]
                yield Cut(words, company, span[0] in brief or goes_on)


def _is_within_a_word(sound: Utterance, start: int, end: int) -> bool:
    """Whether a gap has only a consonant beyond it, as after the "s" of "score"."""
    voiced = sound.loud & (sound.pitches > 0)
    sides = slice(start), slice(end, None)
    is_consonant = (sound.loud[x].sum() <= BURST and voiced[x].sum() < SCRAP for x in sides)
    return end - start < CLOSURE and any(is_consonant)


def _is_more_speech(rest: Utterance, words: Utterance) -> bool:
    """The "your chair in" of "push your chair in" is as short and choppy as a stammer."""
    is_same_voice = rest.pitch and 1 / ONE_VOICE < words.pitch / rest.pitch < ONE_VOICE
    return bool(is_same_voice) and not is_giggle(rest)


def may_have_lost_words(whole: Utterance, kept: Utterance) -> bool:
    """A loud room breaks up "it's not time to", until that passes for a cough or a stammer."""

    def voiced_in(sound: Utterance) -> int:
        return int(np.sum(sound.loud & (sound.pitches > 0) & (sound.pitches <= highest)))

    highest = SQUEALS * kept.pitch or np.inf
    return whole.clearance < LOUD_ROOM and voiced_in(whole) - voiced_in(kept) >= SCRAP


def own_voice_beside(sound: Utterance, words: slice) -> int:
    """How many frames on either side of some words are about as loud as they are, and as high."""
    is_beside = sound.loud & (sound.voice > sound.peak - BESIDE)
    is_beside[: max(0, words.start - NEARBY)] = is_beside[words.stop + NEARBY :] = False
    is_beside[words] = False
    if not is_beside.any():
        return 0
    pitches = sound.pitches
    own = pitches[words][sound.vowels[words] & (pitches[words] > 0)]
    ratios = pitches[is_beside] / np.median(own) if len(own) else 0
    return int(np.sum((ratios > 1 / SQUEALS) & (ratios < SQUEALS)))


def out_of_talk(sound: Utterance) -> tuple[Utterance, bool] | None:
    """The stretch around the loudest moment, if the room's talk has run on into it or after it.

    With it comes whether what was cut off may have been the same voice: "it's not time to".
    """
    if not (sound.talk.swings and sound.stands_clear):
        return None
    is_theirs = ~_has_another_pitch(sound) | (sound.voice > sound.peak - LOUDEST)
    strong = np.flatnonzero(is_theirs & (sound.voice > sound.peak - VOWELS))
    stretches = np.split(strong, np.flatnonzero(np.diff(strong) > PAUSE) + 1)
    main = max(stretches, key=lambda frames: np.sum(sound.voice[frames] > sound.peak - LOUDEST))
    start, end = max(0, main[0] - SOFT_START), min(len(sound), main[-1] + SOFT_END)
    if max(start, len(sound) - end) < SOFT_END or not sound.loud[start:end].any():
        return None
    own = is_theirs & sound.loud & (sound.voice > sound.peak - STRONG)
    beside = own[max(0, start - NEARBY) : start].sum() + own[end : end + NEARBY].sum()
    return sound.within(start, end), bool(beside >= SYLLABLE // 2)


def _has_another_pitch(sound: Utterance) -> Marks:
    """For each frame, whether its pitch is far from that of the loudest."""
    pitches = sound.pitches
    loudest = pitches[(pitches > 0) & (sound.voice > sound.peak - LOUDEST)]
    if not len(loudest):
        return np.zeros(len(sound), bool)
    ratios = pitches / np.median(loudest)
    is_far: Marks = (ratios > ONE_VOICE) | ((pitches > 0) & (ratios < 1 / ONE_VOICE))
    return is_far


def _is_unbroken(sound: Utterance) -> bool:
    """A long pause inside it shows that the cut was made in the wrong place."""
    return bool(np.diff(np.flatnonzero(sound.loud)).max() < PAUSE)


def _sounding(sound: Utterance) -> Marks:
    top = sound.levels.max(axis=1)
    sounding: Marks = sound.loud & (top > top.max() - DIP)
    return sounding
