"""A second try gets a reply, however unlike the first it is. No sound is needed."""

from types import SimpleNamespace

import pytest

from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.unanswered import Unanswered
from voicegame.speech.samples import frames_in

NOTHING, OBEYED = Hearing("ignore", "frog"), Hearing("act", "roll", "roll")


def voice(peak, *pitches, seconds=1):
    room = {"talk": SimpleNamespace(is_known=True), "stands_clear": True}
    length = frames_in(seconds)
    return SimpleNamespace(peak=peak, pitch=max(pitches), voiced=pitches, length=length, **room)


CHILD, TELEVISION = voice(-20, 250), voice(-32, 110)
GIGGLING = voice(-18, 250, 250, 420, 420, 420, seconds=3)


def gets_a_reply(before, sound, at, text="the bowl"):
    unanswered = Unanswered()
    for seconds, hearing, earlier in before:
        unanswered.note(hearing, earlier, frames_in(seconds))
    return unanswered.is_tried_again(sound, frames_in(at), text, Circumstances())


def test_a_second_try_may_have_a_giggle_in_it_and_a_television_before_it():
    before = [(2, NOTHING, TELEVISION), (4, NOTHING, CHILD), (6, NOTHING, TELEVISION)]
    assert gets_a_reply(before, GIGGLING, 7)
    assert not gets_a_reply(before, TELEVISION, 7)


@pytest.mark.parametrize(("at", "is_a_try"), [(4.3, False), (7, True), (25, False)])
def test_a_child_waits_a_moment_for_a_reply_and_soon_tries_again(at, is_a_try):
    assert gets_a_reply([(4, NOTHING, CHILD)], CHILD, at) is is_a_try


def test_one_of_two_people_who_are_talking_is_not_trying():
    assert not gets_a_reply([(2, NOTHING, voice(-21, 110)), (4, NOTHING, CHILD)], CHILD, 7)


def test_a_voice_that_talks_on_is_not_trying_until_it_has_been_obeyed():
    talk = [(seconds, NOTHING, CHILD) for seconds in (2, 5, 8)]
    assert not gets_a_reply(talk, CHILD, 11)
    assert gets_a_reply([*talk, (11, OBEYED, CHILD), (14, NOTHING, CHILD)], CHILD, 17)


def test_a_try_that_follows_a_reply_is_a_first_try():
    assert not gets_a_reply([(2, NOTHING, CHILD), (4, Hearing("missed", ""), CHILD)], CHILD, 7)


@pytest.mark.parametrize("text", ["ha ha ha", "see you on friday then"])
def test_a_laugh_or_a_strangers_telephone_call_is_no_try(text):
    assert not gets_a_reply([(4, NOTHING, CHILD)], CHILD, 7, text)
