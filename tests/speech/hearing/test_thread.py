"""The listening thread: how it rests, and what it reports."""

import queue

import numpy as np
import pytest

from tests.speech.hearing.clips import DRAGON, hiss, model_at, sound
from tests.speech.hearing.room import DELAY
from voicegame.language.hearing import Hearing, Stands
from voicegame.problem import Problem
from voicegame.speech.hearing.modes import DOZE, Modes
from voicegame.speech.hearing.thread import ListeningThread
from voicegame.speech.samples import FRAME, RATE


def first_replies(model_path, samples, rests, narration=None):
    """The blocks after which there was a reply, and how often the listener was woken."""
    news, replies, done, wakes, block = [], [], 0, 0, 3 * FRAME
    speaks = narration is not None
    modes = Modes(model_at(model_path), DRAGON, news.append, lambda: speaks, lambda _: None)
    for end in range(block, len(samples), block):
        if not rests or (end - done) / RATE > modes.rest:
            if speaks:
                modes.played(narration[done:end], RATE)
            modes.captured(samples[done:end], RATE)
            replies += [(end // block, one) for one in news if isinstance(one, Hearing)]
            done, wakes = end, wakes + 1
            news.clear()
    return replies, wakes


@pytest.mark.parametrize("noise", [0.0003, 0.01])
@pytest.mark.parametrize("said", ["roll", "whose-turn-is-it", "bush"])
def test_resting_makes_no_reply_later(model_path, said, noise):
    samples = hiss(sound(3, said, 2), noise)
    replies, wakes = first_replies(model_path, samples, rests=True)
    if_never_resting, blocks = first_replies(model_path, samples, rests=False)
    assert replies == if_never_resting != []
    assert wakes < blocks / 3


@pytest.mark.parametrize("begins", [6.0, 6.07, 6.14])
def test_resting_makes_no_stop_later_over_the_games_own_voice(model_path, begins):
    player = hiss(sound(begins, "stop", 1), 0.0003)
    narration = np.resize(sound("narration", 0.2), len(player))
    samples = player + 0.3 * np.pad(narration, (DELAY, 0))[: len(player)]
    replies, wakes = first_replies(model_path, samples, True, narration)
    if_never_resting, blocks = first_replies(model_path, samples, False, narration)
    stops = [[n for n, one in run if one.command == "stop"] for run in (replies, if_never_resting)]
    assert stops[0] == stops[1] != []
    assert wakes < blocks / 3


@pytest.fixture
def open_ear():
    ears = []

    def open_ear(path):
        news = queue.SimpleQueue()
        ears.append(ListeningThread(path, news.put, lambda: False, lambda ducked: None))
        return ears[-1], lambda: news.get(timeout=60)

    yield open_ear
    for ear in ears:
        ear.close()


def test_a_dead_microphone_is_reported_once_and_may_come_alive(open_ear, model_path):
    ear, next_news = open_ear(model_path)
    ear.listen_for(DRAGON)
    assert next_news() == "ready"
    ear.captured(sound(6, "roll", 2).tobytes(), RATE)
    assert next_news().key == "hearing-only-silence"
    assert next_news() == Hearing("act", "roll", "roll", is_provisional=True)
    assert next_news() == Stands()


def test_a_bad_model_is_reported_and_later_calls_do_no_harm(open_ear, tmp_path):
    ear, next_news = open_ear(tmp_path)
    problem = next_news()
    assert isinstance(problem, Problem)
    assert problem.key == "hearing-model-damaged"
    ear.tap()
    ear.captured(sound(1).tobytes(), RATE)


def test_the_thread_dozes_while_a_move_waits_to_stand(model_path):
    news = []
    modes = Modes(model_at(model_path), DRAGON, news.append, lambda: False, lambda _: None)
    modes.captured(hiss(sound(2, "roll", 0.5), 0.0003), RATE)
    assert [one.is_provisional for one in news] == [True]
    assert modes.rest == DOZE
