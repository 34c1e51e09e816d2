"""A move that the player takes back in the same breath is not made."""

from dataclasses import replace

import numpy as np
import pytest

from tests.speech.hearing.clips import (
    CHOOSING,
    DONKEY,
    ROLLING,
    answers,
    hiss,
    part_of,
    sound,
)
from tests.speech.hearing.room import Room
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.breath import BreathSoFar
from voicegame.speech.hearing.echo import Echo
from voicegame.speech.hearing.guesses import Guesses
from voicegame.speech.hearing.joining import Joining
from voicegame.speech.hearing.retractions import move_at_stake, take_in
from voicegame.speech.hearing.voice_print import VoicePrint

UNMADE = "asked about, or said to be unclear"


def outcome(listener, expectation, samples):
    listener.listen_for(expectation)
    [(done, command)] = answers(listener, samples)
    return command if done == "act" else UNMADE


@pytest.mark.parametrize("words", ["wait", "hang-on", "not-yet", "cancel", "later", "stop"])
def test_a_word_after_a_move_takes_it_back(listener, words):
    assert outcome(listener, ROLLING, sound("roll", 0.6, words)) in (UNMADE, "pause")


@pytest.mark.parametrize("parts", [("push", 0.6, "no"), ("pass", 0.6, "not-yet")])
def test_to_take_back_a_push_or_a_pass_does_not_make_the_other(listener, parts):
    assert outcome(listener, replace(CHOOSING, yes_is_a_move=True), sound(*parts)) == UNMADE


@pytest.mark.parametrize("words", ["please", "roll"])
def test_other_words_leave_the_move_as_it_is(listener, words):
    assert outcome(listener, ROLLING, sound("roll", 0.6, words)) == "roll"


def test_in_a_loud_room_any_other_word_from_the_player_puts_the_move_in_doubt(listener):
    assert outcome(listener, DONKEY, hiss(sound(2, "build", 2), 0.02)) == "build"
    with_a_word = np.concatenate([sound(2, "build", 0.6), sound("please", 2) / 2.5])
    assert outcome(listener, DONKEY, hiss(with_a_word, 0.02)) == UNMADE


def after(text, command, *later):
    """The hearing of a breath whose move was retracted, after each joined hearing in turn."""
    move = Hearing("act", text, command)
    breath = BreathSoFar(part_of(sound("build")), DONKEY, move, 0, 50, retracted=move)
    for joined, plain in later:
        take_in(Hearing(*joined), plain, breath)
    return breath


@pytest.mark.parametrize(
    ("joined", "done"),
    [
        (("act", "discard plum away", "discard plum"), ("ask", "discard plum")),
        (("act", "discard pear", "discard pear"), ("ask", "discard pear")),
        (("ask", "louder", "louder"), ("ask", "discard plum")),
        (("act", "discard plum no the pear", "discard pear"), ("act", "discard pear")),
        (("act", "discard plum oops the pear", "discard pear"), ("act", "discard pear")),
        (("act", "discard plum no score", "score"), ("act", "score")),
    ],
)
def test_only_a_correction_is_obeyed_after_a_retraction(joined, done):
    hearing = after("discard plum", "discard plum", (joined, None)).hearing
    assert (hearing.outcome, hearing.command) == done


def test_a_retracted_move_is_asked_about_in_words_that_cannot_have_been_learnt():
    breath = after("billed", "build", (("act", "billed", "build"), None))
    assert breath.hearing == Hearing("ask", "build", "build")


@pytest.mark.parametrize(("was_retracted", "refused"), [(True, None), (False, "roll")])
def test_a_no_after_a_retraction_does_not_count_against_the_next_try(was_retracted, refused):
    guesses, voice = Guesses(), VoicePrint(-20, 200)
    guesses.note(Hearing("ask", "roll", "roll"), voice, 0, was_retracted)
    guesses.note(Hearing("act", "no", "no"), voice, 200)
    assert guesses.refused(400) == refused


def test_an_earlier_correction_does_not_make_a_retraction_into_one():
    joined = ("act", "discard pear no the plum", "discard plum")
    breath = after("discard pear no the orange", "discard orange", (joined, None))
    assert breath.hearing.outcome == "ask"


def test_a_move_that_is_said_afresh_is_no_longer_in_doubt():
    again, polite = ("act", "build", "build"), ("act", "build please", "build")
    assert after("build", "build", (again, "build"), (polite, None)).hearing == Hearing(*polite)


def test_a_second_retraction_is_listened_for_too():
    breath = after("build", "build", (("ignore", "build no"), None))
    assert move_at_stake(part_of(sound("no")), breath).command == "build"


def test_a_refusal_that_was_guessed_at_as_the_move_is_not_that_move_said_twice():
    part, roll = part_of(sound("roll")), Hearing("act", "roll", "roll")
    breath = BreathSoFar(part, ROLLING, Hearing("ask", "don't", "roll"), 0, 50)
    assert (
        Joining(breath, part, roll, Hearing("ignore", "don't roll"), 90).hearing().outcome == "ask"
    )


@pytest.mark.parametrize("words", ["no", "sorry"])
def test_a_correction_over_the_reply_is_not_taken_for_the_games_own_voice(
    model_path, monkeypatch, words
):
    """The likeness is faked, since a voice rises and falls with the game's only by chance."""
    room = Room(model_path)
    room.modes.listen_for(DONKEY)
    room.hear(4, narration=True, echo=0.5)
    moved = room.hear(0.5, "remove-the-pear", 0.5, narration=True, echo=0.5)
    assert moved == ["act remove pear"]
    monkeypatch.setattr(Echo, "likeness", lambda *_: 0.7)
    later = room.hear(words, 0.5, "the-orange", 2, narration=True, echo=0.5, so_far=moved)
    assert later == ["act remove orange"]
