"""When the game listens: its modes, its own voice coming back, and the listening thread."""

import queue

import numpy as np
import pytest

from tests.speech.hearing.clips import DONKEY, DRAGON, hiss, model_at, sound
from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation, Hearing, Stands, TakenBack
from voicegame.problem import Problem
from voicegame.speech.devices.mixer import DUCKED
from voicegame.speech.hearing.echo import Echo
from voicegame.speech.hearing.echo_delay import Playback
from voicegame.speech.hearing.modes import DOZE, Modes
from voicegame.speech.hearing.own_voice import OwnVoice
from voicegame.speech.hearing.thread import ListeningThread
from voicegame.speech.samples import FRAME, RATE

NARRATION = (
    "Dragon space, 6 from home. Say push. Roll. Big Snore roars! Score. Push, or pass? "
    "Ben's turn. Say roll."
)
DELAY = 1500


class Room:
    """A player and a loudspeaker before one microphone."""

    def __init__(self, model_path, mode="always"):
        self.news = []
        self.speaking = self.ducked = self.was_ducked = False
        self._played = sound(0.2)
        self.modes = Modes(
            model_at(model_path), DRAGON, self._report, lambda: self.speaking, self._duck
        )
        self.modes.configure(mode, "normal")

    def _report(self, news):
        if isinstance(news, TakenBack):
            self.news.pop()
        elif isinstance(news, str):
            self.news.append(news)
        elif isinstance(news, Hearing) and news.outcome != "ignore":
            self.news.append(f"{news.outcome} {news.command}")

    def _duck(self, ducked):
        self.ducked = ducked
        self.was_ducked |= ducked

    def hear(self, *parts, narration=False, echo=1.0, so_far=()):
        """What is reported while the player says these parts."""
        self.news, self.speaking = [*so_far], narration
        player = hiss(sound(*parts), 0.0003)
        game = np.resize(sound("narration", 0.2), len(player)) * narration
        if narration:
            self.modes.narrating(NARRATION)
        for start in range(0, len(player) - FRAME, FRAME):
            frame = game[start : start + FRAME] * (DUCKED if self.ducked else 1)
            self._played = np.concatenate([self._played[FRAME:], frame])
            back = sum(
                gain * self._played[-late - FRAME : -late]
                for late, gain in [(DELAY, 0.9), (DELAY + 170, -0.3), (DELAY + 900, 0.15)]
            )
            self.modes.played(frame, RATE)
            self.modes.captured(player[start : start + FRAME] + echo * back, RATE)
        return self.news


def test_the_game_does_not_obey_itself_even_when_it_is_turned_up(model_path):
    room = Room(model_path)
    assert room.hear(9, narration=True, echo=0.5) == []
    assert not room.was_ducked
    assert room.hear(9, narration=True, echo=2) == []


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


def test_no_frame_is_lost_between_the_filters_steps():
    played = np.r_[sound(1), sound("narration")[: 2 * RATE], sound(3)].reshape(-1, FRAME)
    echo, count = Echo(), 0
    edges = np.cumsum(np.random.default_rng(0).integers(0, 8, 200))
    for batch in np.split(played, edges[edges < len(played)]):
        echo.playback.add(batch)
        count += len(list(echo.remove(batch / 2)))
    assert count == len(played)


def test_the_thread_dozes_while_a_move_waits_to_stand(model_path):
    news = []
    modes = Modes(model_at(model_path), DRAGON, news.append, lambda: False, lambda _: None)
    modes.captured(hiss(sound(2, "roll", 0.5), 0.0003), RATE)
    assert [one.is_provisional for one in news] == [True]
    assert modes.rest == DOZE
