"""Children in real homes: a television, giggles, stammers, young speech and too much noise."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from tests.speech.hearing.clips import (
    DONKEY,
    DRAGON,
    ROLLING,
    ROLLING_ALONE,
    answers,
    hiss,
    model_at,
    sound,
    squeal,
)
from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation, Hearing, Hindrance, Stands
from voicegame.speech.hearing.listener import hear_clip, standing
from voicegame.speech.hearing.masking import masked
from voicegame.speech.hearing.modes import Modes
from voicegame.speech.samples import RATE

ASKED = Expectation(grammar_for("common", "dragon", "question"), frozenset(["yes", "no"]))


def over_the_news(samples, under):
    """`under` is how many decibels quieter than the player the newsreader is."""
    news = np.resize(sound("news", 0.3), len(samples))
    return samples + news * (sound("roll").std() / news.std() * 10 ** (-under / 20))


def cough():
    return hiss(sound(0.3), 0.15) * np.linspace(1, 0, round(0.3 * RATE), dtype=np.float32)


def stammer():
    start = sound("build")[: RATE // 7]
    return np.concatenate([start, sound(0.15), start])


@pytest.mark.parametrize(("under", "at"), [(20, 2.2), (12, 3.1)])
def test_a_command_is_found_in_a_televisions_talk(listener, under, at):
    samples = over_the_news(sound(at, "discard-the-orange", 2.5, "build", 1), under)
    assert answers(listener, samples) == [("act", "discard orange"), ("act", "build")]


def test_a_command_that_the_television_runs_into_is_made(listener):
    listener.listen_for(ROLLING)
    assert answers(listener, over_the_news(sound(4.2, "roll", 2), 10)) == [("act", "roll")]


@pytest.mark.parametrize(("gain", "outcome"), [(1, "act"), (0.3, "ask")])
def test_a_joker_no_louder_than_the_television_is_not_spent_unasked(listener, gain, outcome):
    listener.listen_for(replace(DONKEY, expected=frozenset(["build", "joker", "joker build"])))
    samples = np.r_[sound(4.2), gain * sound("joker"), sound("build", 2)]
    assert answers(listener, over_the_news(samples, 15)) == [(outcome, "joker build")]


def test_a_short_verb_is_not_cut_off_as_company_to_leave_another_move(listener):
    listener.listen_for(replace(DONKEY, expected=frozenset(["discard plum", "remove plum"])))
    [(outcome, command)] = answers(listener, sound("toss-the-plum-out"))
    assert outcome == "ask" or command == "discard plum"


@pytest.mark.parametrize("remark", ["dont-roll", "did-you-just-roll", "we-could-have-a-roll"])
@pytest.mark.parametrize("at", [2.1, 3.2, 4.3])
def test_the_rest_of_a_known_players_remark_is_not_taken_for_the_television(listener, remark, at):
    listener.listen_for(ROLLING)
    heard = answers(listener, over_the_news(sound(4.2, "roll", at, remark, 2), 12))
    assert heard[0] == ("act", "roll")
    assert ("act", "roll") not in heard[1:]


def test_masking_turns_a_television_down_beside_the_player():
    mixed = over_the_news(sound(0.8, "discard-the-orange"), 12)

    def lead(samples):
        return samples[round(0.8 * RATE) :].std() / samples[: RATE // 2].std()

    assert lead(masked(mixed)) > 1.5 * lead(mixed)


def test_a_yes_that_the_television_runs_into_is_not_asked_about(listener):
    listener.listen_for(ASKED)
    assert answers(listener, over_the_news(sound(3.4, "yes", 2), 12)) == [("act", "yes")]


@pytest.mark.parametrize("level", [0.45, 0.6])
def test_noise_does_not_cut_a_remark_down_to_its_move(listener, level):
    listener.listen_for(ROLLING)
    samples = hiss(sound(3, "roll", 3, "did-you-just-roll", 2), level * sound("roll").std())
    assert answers(listener, samples)[-1] == ("ask", "roll")


def test_a_television_is_not_answered_and_the_reason_is_given(listener):
    heard = hear_clip(listener, sound("news", 2.5, "good-evening"), RATE)
    assert {(hearing.outcome, hearing.reason) for hearing in heard} == {("ignore", "talk")}


@pytest.mark.parametrize("line", ["whose-turn-is-it", "roll"])
def test_a_televisions_short_line_is_no_command_even_after_a_pause(listener, line):
    listener.listen_for(ROLLING)
    assert answers(listener, sound("news", 1, line)) == []


def test_a_move_that_follows_talk_after_a_long_pause_is_offered(listener):
    listener.listen_for(ROLLING)
    samples = sound(2, "roll", 3, "where-did-you-put-my-glasses", 1, "roll")
    assert answers(listener, hiss(samples, 0.0005)) == [("act", "roll"), ("ask", "roll")]


@pytest.mark.parametrize("times", [1, 2])
def test_a_strangers_move_that_follows_talk_is_not(listener, times):
    listener.listen_for(ROLLING)
    samples = sound(2, "where-did-you-put-my-glasses", *[0.9, "roll"] * times)
    assert answers(listener, hiss(samples, 0.0005)) == []


def test_a_distant_voice_does_not_keep_a_move_from_standing(listener):
    listener.listen_for(ROLLING)
    distant = soxr.resample(sound(*["whose-turn-is-it", 0.7] * 2), RATE * 1.5, RATE) / 5
    samples = np.concatenate([sound(2, "roll", 0.2), distant])
    assert Stands() in listener.hear(hiss(samples, 0.0005), RATE)


def test_a_lost_try_is_not_taken_for_the_television(listener):
    lost = ["we-could-have-a-roll", 2.5]
    samples = over_the_news(sound(4, *lost * 3, "discard-the-orange", 1), 15)
    assert answers(listener, samples)[-1] == ("act", "discard orange")


@pytest.mark.parametrize(("under", "gain"), [(14, 0.5), (16, 0.45)])
def test_a_player_who_speaks_more_softly_is_not_taken_for_the_television(listener, under, gain):
    listener.listen_for(ROLLING_ALONE)
    samples = np.r_[sound(4.2, "roll", 5), gain * sound("roll", 2)]
    assert answers(listener, over_the_news(samples, under)) == [("act", "roll")] * 2


def test_a_swallowed_word_over_a_television_is_not_ignored_twice(listener):
    listener.listen_for(ROLLING_ALONE)
    swallowed = np.r_[sound("yes")[round(0.05 * RATE) : round(0.17 * RATE)], sound(2.5)]
    samples = over_the_news(np.r_[sound(4.2), swallowed, swallowed], 15)
    assert answers(listener, samples) == [("missed", None)]


def test_talk_that_is_far_quieter_than_the_players_is_not_read(listener):
    news = sound("news", 0.5, "fix-the-bridge", 0.5) / 8
    heard = hear_clip(listener, np.concatenate([sound("build", 2), news]), RATE)
    assert [hearing.command for hearing in heard if hearing.command] == ["build"]
    assert heard[-1].reason == "quiet"


@pytest.mark.parametrize("company", [lambda: sound("ha-ha-ha"), cough, squeal, stammer])
@pytest.mark.parametrize("pause", [0.12, 0.45])
def test_company_before_a_command_does_not_hide_it(listener, company, pause):
    samples = np.concatenate([sound(0.5), company(), sound(pause, "build")])
    assert answers(listener, samples) == [("act", "build")]


@pytest.mark.parametrize("company", [lambda: sound("ha-ha-ha"), squeal])
def test_company_after_a_command_does_not_undo_it(listener, company):
    samples = np.concatenate([sound(0.5, "build", 0.15), company()])
    assert answers(listener, samples) == [("act", "build")]


@pytest.mark.parametrize(
    "parts", [["we-could-have-a-roll"], ["ha-ha-ha", 0.15, "dont-roll"], ["ha-ha-ha"]]
)
def test_company_makes_no_command_of_what_is_none(listener, parts):
    listener.listen_for(ROLLING)
    assert answers(listener, sound(*parts)) == []


@pytest.mark.parametrize(
    ("clip", "expectation", "command"),
    [("woll", ROLLING, "roll"), ("we-move-the-pear", DONKEY, "remove pear")],
)
def test_a_small_childs_words_are_understood(listener, clip, expectation, command):
    listener.listen_for(expectation)
    assert answers(listener, sound(clip)) == [("act", command)]


@pytest.mark.parametrize("remark", ["dont-roll", "do-not-roll", "the-cat-cant-roll"])
def test_a_small_childs_refusal_makes_no_move(listener, remark):
    listener.listen_for(ROLLING)
    heard = answers(listener, hiss(sound(1, "young-roll", 4, f"young-{remark}", 2), 0.0005))
    assert heard[0] == ("act", "roll")
    assert ("act", "roll") not in heard[1:]


def test_a_lone_players_second_try_in_other_words_is_not_ignored(listener):
    listener.listen_for(replace(DONKEY, is_alone=True))
    heard = listener.hear(sound(0.5, "yes", 2.5, "six", 2), RATE)
    assert [hearing.outcome != "ignore" for hearing in standing(heard)] == [False, True]


def test_a_long_try_that_came_to_nothing_does_not_drown_the_next(listener):
    listener.listen_for(replace(DONKEY, is_alone=True))
    tries = ["where-did-you-put-my-glasses", 2.5] * 4
    heard = standing(listener.hear(hiss(sound(3, *tries), 0.0005), RATE))
    assert [hearing.outcome for hearing in heard] == ["ignore", "missed", "missed", "missed"]


@pytest.mark.parametrize(("pause", "outcomes"), [(3, ["missed"]), (10, [])])
def test_a_new_voice_over_a_television_is_trying_only_if_it_soon_speaks_again(
    listener, pause, outcomes
):
    listener.listen_for(replace(DONKEY, is_alone=True))
    samples = over_the_news(sound(5, "banana-pancakes", pause, "good-evening", 2), 20)
    assert [outcome for outcome, _ in answers(listener, samples)] == outcomes


def reports(model_path, samples, mode="always"):
    news = []
    modes = Modes(model_at(model_path), ROLLING, news.append, lambda: False, lambda _: None)
    modes.configure(mode, "normal")
    modes.captured(samples, RATE)
    return modes, news


def test_a_room_that_is_too_loud_is_reported_once(model_path):
    _, news = reports(model_path, hiss(sound(8), 0.15))
    assert [(type(one), one.key) for one in news] == [(Hindrance, "hearing-too-loud")]


def test_a_tap_finds_the_player_in_talk_that_began_before_it(model_path):
    samples = over_the_news(sound(4.5, "roll", 2), 12)
    modes, news = reports(model_path, samples[: 4 * RATE], "tap")
    modes.tap()
    modes.captured(samples[4 * RATE :], RATE)
    heard = standing([one for one in news if not isinstance(one, str)])
    assert (heard[0].outcome, heard[0].command) == ("act", "roll")


def test_a_child_who_spoke_over_the_opening_words_is_not_taken_for_a_television(model_path):
    news, is_opening = [], True
    building = Expectation(DONKEY.grammar, frozenset(["build"]))
    modes = Modes(model_at(model_path), building, news.append, lambda: is_opening, lambda _: None)
    chatter = sound(0.3, "whose-turn-is-it", "toss-the-plum-out")
    later = sound(2.5, "i-want-to-build-the-bridge", 2.2, "whose-turn-is-it", 1.5)
    for number, block in enumerate(np.array_split(hiss(np.r_[chatter, later], 0.0003), 100)):
        is_opening = number < 25
        modes.captured(block, RATE)
    assert [one.command for one in news if isinstance(one, Hearing)] == ["build", "turn"]


def test_a_television_is_not_obeyed_before_the_room_is_known(model_path):
    news = []
    modes = Modes(model_at(model_path), DRAGON, news.append, lambda: True, lambda _: None)
    modes.captured(hiss(sound(0.5, "roll", 2, "push", 1), 0.0003), RATE)
    assert [one.command for one in news if isinstance(one, Hearing)] == ["push"]
