"""When the game listens: always, in turns, after a tap, after its name, or never."""

import pytest

from tests.speech.hearing.clips import DONKEY, DRAGON
from tests.speech.hearing.room import Room
from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation


def test_taking_turns_is_deaf_until_the_game_has_finished(model_path):
    room = Room(model_path, "turns")
    assert room.hear("roll", 1, narration=True, echo=0) == []
    assert room.hear(2, "roll", 2) == ["opened", "act roll"]


def test_a_tap_opens_the_microphone_for_one_command(model_path):
    room = Room(model_path, "tap")
    assert room.hear("roll", 1) == []
    room.modes.tap()
    assert room.news == ["opened"]
    assert room.hear(0.5, "roll", 1.5, "push", 1) == ["act roll"]


def test_an_unused_tap_closes_and_a_misheard_one_is_helped(model_path):
    room = Room(model_path, "tap")
    room.modes.tap()
    assert room.hear(10) == ["closed"]
    room.modes.tap()
    assert room.hear(0.5, "banana-pancakes", 2) == ["missed None"]


def test_the_wake_word_works_alone_or_before_a_command(model_path):
    room = Room(model_path, "wake")
    assert room.hear(0.5, "roll", 1.5) == []
    assert room.hear("hey-game", 0.2, "roll", 1.5) == ["act roll"]
    assert room.hear("hey-game", 2, "push", 1) == ["opened", "act push"]


def test_a_question_is_answered_without_a_second_wake_word(model_path):
    room = Room(model_path, "wake")
    room.modes.listen_for(Expectation(grammar_for("common", "dragon", "question"), question=1))
    assert room.hear(1.5, "yes", 1) == ["opened", "act yes"]


def test_a_second_thought_is_heard_over_the_reply_and_needs_no_second_tap(model_path):
    room = Room(model_path, "tap")
    room.modes.listen_for(DONKEY)
    room.hear(4, narration=True, echo=0.5)
    room.modes.tap()
    heard = room.hear(0.5, "build", 0.7, "with-the-joker", 2, narration=True, echo=0.5)
    assert heard == ["act joker build"]


def test_taking_turns_waits_for_the_end_of_a_move_since_it_is_deaf_to_the_rest(model_path):
    room = Room(model_path, "turns")
    assert room.hear(0.5, "roll", 0.8) == []
    assert room.hear(1) == ["act roll"]


def test_only_a_new_question_opens_the_microphone(model_path):
    room = Room(model_path, "tap")
    room.modes.listen_for(Expectation(grammar_for("common", "question")))
    assert room.hear(1.5, "yes", 1) == []
    room.modes.listen_for(Expectation(grammar_for("common", "question"), question=7))
    assert room.hear(1.5, "yes", 1) == ["opened", "act yes"]


@pytest.mark.parametrize(("is_alone", "news"), [(True, ["missed None"]), (False, [])])
def test_a_lone_player_who_speaks_after_a_prompt_is_never_ignored(model_path, is_alone, news):
    room = Room(model_path)
    room.modes.listen_for(Expectation(DRAGON.grammar, is_alone=is_alone))
    room.hear(2, narration=True, echo=0)
    assert room.hear(1, "banana-pancakes", 2) == news
    assert room.hear(0.5, "where-did-you-put-my-glasses", 2) == []


def test_off_hears_nothing_even_after_a_tap(model_path):
    room = Room(model_path, "off")
    room.modes.tap()
    assert room.news == []
    assert room.hear("roll", 1) == []
