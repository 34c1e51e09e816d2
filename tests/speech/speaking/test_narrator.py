"""The real voice and mixer. The test stands in for the speaker by reading the mixer."""

import time
from contextlib import closing
from itertools import pairwise

import numpy as np
import psutil
import pytest
import soundfile

from tests.speech.helpers import bursts, level, tone, until, voice_pitch
from voicegame.language.line import Line, Sound
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import RATE, Mixer
from voicegame.speech.speaking.narrator import Narrator
from voicegame.speech.speaking.recording import Recording
from voicegame.speech.speaking.rendering import Renderer, effect, sentences
from voicegame.speech.speaking.voice import Voice


class Stage:
    def __init__(self, voice):
        self.mixer, self.problems, self.finishes = Mixer(), [], []
        self.narrator = Narrator(
            voice, self.mixer, self.problems.append, lambda: self.finishes.append(True)
        )
        self.close = self.narrator.close

    def hear(self, *lines, **settings):
        self.narrator.configure(Settings(**settings))
        for line in lines:
            self.narrator.say(line)
        blocks = [np.zeros(0)]
        while self.narrator.speaking:
            blocks.append(self.mixer.read(round(self.mixer.backlog * RATE))[:, 0])
            time.sleep(0.002)
        self.mixer.stop()
        return np.concatenate(blocks)


@pytest.fixture
def stage(voice):
    with closing(Stage(voice)) as stage:
        yield stage


def test_a_line_is_its_pause_then_its_sounds_then_its_words(voice):
    line = Line("You rolled 2. Say push.", (Sound("die"), Sound("hop", 0.5, 2)), pause=0.3)
    clips = [clip for clip in Renderer(voice).clips(line, Settings()) if clip.kind != "rest"]
    assert [clip.kind for clip in clips] == ["pause", *["effect"] * 3, *["speech"] * 2]
    assert [clip.pan for clip in clips[1:4]] == [0, 0.5, 0.5]
    assert len(clips[0].samples) == 0.3 * RATE


def test_a_numbered_choice_is_one_sentence():
    assert sentences("Which?\n1. Donkey\n2. Dragon. You rolled 4. Go!") == [
        "Which?",
        "1. Donkey",
        "2. Dragon.",
        "You rolled 4.",
        "Go!",
    ]


def test_a_sentence_is_rendered_once_for_each_voice_and_rate(voice):
    renderer, line = Renderer(voice), Line("Your turn.")
    first, again, faster = (
        next(renderer.clips(line, Settings(rate=rate))).samples for rate in (175, 175, 350)
    )
    assert again is first
    assert len(faster) < 0.7 * len(first)


def test_each_character_has_a_pitch_of_its_own_and_the_narrators_speed(voice):
    characters = ["dragon", "Max", "donkey", "", "Robin", "Penelope", "Ziggy"]
    lines = [Line("I am nearly all the way along now.", character=name) for name in characters]
    spoken = [next(Renderer(voice).clips(line, Settings())).samples for line in lines]
    assert all(voice_pitch(high) > 1.06 * voice_pitch(low) for low, high in pairwise(spoken))
    assert max(map(len, spoken)) < 1.15 * min(map(len, spoken))


def test_a_likely_reply_is_rendered_ahead_in_silence_and_only_once(voice, monkeypatch):
    rendered, render = [], voice.render

    def watched(text, *how):
        samples = render(text, *how)
        rendered.append(text)
        return samples

    monkeypatch.setattr(voice, "render", watched)
    with closing(Stage(voice)) as stage:
        rolled = (Line("", (Sound("die"),)), Line("You rolled 2. Say push."))
        stage.narrator.prepare([rolled, (), (Line("You pass."),)])
        until(lambda: len(rendered) == 2)
        assert stage.mixer.idle and not stage.narrator.speaking
        stage.narrator.say(rolled[1])
        until(lambda: len(rendered) == 3)
    assert rendered == ["You rolled 2.", "You pass.", "Say push."]


