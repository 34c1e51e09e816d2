"""Each check can fail, and each step does what it says. Speech is heard by real Vosk."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

from voicegame.language.hearing import Hearing, TakenBack
from voicegame.scripting.equipment import Equipment
from voicegame.scripting.speech_steps import SpeechSteps
from voicegame.scripting.suite import run_script

CLIPS = Path(__file__).parents[2] / "audio" / "clips"
ROLL = f"clip: {CLIPS / 'slt-roll-the-dice.flac'}"
DRAGON = "game: dragon\nplayers: Ada, bot\nseed: 13\n"
DONKEY = "game: donkey\nplayers: Ada, Ben\nseed: 1\n"


@pytest.mark.parametrize(
    ("true", "false", "found"),
    [
        ("move: roll", "move: push", "Found: Ada | roll"),
        ("move: 2 | roll", "move: Ada | push", "Found: Ada | roll"),
        ("command: roll", "command: score", "Found: roll"),
        ("turn: ADA", "turn: 2", "Found: Ada"),
        ("not winner:", "winner: Ada", "Found: nothing"),
        ("seats: Ada, bot", "seats: Ada, person", "Found: Ada, "),
        ("sound: die", "sound: win", "Found: die"),
        ("not question:", "question:", "Found: nothing"),
        (r"pattern: ROLLED \d", r"pattern: rolled \D", "Heard: roll"),
        ("hears: Ada | rolled", "not hears: 2 | rolled", "Heard: roll"),
        ("not silent:", "silent:", "not silent"),
    ],
)
def test_a_check_tells_true_from_false(play, true, false, found):
    result = play(f"{DRAGON}setting: story = off\ntype: roll\n{true}\n{false}")
    assert "line 8" in result.failure[0] and found in result.report and not result.is_error


def test_a_misspelt_player_cannot_make_a_check_pass(play):
    assert "Adam is not at the table" in play(f"{DRAGON}not turn: Adam").report


def test_an_open_hand_is_heard_by_the_whole_table(play):
    steps = "type: ready\ntype: hand\nhears: Ada | two pears\nnot hears: Ben | two pears"
    assert not play(f"{DONKEY}setting: hands = private\n{steps}").failure
    assert "line 9" in play(f"{DONKEY}setting: hands = open\n{steps}").report


def test_house_rules_reach_the_game_that_the_lobby_starts(play):
    steps = (
        "type: donkey\ntype: no\ntype: Ada, Ben, bot\nseats: Ada, Ben, bot\nexpect: short bridge"
    )
    assert not play(f"house: Short Bridge\n{steps}").failure and play(steps).failure


def test_a_hearing_that_is_taken_back_is_neither_logged_nor_checked(play, monkeypatch):
    """The listener is scripted here, since no clip is sure to be taken back by every model."""

    def speak(steps, *_):
        steps._driver.heard(Hearing("act", "roll", "roll", is_provisional=True))
        steps._driver.heard(TakenBack())
        steps._driver.heard(Hearing("act", "rules", "rules", is_provisional=True))

    monkeypatch.setattr(SpeechSteps, "speak", speak)
    result = play(f"{DRAGON}{ROLL}\nnot move:\nnot command: roll\ncommand: rules\nnot sound: die")
    assert not result.failure


def test_a_wait_brings_reminders_in_their_time(play):
    assert not play(f"{DRAGON}wait: 5\nsilent:\nwait: 600\npattern: (roll.*){{2}}").failure


def test_a_relaunch_keeps_the_home_folder_unless_it_is_fresh(play):
    again = "type: zib zab means roll\ntype: quit\nrelaunch: {}\ngame: dragon\ntype: zib zab\nmove:"
    assert not play(DRAGON + again.format("")).failure
    assert "line 10" in play(DRAGON + again.format("fresh")).report


@pytest.mark.linux
def test_noise_reaches_the_listener(play):
    assert not play(
        f"{DRAGON}noise: -3\n{ROLL}\nnot move:\nnoise: -60\nwait: 9\n{ROLL}\nmove:"
    ).failure


@pytest.mark.linux
def test_an_interruption_is_spoken_over_real_narration(play):
    """While the game speaks, it hears in one listening mode and is deaf in another."""
    steps = f"type: rules\ninterrupt: 3\n{ROLL}\nmove: roll"
    assert not play(DRAGON + steps).failure
    assert "line 9" in play(f"{DRAGON}setting: listening = turns\n{steps}").report
    assert (
        "nothing to interrupt" in play(f"{DRAGON}type: turn\ninterrupt: 60\n{ROLL}\nmove:").report
    )


def test_tap_to_talk_needs_its_key(play):
    steps = f"{ROLL}\nnot move:\nkey: f2\n{ROLL}\nmove: roll"
    assert not play(f"{DRAGON}setting: listening = tap\n{steps}").failure


def test_a_silent_clip_gets_a_warning(play, tmp_path):
    soundfile.write(tmp_path / "hush.wav", np.zeros(800), 16_000)
    result = play(f"{DRAGON}clip: hush.wav\nsilent:")
    assert not result.failure and "hush.wav holds only silence" in result.warnings[0]


RACE = "game: dragon\nplayers: Ada, Ben\n"
THIRD_FORMAT = [
    (RACE + "rolls: 2, 7\nsilent:", "line 4: this game has no roll of 7. The choices are 1,"),
    (DONKEY + "type: ready\nrolls: 2\nnot silent:", "line 6: this game has no roll of 2."),
    ("rolls: 9\ntype: dragon\ntype: no\ntype: 1\ntype: Ada, bot\nturn: 1", "line 2: this game"),
    (DONKEY + "hand: Ada | jokre\nsilent:", "line 5: this game has no card called jokre. Did you"),
    (DONKEY + "hand: Eve | joker\nsilent:", "line 5: Eve is not at the table"),
    (DONKEY + "hand: 1 | repair repair\nhand: 2 | repair repair\nsilent:", "line 6: these cards"),
    (DONKEY + f"hand: 1 | {'bridge ' * 7}\nsilent:", "line 5: these cards cannot be dealt"),
    (DONKEY + "not place: Ada | home", "line 5: this game has no place called home."),
    (RACE + "not place: Ada | iceburg 2", "Did you mean iceberg 2?"),
    (RACE + "not place: Ada | third", "no place called third"),
    (RACE + "key: f11\nsilent:", "line 4: nothing is done by the key f11."),
    (RACE + "score: Ada | 1", 'the check "score: Ada | 1" failed.\nFound: 0'),
    (RACE + "rolls: 5\ntype: roll\nplace: Ada | home", "safe, 15 from home"),
]


@pytest.mark.parametrize(("text", "told"), THIRD_FORMAT, ids=range(len(THIRD_FORMAT)))
def test_luck_scores_and_places_that_are_wrong_are_named(play, text, told):
    result = play(text, 3)
    assert result.failure and told in result.report


def test_an_undo_gives_a_fixed_roll_back_and_a_nested_egg_scores(play):
    steps = "type: roll\ntype: undo\ntype: roll\nplace: Ada | 19 from home\nscore: Ada | 0\n"
    steps += "type: roll\n" * 4 + "score: Ada | 1\nwinner: Ada\nnot winner: Ben"
    assert not play(f"{RACE}rule: die = 12\nrolls: 1, 5, 12, 5, 12\n{steps}", 3).failure


def test_a_check_is_not_met_by_another_players_move_or_part_of_the_table(play):
    steps = "rule: pushes = 1\nrolls: 2, 5\ntype: roll\ntype: push\n"
    checks = "move: push\nmove: 2 | roll\nnot move: roll\nnot move: Ada | roll\nnot seats: Ada"
    assert not play(DRAGON + steps + checks, 3).failure


@pytest.mark.parametrize(
    ("clip", "gain", "why"),
    [
        ("slt-roll", 0.001, "too quiet"),
        ("rms-we-could-have-a-roll-with-our-soup-later", 1, "taken for talk"),
    ],
)
def test_a_failure_says_why_a_spoken_step_gave_nothing(play, tmp_path, clip, gain, why):
    samples, rate = soundfile.read(CLIPS / f"{clip}.flac")
    soundfile.write(tmp_path / "clip.wav", samples * gain, rate)
    assert why in play("game: dragon\nclip: clip.wav\nmove:").report


def test_a_clap_presses_the_switch_even_where_steps_are_typed():
    with Equipment(None, is_typed=True) as equipment:
        assert not run_script(CLIPS.parent / "any-sound.txt", equipment).failure
