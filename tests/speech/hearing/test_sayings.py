"""The game learns how a player says a move. Their next try is the same clip, a little quicker."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from harness.table import Room
from tests.speech.hearing.clips import (
    CHOOSING,
    ROLLING_ALONE,
    cut_out,
    hiss,
    part_of,
    sound,
    squeal,
)
from tests.speech.hearing.evidence import decide, heard, in_game
from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.listener import standing
from voicegame.speech.hearing.sayings import Sayings
from voicegame.speech.samples import RATE, Microphone


def offer(expectation, move):
    grammar = grammar_for("common", "dragon", "question")
    return Expectation(grammar, expectation.expected | {"yes", "no"}, is_asking=True, offered=move)


def say(listener, expectation, clip, speed=1):
    listener.listen_for(expectation)
    samples = soxr.resample(sound(1, clip, 2.5), RATE * speed, RATE)
    return [(h.outcome, h.command) for h in standing(listener.hear(hiss(samples, 0.0005), RATE))]


def utterance(clip):
    return part_of(sound(clip))


def trimmed(samples):
    loud = np.flatnonzero(abs(samples) > abs(samples).max() / 10)
    return samples[loud[0] : loud[-1]]


def teach(listener, answer):
    """At twice its speed, "woll" is like nothing that Vosk knows."""
    listener.game_voice = "just stopped"
    assert say(listener, ROLLING_ALONE, "woll", 2) == [("ask", "roll")]
    assert say(listener, offer(ROLLING_ALONE, "roll"), answer) == [("act", answer)]


def test_a_mishearing_that_got_a_yes_is_obeyed_the_next_time(listener):
    teach(listener, "yes")
    assert say(listener, ROLLING_ALONE, "woll", 2.06) == [("act", "roll")]


def test_a_mishearing_that_got_a_no_teaches_nothing(listener):
    teach(listener, "no")
    assert ("act", "roll") not in say(listener, ROLLING_ALONE, "woll", 2.06)


@pytest.mark.parametrize("other", ["dont-roll", "six", "no", "ha-ha-ha"])
def test_other_words_in_that_voice_are_not_taken_for_the_move(listener, other):
    teach(listener, "yes")
    assert ("act", "roll") not in say(listener, ROLLING_ALONE, other, 2)


def test_a_move_that_is_not_legal_is_not_recalled(listener):
    teach(listener, "yes")
    assert "roll" not in [command for _, command in say(listener, CHOOSING, "woll", 2.06)]


@pytest.mark.parametrize(("expectation", "recalled"), [(ROLLING_ALONE, "yes"), (CHOOSING, None)])
def test_a_yes_is_not_recalled_where_it_may_be_another_move(expectation, recalled):
    yes, sayings, asked = utterance("yes"), Sayings(), offer(expectation, "push")
    sayings.note(Hearing("act", "yes", "yes"), yes, asked)
    assert sayings.recall(yes, asked)[0] == recalled


@pytest.mark.parametrize("lines", [["roll", "undo"], ["forget my words", "yes"]])
def test_a_typed_undo_or_forget_unlearns_how_a_move_was_said(listener, home, lines):
    teach(listener, "yes")
    room = Room(home).play("dragon")
    room.type(*lines)
    told = room.conversation.expectation
    rolling = replace(ROLLING_ALONE, undos=told.undos, forgettings=told.forgettings)
    assert ("act", "roll") not in say(listener, rolling, "woll", 2.06)


def test_a_move_that_is_undone_within_its_own_breath_is_not_learnt(listener):
    teach(listener, "yes")
    listener.listen_for(ROLLING_ALONE)
    samples = soxr.resample(sound(1, "woll", 1.2), RATE * 2.06, RATE)
    assert listener.hear(hiss(samples, 0.0005), RATE)[-1].is_provisional
    undone = replace(ROLLING_ALONE, undos=1)
    listener.listen_for(undone)
    listener.hear(hiss(sound(2), 0.0005), RATE)
    assert ("act", "roll") not in say(listener, undone, "woll", 2.06)


def test_a_mishearing_that_got_a_no_does_not_make_its_move_at_the_next_try(listener):
    assert say(listener, CHOOSING, "bush") == [("ask", "push")]
    assert say(listener, offer(CHOOSING, "push"), "no") == [("act", "no")]
    assert say(listener, CHOOSING, "bush", 1.04) == [("ask", "push")]


@pytest.mark.parametrize(
    ("words", "legal", "recalled", "outcome"),
    [
        ({"download": 0, "build": 2}, ["build", "fix"], "build", "act"),
        ({"banana": 0}, ["build", "fix"], "build", "ask"),
        ({"banana": 0}, ["discard pear"], "discard pear", "ask"),
        ({"banana": 0}, ["push", "pass", "yes"], "yes", "ask"),
    ],
)
def test_a_sound_alone_never_chooses_between_moves(words, legal, recalled, outcome):
    hearing = decide(heard(words, recalled=recalled), in_game(*legal))
    assert (hearing.outcome, hearing.command) == (outcome, recalled)


@pytest.mark.parametrize(
    ("before", "now", "clearance", "outcome"),
    [
        ("tough de plum out", "tough de plum out", 40, "act"),
        ("tough de plum out", "tough de pair out", 40, "ask"),
        ("tough de plum out", "tough de plum out", 15, "ask"),
        ("tough de out", "tough de out", 40, "ask"),
        ("tough de pear out", "tough de pear out", 40, "ask"),
        ("tough out", "tough out", 40, "ask"),
        ("don't de plum out", "don't de plum out", 40, "ignore"),
    ],
)
def test_a_sentence_that_got_a_yes_is_obeyed_if_misheard_just_so(before, now, clearance, outcome):
    evidence = heard({now: 0}, recalled="discard plum", heard_as=before)
    turn = in_game("discard plum", "discard pear")
    assert decide(replace(evidence, clearance=clearance), turn).outcome == outcome


@pytest.mark.parametrize("said", ["fix", "discard the plum", "score"])
def test_a_plain_command_is_not_overruled_by_an_earlier_sound(said):
    hearing = decide(heard({said: 0}, recalled="build"), in_game("build", "fix"))
    assert hearing.text == said
    assert hearing.command != "build"


@pytest.mark.parametrize(("answer", "recalled"), [("yes", "push"), ("no", None)])
def test_a_sentence_that_the_conversation_guessed_at_is_learnt_too(answer, recalled):
    sayings, sentence, asked = Sayings(), utterance("banana-pancakes"), offer(CHOOSING, "push")
    sayings.note(Hearing("missed", "banana pan"), sentence, CHOOSING)
    sayings.note(Hearing("missed", "fix"), utterance("six"), asked)
    sayings.note(Hearing("act", answer, answer), utterance(answer), asked)
    assert sayings.recall(sentence, CHOOSING)[0] == recalled
    assert sayings.recall(utterance("six"), CHOOSING)[0] is None


def test_a_sentence_with_another_word_put_into_it_is_not_just_as_before():
    said, sayings = sound("where-did-you-put-my-glasses"), Sayings()
    sayings.note(Hearing("act", "roll", "roll"), part_of(said), ROLLING_ALONE)
    refused = np.insert(said, len(said) // 2, trimmed(sound("six"))[: RATE // 5])
    assert sayings.recall(part_of(said), ROLLING_ALONE) == ("roll", True, "roll")
    assert not sayings.recall(part_of(refused), ROLLING_ALONE)[1]


@pytest.mark.parametrize(("clip", "recalled"), [("roll", "roll"), ("push", None), ("no", None)])
def test_a_saying_is_known_again_in_loud_noise(clip, recalled):
    def in_noise(word, after):
        samples = hiss(sound(after, word, 0.3), sound(word).std())
        return cut_out(Microphone().cut(samples, RATE).ravel())

    sayings = Sayings()
    sayings.note(Hearing("act", "roll", "roll"), in_noise("roll", 1.5), ROLLING_ALONE)
    assert sayings.recall(in_noise(clip, 2), ROLLING_ALONE)[:2] == (recalled, bool(recalled))


def test_a_long_squeal_does_not_make_a_deep_voice_pass_for_a_childs():
    word, both = part_of(sound("pass")), part_of(np.r_[sound("pass", 0.1), squeal()])
    assert np.median(both.voiced) > 3 * word.pitch
    assert both.pitch == pytest.approx(word.pitch, rel=0.2)
