"""What is remembered of a voice from one try to the next. No sound is needed."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.speech.hearing.clips import DONKEY, DRAGON
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.background import Background
from voicegame.speech.hearing.guesses import Guesses
from voicegame.speech.hearing.speakers import Speakers
from voicegame.speech.hearing.voice_print import VoicePrint


def test_a_no_to_a_guess_is_remembered_for_the_next_try():
    voice = SimpleNamespace(peak=-20, pitch=120, length=40, talk=Background().talk, clearance=40)
    voice.stands_clear, speakers = True, Speakers()

    def refused_after(outcome, command, frames=500):
        speakers.guesses.note(Hearing(outcome, command, command), VoicePrint.of(voice), 40)
        return speakers.circumstances(voice, frames, DONKEY, "just stopped").refused

    assert refused_after("ask", "fix") is None
    assert refused_after("act", "no") == refused_after("ask", "build") == "fix"
    assert refused_after("ask", "build", frames=2000) is None
    assert refused_after("act", "yes") is None


def test_a_guess_stays_open_for_its_voice_until_it_is_plainly_answered():
    guesses, child, man = Guesses(), VoicePrint(-20, 280), VoicePrint(-20, 110)
    guesses.note(Hearing("ask", "woe", "roll"), child, 0)
    guesses.note(Hearing("ask", "nest", "yes"), child, 300)
    assert [guesses.open_for(voice, 600) for voice in (child, man)] == ["roll", None]
    assert guesses.open_for(child, 2000) is None
    guesses.note(Hearing("act", "yes", "yes"), child, 600)
    assert (guesses.open_for(child, 700), guesses.confirmed_by(child)) == (None, {"roll"})


@pytest.mark.parametrize(("is_a_player", "is_trying"), [(True, True), (False, False)])
def test_a_players_second_try_may_be_long_and_higher_for_its_giggle(is_a_player, is_trying):
    def voice(pitch, length):
        room = {"talk": Background().talk, "clearance": 40, "stands_clear": True}
        return SimpleNamespace(peak=-20, pitch=pitch, length=length, **room)

    speakers, alone = Speakers(), replace(DRAGON, is_alone=True)
    if is_a_player:
        speakers.note(Hearing("act", "roll", "roll"), voice(195, 40), 0, 40, alone)
    speakers.note(Hearing("ignore", "for who show all"), voice(195, 340), 500, 840, alone)
    assert speakers.circumstances(voice(250, 340), 1100, alone, "silent").is_trying is is_trying
