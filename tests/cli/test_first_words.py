"""The first sentence is said while the game loads, so it must be the one that it would say."""

from types import SimpleNamespace

import pytest

from harness.table import Room
from voicegame.app import sound
from voicegame.cli.arguments import parse
from voicegame.cli.options import chosen_setup, first_words
from voicegame.language.line import Line
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.speaking.narrator import Narrator


@pytest.mark.parametrize("story", [False, True])
@pytest.mark.parametrize("detail", ["brief", "normal", "full"])
@pytest.mark.parametrize(
    "line", ["", "play donkey", "play dragon", "play dragon --eggs 2 --players bot:hard,person"]
)
def test_they_are_those_that_the_game_begins_with(home, line, detail, story):
    options, room = parse(line.split()), Room(home, detail=detail, story=story)
    settings = room.context.settings
    room.conversation.play(chosen_setup(options, settings, 1)) if line else room.lobby()
    first, words = room.messages[0][0], first_words(options, settings)
    assert words and f"{first.text} ".startswith(f"{words} ") and not first.sounds


@pytest.mark.parametrize(
    ("line", "settings"),
    [
        ("resume", {}),
        ("play donkey --players Mia,bot", {}),
        ("play donkey --eggs 2", {}),
        ("play donkey", {"screen_reader": True}),
        ("", {"direct_output": True}),
    ],
)
def test_nothing_is_said_early_that_might_be_wrong(line, settings):
    assert not first_words(parse(line.split()), Settings(**settings))


def test_they_are_said_once_and_early_news_is_kept(monkeypatch):
    said, news = [], []
    devices = SimpleNamespace(use=lambda *_: None, wait=lambda _: None, close=lambda: None)
    monkeypatch.setattr(sound, "Devices", lambda *_: devices)
    monkeypatch.setattr(Narrator, "say", lambda _, line: said.append(line.text.strip()))
    voice = SimpleNamespace(choose=lambda _: None, render=lambda *_: None)
    system = sound.SoundSystem(voice, Settings())
    system.say_early("Dashing Donkey.")
    voice.report(problem := Problem("sound-voice-failed"))
    system.report_to(news.append)
    for _ in range(2):
        system.say((Line("Dashing Donkey. You have apples."),), is_voiced=True)
    system.close()
    assert said == ["Dashing Donkey.", "You have apples.", "Dashing Donkey. You have apples."]
    assert news == [problem]
