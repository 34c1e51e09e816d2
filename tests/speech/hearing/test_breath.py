"""What more sound does to a command that has just been heard."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from tests.speech.hearing.clips import DONKEY, DRAGON, hiss, sound
from tests.speech.hearing.evidence import in_game
from voicegame.language.hearing import Hearing, Stands
from voicegame.speech.hearing.background import Background
from voicegame.speech.hearing.breath import BreathSoFar
from voicegame.speech.hearing.joining import Joining
from voicegame.speech.hearing.speakers import Speakers
from voicegame.speech.samples import RATE


def voice(peak=-20, pitch=120, length=60, talk=None):
    """`talk` is the level of a television."""
    room = SimpleNamespace(swings=True, level=talk) if talk else Background().talk
    return SimpleNamespace(
        peak=peak, pitch=pitch, length=length, talk=room, clearance=40, stands_clear=True
    )


@pytest.mark.parametrize(
    ("peak", "words", "outcome"),
    [(-26, "who are there", "act"), (-23, "is too risky", "ask"), (-26, "no", "missed")],
)
def test_a_television_that_runs_on_from_a_move_does_not_take_it_back(peak, words, outcome):
    move = Hearing("act", "discard all", "discard all")
    breath = BreathSoFar(voice(talk=-31), in_game("discard all"), move, 0, 60)
    whole = replace(move, outcome="ask") if outcome != "missed" else Hearing("ignore", words)
    joined = Joining(breath, voice(peak, talk=-31), Hearing("ignore", words), whole, 20).hearing()
    assert joined.outcome == outcome


@pytest.mark.parametrize(("yes", "stands"), [("i will", False), ("yes", True), ("yep", True)])
def test_a_long_yes_that_runs_on_into_more_words_began_a_sentence(yes, stands):
    breath = BreathSoFar(voice(), in_game("yes", "no"), Hearing("act", yes, "yes"), 0, 60)
    rest, whole = Hearing("act", "my cards", "hand"), Hearing("ignore", f"{yes} them my cards")
    assert (Joining(breath, voice(), rest, whole, 20).hearing() is None) is stands


def test_a_tap_that_is_turned_on_does_not_hold_up_the_rest_of_the_reply(listener):
    listener.listen_for(DRAGON)
    heard = listener.hear(hiss(sound(3, "roll", 0.4), 0.0003), RATE)
    assert [(one.command, one.is_provisional) for one in heard] == [("roll", True)]
    splashes = np.resize(np.repeat([1, 0.3], RATE // 10), RATE * 12 // 10).astype(np.float32)
    assert Stands() in listener.hear(hiss(sound(1.2), 0.02) * splashes, RATE)


def test_a_whispered_second_thought_is_waited_for():
    breath = BreathSoFar(voice(), DRAGON, Hearing("act", "push", "push"), 0, 60)
    assert breath.waits_for(voice(peak=-30, pitch=0, length=50))


@pytest.mark.parametrize(("is_known", "is_chatter"), [(True, False), (False, True)])
def test_a_players_long_move_is_no_chatter_to_drown_the_yes_after_it(is_known, is_chatter):
    speakers, legal = Speakers(), in_game("build", "remove pear")
    if is_known:
        speakers.note(Hearing("act", "build", "build"), voice(pitch=300), 0, 60, legal)
    asked = Hearing("ask", "play minus one my pear", "remove pear")
    speakers.note(asked, voice(pitch=300, length=150), 500, 650, legal)
    moment = speakers.circumstances(voice(pitch=420), 900, legal, "just stopped")
    assert moment.is_amid_chatter is is_chatter


def test_a_no_in_another_pitch_keeps_the_breath_open_for_its_correction():
    low, high = (SimpleNamespace(peak=-20, pitch=pitch, length=60) for pitch in (120, 240))
    breath = BreathSoFar(low, DONKEY, Hearing("act", "build", "build"), 0, 60)
    whole = Hearing("ignore", "build no")
    assert Joining(breath, high, Hearing("ignore", "no"), whole, 50).hearing() == whole


@pytest.mark.parametrize(
    ("hearing", "waits"),
    [
        (Hearing("ignore", "what do my"), True),
        (Hearing("ask", "what do my", "hand"), False),
        (Hearing("ask", "discard the", "discard pear"), True),
    ],
)
def test_unfinished_words_are_waited_for_unless_they_may_be_a_whole_question(hearing, waits):
    breath = BreathSoFar(SimpleNamespace(), DONKEY, hearing, 0, 60)
    assert breath.is_unfinished is waits


@pytest.mark.parametrize(
    ("hearing", "pitch", "is_known"),
    [
        (Hearing("act", "fix it", "fix"), 120, True),
        (Hearing("act", "fix it", "fix"), 240, False),
        (Hearing("ask", "six", "fix"), 120, False),
        (Hearing("act", "score", "score"), 120, False),
    ],
)
def test_a_voice_that_has_moved_is_known_for_its_second_thought(hearing, pitch, is_known):
    first, more = (SimpleNamespace(peak=-20, pitch=hertz) for hertz in (120, pitch))
    breath = BreathSoFar(first, DONKEY, hearing, 0, 60)
    breath.tell(may_act=True)
    breath.take_back()
    assert breath.has_mover_in(more) is is_known


@pytest.mark.parametrize(
    ("first", "meant", "whole", "outcome"),
    [
        ("please go", "okay", "please don't push", "ask"),
        ("i didn't", "no", "i didn't push", "ask"),
        ("pass", "pass", "pass i won't push", "ask"),
        ("pass", "pass", "pass eye mean push", "act"),
    ],
)
def test_a_plain_last_word_does_not_make_a_move_of_a_refusal(first, meant, whole, outcome):
    voice = SimpleNamespace(peak=-20, pitch=120, length=60)
    breath = BreathSoFar(voice, DRAGON, Hearing("act", first, meant), 0, 60)
    last, doubted = Hearing("act", "push", "push"), Hearing("ask", whole, "push")
    assert Joining(breath, voice, last, doubted, 20).hearing().outcome == outcome


@pytest.mark.parametrize(("level", "outcome"), [(-20, "ask"), (-30, "act")])
def test_a_move_is_asked_about_if_words_as_loud_were_cut_from_before_it(level, outcome):
    start, end = (SimpleNamespace(peak=peak, pitch=120, length=60) for peak in (level, -20))
    breath = BreathSoFar(start, DRAGON, Hearing("ignore", "is it hard"), 0, 60)
    last, cut = Hearing("act", "roll", "roll"), Hearing("ask", "roll", "roll")
    assert Joining(breath, end, last, cut, 40).hearing().outcome == outcome


def test_a_correction_whose_last_move_is_lost_makes_no_move():
    sound = SimpleNamespace(peak=-20, pitch=120, length=60)
    breath = BreathSoFar(sound, DONKEY, Hearing("act", "fix it", "fix"), 0, 60)
    alone, whole = Hearing("ask", "build", "build"), Hearing("act", "fix it actually", "fix")
    assert Joining(breath, sound, alone, whole, 20).hearing().outcome == "missed"
