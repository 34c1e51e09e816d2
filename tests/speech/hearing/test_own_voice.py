"""The game hears a player over its own voice, and never obeys itself."""

import pytest

from tests.speech.hearing.clips import DONKEY, DRAGON
from tests.speech.hearing.room import NARRATION, Room
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.echo import Echo
from voicegame.speech.hearing.own_voice import OwnVoice


def test_the_game_does_not_obey_itself_even_when_it_is_turned_up(model_path):
    room = Room(model_path)
    assert room.hear(9, narration=True, echo=0.5) == []
    assert not room.was_ducked
    assert room.hear(9, narration=True, echo=2) == []


def test_stop_is_heard_soon_after_headphones_are_pulled_out(model_path):
    room = Room(model_path)
    room.hear(4, narration=True, echo=0)
    assert room.hear(2.5, "stop", 2, narration=True, echo=0.3) == ["act stop"]


@pytest.mark.parametrize("echo", [0.1, 1])
@pytest.mark.parametrize("seconds", [4, 5.3])
def test_the_game_does_not_obey_itself_when_headphones_are_pulled_out(model_path, seconds, echo):
    room = Room(model_path)
    room.hear(seconds, narration=True, echo=0)
    assert room.hear(8, narration=True, echo=echo) == []
    assert room.hear(5, "stop", 1, narration=True, echo=echo) == ["act stop"]


def test_a_doubtful_stop_is_still_obeyed_when_the_game_is_silent(model_path):
    """A screen reader may be speaking. This clip is first heard as "start"."""
    assert Room(model_path).hear(3, "stop", 2) == ["act stop"]


@pytest.mark.parametrize("expectation", [DONKEY, DRAGON], ids=["donkey", "dragon"])
@pytest.mark.parametrize("echo", [0, 1])
def test_a_doubtful_stop_is_heard_over_narration_in_each_game(model_path, expectation, echo):
    """A small change to Vosk's lists can lose it."""
    room = Room(model_path)
    room.modes.listen_for(expectation)
    for wait in (5, 2.3, 2.7):
        assert room.hear(wait, "stop", 1.5, narration=True, echo=echo) == ["act stop"]


def test_a_player_can_speak_over_the_game_which_lowers_its_voice(model_path):
    room = Room(model_path)
    assert room.hear(5, "stop", 1.5, "push", 1, narration=True) == ["act stop", "act push"]
    assert room.was_ducked
    assert not room.ducked


def test_with_headphones_the_game_is_not_lowered(model_path):
    room = Room(model_path)
    assert room.hear(3, "roll", 1, narration=True, echo=0) == ["act roll"]
    assert not room.was_ducked


@pytest.mark.parametrize(
    ("words", "is_held", "likeness", "is_kept"),
    [
        ("no pass", True, 0.5, True),
        ("no", True, 0.7, True),
        ("no pass", True, 0.9, False),
        ("no pass", False, 0.5, False),
        ("the orange", True, 0.7, True),
        ("say push", True, 0.5, False),
    ],
)
def test_a_second_thought_is_not_lightly_taken_for_the_games_own_voice(
    monkeypatch, words, is_held, likeness, is_kept
):
    """The likeness is faked, since a voice rises and falls with the game's only by chance."""
    monkeypatch.setattr(Echo, "likeness", lambda *_: likeness)
    own_voice, heard = OwnVoice(), Hearing("ignore", words)
    own_voice.narrating(NARRATION)
    assert (own_voice.screen(heard, 50, DRAGON.grammar, is_held, True) == heard) is is_kept
    assert not (is_kept and own_voice.is_certain(50, is_held))


@pytest.mark.parametrize(("is_awaited", "is_kept"), [(True, True), (False, False)])
def test_the_games_own_word_may_be_a_correction_only_after_a_retraction(
    monkeypatch, is_awaited, is_kept
):
    monkeypatch.setattr(Echo, "likeness", lambda *_: 0.6)
    own_voice, heard = OwnVoice(), Hearing("act", "push", "push")
    own_voice.narrating(NARRATION)
    assert (own_voice.screen(heard, 50, DRAGON.grammar, True, True, is_awaited) == heard) is is_kept


@pytest.mark.parametrize(("words", "is_kept"), [("not yet", True), ("no", True), ("pear", False)])
def test_a_retraction_is_kept_while_the_echo_is_out_of_hand(monkeypatch, words, is_kept):
    monkeypatch.setattr(Echo, "garbled", lambda *_: True)
    own_voice, heard = OwnVoice(), Hearing("ignore", words)
    own_voice.narrating("Now it is Mia's turn.")
    assert (own_voice.screen(heard, 50, DRAGON.grammar, True, True) == heard) is is_kept
