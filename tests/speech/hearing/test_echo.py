"""Takes the game's own sound out of the microphone's."""

import numpy as np
import pytest

from tests.speech.hearing.clips import hiss, sound
from tests.speech.hearing.room import DELAY
from voicegame.speech.hearing.echo import Echo
from voicegame.speech.hearing.echo_delay import Playback
from voicegame.speech.samples import FRAME, RATE


@pytest.mark.parametrize("speaker_lags", [0, 2])
def test_the_speaker_stays_in_step_whether_sound_comes_in_batches_or_not(speaker_lags):
    """The thread dozes while nobody speaks. Out of step, the game took itself for a player."""
    playback, owed = Playback(), speaker_lags
    for batch in [10] * 30 + [1, 1, 10] * 30 + [1]:
        for _ in range(batch - owed):
            playback.add(np.ones(FRAME, np.float32))
        playback.keep_in_step(batch)
        for _ in range(batch):
            playback.advance()
        owed = 0
    assert playback.last(FRAME).all()


@pytest.mark.parametrize("batch", [1, 7, 25])
def test_the_echo_is_taken_out_however_the_sound_is_batched(batch):
    played = np.resize(sound("narration"), 9 * RATE)
    heard = hiss(0.8 * np.r_[np.zeros(DELAY, np.float32), played[:-DELAY]], 0.0003)
    echo, left = Echo(), []
    for start in range(0, len(played), batch * FRAME):
        echo.playback.add(played[start : start + batch * FRAME])
        frames = heard[start : start + batch * FRAME].reshape(-1, FRAME)
        left += [frame for frame, *_ in echo.remove(frames)]
    assert np.concatenate(left)[7 * RATE :].std() < heard[7 * RATE :].std() / 10


@pytest.mark.parametrize("lead", [-2, 6])
def test_a_change_of_step_lets_no_echo_through(lead):
    """From the sixth second, the speaker's blocks reach the listener so many frames earlier."""
    played = np.resize(sound("narration"), 11 * RATE).reshape(-1, FRAME)
    heard = hiss(0.8 * np.roll(played.ravel(), DELAY), 0.0003).reshape(-1, FRAME)
    echo, left, given = Echo(), [], 0
    for end in range(10, 1000, 10):
        until = end + lead * (end > 600)
        echo.playback.add(played[given:until])
        echo.keep_in_step(10)
        left += [frame for frame, *_ in echo.remove(heard[end - 10 : end])]
        given = until
    assert abs(np.array(left[600:])).max() < abs(heard).max() / 10


def test_a_gap_in_the_microphones_sound_does_not_make_a_loudspeaker_of_headphones():
    played = np.resize(sound("narration"), 7 * RATE).reshape(-1, FRAME)
    heard = hiss(sound(7), 0.0003).reshape(-1, FRAME)
    heard[403:406] = 0
    echo = Echo()
    for start in range(0, len(heard), 10):
        echo.playback.add(played[start : start + 10])
        list(echo.remove(heard[start : start + 10]))
    assert not echo.in_the_room


def test_one_word_that_is_like_the_games_does_not_make_a_loudspeaker_of_headphones():
    played = np.resize(sound("narration"), 9 * RATE)
    heard, word = hiss(0 * played, 0.0003), slice(5 * RATE, 5 * RATE + RATE // 2)
    heard[word] += 0.1 * np.roll(played, DELAY)[word] + np.resize(sound("stop"), RATE // 2)
    echo, passed = Echo(), []
    for start in range(0, len(played), 10 * FRAME):
        block = slice(start, start + 10 * FRAME)
        echo.playback.add(played[block])
        passed += echo.remove(heard[block].reshape(-1, FRAME))
    frames, _, masks = zip(*passed[400:], strict=True)
    assert np.array_equal(np.concatenate(frames[300:]), heard[7 * RATE :])
    assert all(mask is None for mask in masks)


def test_headphones_are_not_taken_for_a_loudspeaker_as_a_reply_begins():
    """A doubtful question that came just after the reply was then dropped as an echo."""
    narration = sound("narration")
    replies = (np.r_[sound(2), narration[n * 1000 :][: round(0.6 * RATE)]] for n in range(30))
    played = np.concatenate([narration[: 8 * RATE], *replies])
    echo, is_in_the_room = Echo(), []
    heard = hiss(0 * played, 0.0005)
    for start in range(0, len(played), FRAME):
        echo.playback.add(played[start : start + FRAME])
        list(echo.remove(heard[None, start : start + FRAME]))
        is_in_the_room.append(echo.in_the_room)
    assert not any(is_in_the_room[300:])


def test_no_frame_is_lost_between_the_filters_steps():
    played = np.r_[sound(1), sound("narration")[: 2 * RATE], sound(3)].reshape(-1, FRAME)
    echo, count = Echo(), 0
    edges = np.cumsum(np.random.default_rng(0).integers(0, 8, 200))
    for batch in np.split(played, edges[edges < len(played)]):
        echo.playback.add(batch)
        count += len(list(echo.remove(batch / 2)))
    assert count == len(played)