def test_speech_starts_with_no_silence_and_ends_with_finished(stage):
    heard = stage.hear(Line("Ada, your turn. You hold two apples."))
    assert abs(heard[: RATE // 100]).max() > 0.001
    assert len(heard) > 1.5 * RATE
    until(lambda: stage.finishes)
    assert (stage.finishes, stage.problems) == ([True], [])


@pytest.mark.parametrize("name", ["hop", "hoof"])
@pytest.mark.parametrize("count", [0, 1, 4, 6])
def test_steps_can_be_counted(stage, name, count):
    assert bursts(stage.hear(Line("", (Sound(name, count=count),)))) == count


def test_the_roar_can_be_softened_or_turned_off(stage):
    line = Line("", (Sound("roar"),))
    full, soft, off = (stage.hear(line, roar=roar) for roar in ("full", "soft", "off"))
    assert abs(full).max() > 2 * abs(soft).max() > 0
    assert not len(off)


def test_muted_effects_take_no_time(stage):
    assert not len(stage.hear(Line("", (Sound("win"),)), effects_volume=0))


def test_without_a_voice_only_the_effects_play(stage):
    line = Line("These words are for the screen reader.", (Sound("turn"),))
    stage.narrator.voiced = False
    assert len(stage.hear(line)) == len(effect("turn"))
    with closing(Stage(None)) as voiceless:
        assert len(voiceless.hear(line)) == len(effect("turn"))


def test_stop_drops_everything_and_the_next_line_is_heard(stage):
    for number in range(20):
        stage.narrator.say(Line(f"This is long message number {number}. " * 20))
    until(lambda: stage.mixer.backlog > 2)
    assert stage.mixer.backlog < 6
    stage.narrator.stop()
    assert not stage.narrator.speaking
    until(lambda: stage.finishes)
    assert not stage.mixer.read(RATE)[RATE // 100 :].any()
    assert bursts(stage.hear(Line("", (Sound("hop"),)))) == 1


def test_a_sentence_that_was_being_rendered_during_a_stop_is_dropped(stage, voice):
    voice.render("Ready.")
    child = psutil.Process(voice.pid)
    child.suspend()
    stage.narrator.say(Line("Too late.", (Sound("hop"),)))
    until(lambda: stage.mixer.backlog)
    stage.narrator.stop()
    child.resume()
    until(lambda: stage.finishes)
    assert stage.mixer.backlog == 0


def test_a_cue_does_not_wait_for_the_queue(stage):
    stage.narrator.say(Line("", pause=5))
    stage.narrator.cue("open")
    assert stage.mixer.read(480).any()


def test_with_no_speaker_nothing_waits_or_piles_up(stage):
    for _ in range(500):
        stage.narrator.say(Line("Nobody can hear this.", (Sound("roar"),), pause=1))
    until(lambda: stage.mixer.backlog)
    stage.mixer.connect(False)
    assert stage.narrator.wait(30)
    assert stage.mixer.idle


def test_a_missing_engine_is_reported_once_and_effects_go_on(no_engine):
    with closing(Voice()) as voice, closing(Stage(voice)) as stage:
        heard = [stage.hear(Line("Hello.", (Sound("hop"),))) for _ in range(3)]
    assert [bursts(samples) for samples in heard] == [1, 1, 1]
    assert [problem.key for problem in stage.problems] == ["sound-no-voice"]


@pytest.mark.parametrize("ending", [".wav", ".FLAC", ".ogg", ".mp3"])
def test_a_recording_has_the_player_and_the_game(voice, tmp_path, ending):
    path = tmp_path / f"game{ending}"
    with closing(Recording(path, voice, Settings())) as recording:
        recording.add_clip(tone(1)[::3], RATE // 3)
        recording.add_line(Line("Big Snore roars!", (Sound("roar", -1),)))
    samples, rate = soundfile.read(path)
    assert 4.5 < len(samples) / rate < 6.5
    player, roar, words = samples[rate // 2 : rate], samples[2 * rate : 3 * rate], samples[-rate:]
    assert level(player) == pytest.approx(0.25, abs=0.02)
    assert level(roar[:, 0]) > 3 * level(roar[:, 1])
    assert level(words) > 0.02


@pytest.mark.parametrize(("name", "cause"), [("game.txt", ".wav"), ("nowhere/game.wav", "folder")])
def test_a_recording_that_cannot_be_made_says_why(tmp_path, name, cause):
    with pytest.raises(Problem) as caught:
        Recording(tmp_path / name, None, Settings())
    assert cause in explain(caught.value)
