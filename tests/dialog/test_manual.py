"""What the manual tells a player to say must work."""

import re

import pytest

from harness.table import Room
from tests.conftest import ROOT
from voicegame.language.grammar import grammar_for


def phrases_in(page):
    """Those in the first column of each table that is headed "Say"."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    rows = "".join(re.findall(r"(?m)^\| Say \|.*\n.*\n((?:\|.*\n)+)", text)).splitlines()
    return [phrase for row in rows for phrase in re.split(", (?:or )?", row.split("|")[1].strip())]


def meanings(phrase):
    games = ("donkey", "dragon")
    grammars = [grammar_for("common", game, names=("Mia", "Tom", "Robin")) for game in games]
    return {grammar.parse(phrase, spoken=True) for grammar in grammars} - {None}


@pytest.mark.parametrize(
    "page", ["playing.md", "rules.md", "teachers.md", "settings.md", "devices.md"]
)
def test_each_phrase_in_a_table_can_be_spoken(page):
    phrases = phrases_in(page)
    assert phrases
    assert [phrase for phrase in phrases if not meanings(phrase)] == []


def test_the_readmes_sample_is_what_the_game_says(home):
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    game, seed, sample = re.search(r"play (\w+) --seed (\d+)`.*?```(.*?)```", text, re.S).groups()
    room = Room(home, story=True).play(game, 1, "person,bot", int(seed))
    room.type(*re.findall("(?m)^> (.*)", sample))
    assert room.said().split() == re.sub("(?m)^> .*", "", sample).split()
