"""A giggle alone makes no move and gets no question. The giggles are synthetic."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from tests.speech.hearing.clips import (
    DONKEY,
    DRAGON,
    ROLLING_ALONE,
    answers,
    hiss,
    part_of,
    sound,
)
from tests.speech.hearing.evidence import CHOICE, heard
from voicegame.language.hearing import Hearing, Stands
from voicegame.speech.hearing.cutting import without_company
from voicegame.speech.hearing.giggles import has_two_beats, is_giggle
from voicegame.speech.hearing.laughter import doubted_if_a_giggle, has_a_laughs_words
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.samples import RATE

WITH_A_JOKER = replace(DONKEY, expected=frozenset(["joker fruit", "build"]), is_alone=True)


def giggle(pulses, pitch):
    """Of the vowel in "hat", each a little lower and softer than the last."""
    times, parts = np.arange(RATE // 10) / RATE, []
    for number in range(pulses):
        own = pitch * 0.95**number
        phase = 2 * np.pi * np.cumsum(own * (1 - times)) / RATE
        wave = sum(np.sin(n * phase) / n * _resonance(n * own) for n in range(1, 13))
        wave *= np.hanning(len(times))
        parts += [wave * 0.06 * 0.9**number / wave.std(), sound(0.1)]
    return np.concatenate(parts).astype(np.float32)


def _resonance(hertz):
    formants = [(700, 150), (2200, 200), (3200, 300)]
    return sum(1 / (1 + ((hertz - peak) / width) ** 2) for peak, width in formants)


@pytest.mark.parametrize("expectation", [WITH_A_JOKER, ROLLING_ALONE], ids=["donkey", "dragon"])
@pytest.mark.parametrize("pitch", [390, 450, 500])
def test_giggles_get_no_reply(listener, expectation, pitch):
    listener.listen_for(expectation)
    parts = [part for pulses in (4, 5, 6) for part in (sound(2.5), giggle(pulses, pitch))]
    assert answers(listener, hiss(np.concatenate(parts), 0.0003)) == []


def test_a_fit_of_giggles_gets_no_reply_and_hides_no_move(listener):
    listener.listen_for(ROLLING_ALONE)
    fit = [part for _ in range(4) for part in (giggle(5, 450), sound(0.5))]
    samples = np.concatenate([sound(2), *fit, sound(2, "roll")])
    assert answers(listener, hiss(samples, 0.0003)) == [("act", "roll")]


@pytest.mark.parametrize("pause", [0.05, 0.4])
def test_a_command_after_a_giggle_is_obeyed(listener, pause):
    listener.listen_for(ROLLING_ALONE)
    samples = np.concatenate([sound(2), giggle(5, 450), sound(pause, "roll")])
    assert answers(listener, hiss(samples, 0.0003)) == [("act", "roll")]


def test_a_soft_word_beside_a_giggle_is_no_part_of_it():
    assert is_giggle(part_of(giggle(5, 450)))
    assert not is_giggle(part_of(np.concatenate([giggle(5, 450), sound("roll") / 5])))


@pytest.mark.parametrize("clip", ["whose-turn-is-it", "discard-the-orange", "high-build"])
def test_words_are_no_giggle(clip):
    assert not is_giggle(part_of(sound(clip)))


@pytest.mark.parametrize("pause", [0.15, 0.5])
@pytest.mark.parametrize("order", [1, -1], ids=["laugh first", "laugh last"])
def test_a_laugh_that_vosk_takes_for_words_does_not_hide_a_move(listener, pause, order):
    listener.listen_for(WITH_A_JOKER)
    parts = ["hee-hee-hee-hee", pause, "i-want-to-build-the-bridge"][::order]
    assert answers(listener, hiss(sound(2, *parts), 0.0003)) == [("act", "build")]


@pytest.mark.parametrize(
    "parts", [("hee-hee-hee-hee", 0.2, "dont-roll"), ("roll", 0.4, "ha-ha-ha", 0.5, "wait")]
)
def test_a_laugh_does_not_hide_a_refusal(listener, parts):
    listener.listen_for(ROLLING_ALONE)
    assert ("act", "roll") not in answers(listener, hiss(sound(2, *parts), 0.0003))


def test_endless_giggles_do_not_keep_a_move_from_standing(listener):
    listener.listen_for(ROLLING_ALONE)
    giggles = [part for _ in range(5) for part in (sound(0.5), giggle(5, 450))]
    heard = listener.hear(hiss(np.concatenate([sound(2, "roll"), *giggles]), 0.0003), RATE)
    assert Stands() in heard


def test_a_words_own_consonant_is_no_company():
    word = np.concatenate([hiss(sound(0.14), 0.04), sound(0.06), sound("build")[RATE // 20 :]])
    cough = np.concatenate([hiss(sound(0.3), 0.04), sound(0.06), sound("build")[RATE // 20 :]])
    assert not list(without_company(part_of(word)))
    assert list(without_company(part_of(cough)))


@pytest.mark.parametrize("speed", [0.96, 1, 1.04])
@pytest.mark.parametrize(
    ("clip", "move", "scene"),
    [("brief-push", "push", DRAGON), ("place-my-fruit-in", "play fruit", DONKEY)],
    ids=["a laugh's words", "a laugh's beat"],
)
def test_a_move_that_is_like_a_laugh_is_answered(listener, clip, move, scene, speed):
    listener.listen_for(replace(scene, expected=frozenset([move]), is_alone=True))
    samples = soxr.resample(sound(2, clip), RATE * speed, RATE)
    assert [command for _, command in answers(listener, hiss(samples, 0.001))] == [move]


def test_one_syllable_is_no_laugh():
    assert has_two_beats(part_of(sound("hee-hee-hee-hee")))
    assert not has_two_beats(part_of(sound("brief-push")))


def test_a_breathy_laugh_has_beats_too():
    puff = hiss(sound(0.2), 0.05)
    assert has_two_beats(part_of(np.concatenate([puff, sound(0.08), puff])))


@pytest.mark.parametrize(("text", "outcome"), [("the joker fruit", "ask"), ("go go go go", "act")])
def test_a_sentence_with_a_giggles_beat_makes_no_move_unasked(text, outcome):
    hearing = Hearing("act", text, "joker fruit")
    doubted = doubted_if_a_giggle(part_of(giggle(5, 450)), hearing, DONKEY.grammar)
    assert doubted.outcome == outcome


@pytest.mark.parametrize("expected", [None, frozenset(["8"])], ids=["no game", "a choice"])
@pytest.mark.parametrize(("behind", "is_a_laugh"), [(0.7, False), (2.5, True)])
def test_a_laugh_must_plainly_beat_a_wanted_answer(expected, behind, is_a_laugh):
    second = [Reading("ha ha", 0), Reading("eight", -behind)]
    look = replace(heard({"page": 0}), second=second)
    choice = replace(CHOICE, expected=expected)
    assert has_a_laughs_words(part_of(giggle(5, 450)), look, choice) == is_a_laugh
