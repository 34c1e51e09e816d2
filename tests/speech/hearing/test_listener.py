"""What the listener makes of speech, through the real recogniser."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from tests.speech.hearing.clips import DONKEY, DRAGON, answers, hiss, model_at, sound
from voicegame.language.grammar import WAKE, grammar_for
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing import interpreter
from voicegame.speech.hearing.listener import standing
from voicegame.speech.hearing.recogniser import Recogniser
from voicegame.speech.samples import FRAME, RATE


def quiet_needed(listener, speech):
    """Seconds of sound after the speech, before the listener gives its answer."""
    assert not listener.hear(speech, RATE)
    return next(n for n in range(1, 500) if listener.hear(sound(0.01), RATE)) * FRAME / RATE


@pytest.mark.parametrize(
    ("clip", "during", "command"),
    [
        ("discard-the-orange", "donkey", "discard orange"),
        ("i-want-to-build-the-bridge", "donkey", "build"),
        ("lets-get-the-plum-away", "donkey", "remove plum"),
        ("joker", "donkey", "joker"),
        ("high-build", "donkey", "build"),
        ("whose-turn-is-it", "dragon", "turn"),
        ("roll", "dragon", "roll"),
        ("push", "dragon", "push"),
        ("hey-game", "dragon", WAKE),
        ("yes", "question", "yes"),
        ("six", "choice", "6"),
    ],
)
def test_a_command_is_acted_on(listener, clip, during, command):
    listener.listen_for(Expectation(grammar_for("common", during)))
    assert answers(listener, sound(clip)) == [("act", command)]


@pytest.mark.parametrize("clip", ["yes", "six", "where-did-you-put-my-glasses", "banana-pancakes"])
def test_table_talk_and_unasked_answers_get_no_reply(listener, clip):
    assert answers(listener, sound(clip)) == []


@pytest.mark.parametrize("parts", [["dont-roll"], ["dont-roll", 0.6, "roll"]])
def test_a_refusal_is_no_command(listener, parts):
    listener.listen_for(DRAGON)
    assert answers(listener, sound(*parts)) == []


@pytest.mark.parametrize(
    "clip", ["i-shant-roll", "we-wont-roll", "i-couldnt-push", "i-aint-gonna-push"]
)
def test_a_refusal_that_sounds_like_a_wish_makes_no_move(listener, clip):
    listener.listen_for(DRAGON)
    assert "act" not in dict(answers(listener, sound(clip)))


@pytest.mark.parametrize("rate", [8_000, 44_100, 96_000])
def test_any_rate_is_heard(listener, rate):
    samples = soxr.resample(sound("discard-the-orange"), RATE, rate)
    assert answers(listener, samples, rate) == [("act", "discard orange")]


@pytest.mark.parametrize(
    "microphone",
    [
        lambda s: hiss(s / 100, 2e-5),
        lambda s: (s * 15).clip(-1, 1),
        lambda s: hiss(s, 0.008),
        lambda s: s / 10 + 0.1,
    ],
    ids=["quiet", "overloaded", "hissing", "off-centre"],
)
def test_a_poor_microphone_is_heard(listener, microphone):
    assert answers(listener, microphone(sound(1, "remove-the-pear", 1))) == [("act", "remove pear")]


def test_the_same_sound_is_always_heard_alike(model_path):
    """Or a script could pass on one day and fail on the next."""
    recogniser = Recogniser(model_at(model_path), ["roll", "push", "pass"])
    scores = []
    for _ in range(2):
        recogniser.feed(hiss(sound(0.3, "roll", 0.3), 0.001))
        scores.append([score for _, score in recogniser.finish()])
    assert scores[0] and scores[0] == scores[1]


def test_memory_is_given_back_once_talk_is_over_and_not_again_in_silence(listener, monkeypatch):
    were_busy = []
    monkeypatch.setattr(interpreter, "return_memory", lambda: were_busy.append(listener.busy))
    listener.hear(hiss(sound(1, "news", 3), 0.0003), RATE)
    assert were_busy and not any(were_busy)
    were_busy.clear()
    listener.hear(hiss(sound(3), 0.0003), RATE)
    assert not were_busy


@pytest.mark.parametrize(("most_wear", "is_renewed"), [(1, True), (1000, False)])
def test_worn_recognisers_are_renewed_after_talk(listener, monkeypatch, most_wear, is_renewed):
    monkeypatch.setattr(interpreter, "MOST_WEAR", most_wear)
    before = listener._interpreter.prepare(DONKEY.grammar)
    assert answers(listener, sound(1, "news", 4, "build"))[-1:] == [("act", "build")]
    assert (listener._interpreter.prepare(DONKEY.grammar) is not before) is is_renewed


def test_noise_and_broken_samples_mean_nothing(listener):
    noise = hiss(sound(4), 0.05)
    noise[100:110] = np.nan
    assert answers(listener, noise) == []
    assert answers(listener, sound(0)) == []


def test_a_whole_command_is_answered_sooner_than_one_that_could_go_on(listener):
    assert quiet_needed(listener, sound(0.5, "discard-the-orange")) < 0.2
    listener.reset()
    assert quiet_needed(listener, sound(0.5, "discard")) > 0.8


def test_the_start_of_a_word_is_not_read_before_its_end_can_come(listener, monkeypatch):
    lengths, read = [], listener.breaths.read

    def noted(part, *rest):
        lengths.append(part.length * FRAME / RATE)
        return read(part, *rest)

    monkeypatch.setattr(listener.breaths, "read", noted)
    word = sound("push")
    cut = int(np.argmax(abs(word) > abs(word).max() / 10)) + round(0.15 * RATE)
    answers(listener, np.concatenate([sound(0.5), word[:cut], sound(0.14), word[cut:]]))
    assert min(lengths) > 0.3


@pytest.mark.parametrize(
    ("first", "second", "command"),
    [
        ("discard", "the-orange", "discard orange"),
        ("joker", "remove-the-pear", "joker remove pear"),
        ("build", "the-bridge", "build"),
    ],
)
def test_a_pause_inside_a_command_makes_one_move(listener, first, second, command):
    assert answers(listener, sound(first, 0.6, second)) == [("act", command)]


def test_patience_allows_a_longer_pause(listener):
    slowly = sound("discard", 2.5, "the-orange")
    assert answers(listener, slowly)[0] == ("act", "discard")
    listener.patience = "longest"
    assert answers(listener, slowly) == [("act", "discard orange")]


def news(listener, *parts):
    """All that is reported, in short."""
    samples = np.concatenate([sound(part) if np.isscalar(part) else part for part in parts])
    heard = listener.hear(np.concatenate([sound(0.5), samples, sound(2)]), RATE)
    return [
        f"{h.outcome} {h.command}{'?' * h.is_provisional}"
        if isinstance(h, Hearing)
        else type(h).__name__
        for h in heard
    ]


def test_a_move_is_provisional_until_the_player_has_finished(listener):
    assert news(listener, "build") == ["act build?", "Stands"]
    assert news(listener, "build", 1.1, "with-the-joker") == [
        *["act build?", "TakenBack", "act joker build?", "Stands"]
    ]


@pytest.mark.parametrize(
    ("parts", "command"),
    [
        (["remove-the-pear", 0.15, "no", 0.15, "the-orange"], "remove orange"),
        (["remove-the-pear", 0.7, "no", 0.7, "the-orange"], "remove orange"),
        (["build", 0.2, "build-the-bridge"], "build"),
        (["build", 0.9, "build"], "build"),
    ],
)
def test_a_second_thought_makes_one_move(listener, parts, command):
    assert answers(listener, sound(*parts)) == [("act", command)]


def test_a_second_thought_may_be_said_more_softly(listener):
    samples = np.concatenate([sound("remove-the-pear", 0.5, "no", 1), sound("the-orange") / 1.5])
    assert answers(listener, samples) == [("act", "remove orange")]


def test_a_move_that_is_only_taken_back_is_not_made(listener):
    assert answers(listener, sound("build", 0.5, "no")) == [("missed", None)]


@pytest.mark.parametrize(("word", "is_learnt"), [("build", True), ("stop", False)])
def test_no_voice_is_learnt_from_stop(listener, word, is_learnt):
    """A television's line is easily taken for it."""
    assert news(listener, word)[0] == f"act {word}?"
    faint = listener.hear(sound(3, "news", 0.5, "fix-the-bridge", 2) / 8, RATE)
    assert (standing(faint)[-1].reason == "quiet") is is_learnt


