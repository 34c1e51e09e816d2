"""A move that the player takes back in the same breath is not made."""

from dataclasses import replace

import numpy as np
import pytest

from tests.speech.hearing.test_homes import ROLLING
from tests.speech.hearing.test_listener import DONKEY, answers, hiss, sound
from tests.speech.hearing.test_modes import Room
from tests.speech.hearing.test_sayings import CHOOSING, part_of
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.breath import BreathSoFar
from voicegame.speech.hearing.echo import Echo
from voicegame.speech.hearing.joining import Joining
from voicegame.speech.hearing.retractions import after_a_retraction


def obeyed(listener, expectation, samples):
    listener.listen_for(expectation)
    return [command for outcome, command in answers(listener, samples) if outcome == "act"]


@pytest.mark.parametrize("words", ["wait", "hang-on", "not-yet", "cancel", "later", "stop"])
def test_a_word_after_a_move_takes_it_back(listener, words):
    assert obeyed(listener, ROLLING, sound("roll", 0.6, words)) == []


@pytest.mark.parametrize("parts", [("push", 0.6, "no"), ("pass", 0.6, "not-yet")])
def test_to_take_back_a_push_or_a_pass_does_not_make_the_other(listener, parts):
    assert obeyed(listener, replace(CHOOSING, yes_is_a_move=True), sound(*parts)) == []


@pytest.mark.parametrize("words", ["please", "roll"])
def test_other_words_leave_the_move_as_it_is(listener, words):
    assert obeyed(listener, ROLLING, sound("roll", 0.6, words)) == ["roll"]


def test_in_a_loud_room_any_other_word_from_the_player_puts_the_move_in_doubt(listener):
    assert obeyed(listener, DONKEY, hiss(sound(2, "build", 2), 0.02)) == ["build"]
    with_a_word = np.concatenate([sound(2, "build", 0.6), sound("please", 2) / 2.5])
    assert obeyed(listener, DONKEY, hiss(with_a_word, 0.02)) == []


@pytest.mark.parametrize(
    ("text", "command", "done"),
    [
        ("discard plum away", "discard plum", ("ask", "discard plum")),
        ("discard pear", "discard pear", ("ask", "discard plum")),
        ("discard plum no the pear", "discard pear", ("act", "discard pear")),
        ("discard plum no score", "score", ("act", "score")),
    ],
)
def test_only_a_correction_makes_a_move_after_a_retraction(text, command, done):
    move = Hearing("act", "discard plum", "discard plum")
    breath = BreathSoFar(part_of(sound("build")), DONKEY, move, 0, 50, retracted=move)
    hearing = after_a_retraction(Hearing("act", text, command), None, breath)
    assert (hearing.outcome, hearing.command) == done
    said_afresh = after_a_retraction(Hearing("act", text, command), command, breath)
    assert (said_afresh.outcome, said_afresh.command) == ("act", command)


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