@pytest.mark.parametrize("pause", [0.4, 1.0])
def test_two_moves_in_one_breath_are_asked_about(listener, pause):
    assert answers(listener, sound("build", pause, "fix-the-bridge")) == [("ask", "fix")]


def test_a_cough_loses_no_move(listener):
    cough = hiss(sound(0.25), 0.1) * np.linspace(1, 0, RATE // 4, dtype=np.float32)
    assert news(listener, "build", 0.4, cough) == ["act build?", "Stands"]


@pytest.mark.parametrize(
    ("pause", "clip", "command"), [(0.5, "high-build", "build"), (1.6, "fix-the-bridge", "fix")]
)
def test_the_next_players_move_is_one_of_its_own(listener, pause, clip, command):
    assert news(listener, "build", pause, clip) == [
        *["act build?", "Stands", f"act {command}?", "Stands"]
    ]


def test_a_lone_player_who_says_a_move_again_far_higher_makes_it_once(listener):
    listener.listen_for(replace(DONKEY, is_alone=True))
    assert answers(listener, sound("build", 0.5, "high-build")) == [("act", "build")]


def test_a_final_answer_is_waited_out(listener):
    listener.listen_for(Expectation(grammar_for("common", "question"), final=frozenset(["yes"])))
    assert news(listener, "yes") == ["act yes"]
    assert news(listener, "no") == ["act no?", "Stands"]


def test_a_breath_keeps_the_phrases_that_it_began_with(listener):
    assert [h.command for h in listener.hear(sound(0.5, "build", 0.5), RATE)] == ["build"]
    listener.listen_for(Expectation(grammar_for("common", "question")))
    assert news(listener, "with-the-joker") == ["TakenBack", "act joker build?", "Stands"]


def test_a_word_that_sounds_like_a_move_does_not_make_it(listener):
    listener.listen_for(replace(DRAGON, expected=frozenset(["push", "pass"])))
    assert ("act", "push") not in answers(listener, sound("bush"))


def test_an_illegal_move_is_heard_as_it_was_said(listener):
    listener.listen_for(replace(DONKEY, expected=frozenset(["remove orange", "discard pear"])))
    assert answers(listener, sound("remove-the-pear")) == [("act", "remove pear")]


def test_a_name_that_is_not_listed_is_heard(listener):
    listener.listen_for(Expectation(grammar_for("common", "name"), wants_name=True))
    assert answers(listener, sound("my-name-is-gregory")) == [("act", "name Gregory")]


def test_a_command_straight_after_talk_is_only_asked_about(listener):
    listener.listen_for(DRAGON)
    assert answers(listener, sound("banana-pancakes", 0.7, "push")) == [("ask", "push")]


def test_a_player_who_tries_again_or_calls_the_game_is_helped(listener):
    assert answers(listener, sound("six", 2.5, "six")) in ([("missed", None)], [("ask", "fix")])
    assert answers(listener, sound("hey-game", 0.1, "banana-pancakes")) == [("missed", None)]


def test_speech_under_way_survives_a_change_of_phrases(listener):
    speech = sound(0.3, "discard-the-orange", 0.5)
    listener.listen_for(DRAGON)
    assert not listener.hear(speech[: RATE * 3 // 4], RATE)
    listener.listen_for(DONKEY)
    assert [h.command for h in listener.hear(speech[RATE * 3 // 4 :], RATE)] == ["discard orange"]


def test_a_question_of_yes_or_no_needs_no_new_long_list(listener):
    asked = grammar_for("common", "donkey", "question")
    scene = listener._interpreter.prepare(DONKEY.grammar)
    listener.listen_for(Expectation(asked))
    assert listener._interpreter.prepare(asked).long is scene.long
    assert answers(listener, sound(1, "yes", 3, "no")) == [("act", "yes"), ("act", "no")]
