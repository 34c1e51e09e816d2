"""What the manual tells a player to say must work."""

import re

import pytest

from harness.table import Room
from tests.conftest import ROOT
from voicegame.language.grammar import grammar_for


def rows(page, heading):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    section = text.split(f"## {heading}\n")[1].split("\n#")[0]
    found = [line.strip("| ").split(" | ") for line in section.splitlines() if line[:2] == "| "]
    assert len(found) > 1
    return [row for row in found if row[0] not in ("Say", "Command", "Name in the file")]


def meanings(phrase):
    games = ("donkey", "dragon")
    grammars = [grammar_for("common", game, names=("Mia", "Tom", "Robin")) for game in games]
    return {grammar.parse(phrase, spoken=True) for grammar in grammars} - {None}


@pytest.mark.parametrize(("names", "phrase"), rows("commands.md", "Moves"))
def test_each_other_way_to_say_a_move_means_that_move(names, phrase):
    assert meanings(phrase) & set(names.split(", or "))


def test_each_phrase_in_a_table_can_be_spoken():
    cells = [
        *(r[0] for h in ("Learning", "Talking to the game", "Bots") for r in rows("playing.md", h)),
        *(row[0] for row in rows("family.md", "During a game") + rows("family.md", "House rules")),
        *(
            row[0]
            for row in rows("story.md", "What to say") + rows("devices.md", "Sharing a table")
        ),
        *(
            row[2]
            for heading in ("Speech and sound", "Listening", "Screen, keyboard and play")
            for row in rows("settings.md", heading)
            if not row[2].startswith("See")
        ),
    ]
    phrases = [phrase for cell in cells for phrase in re.split(", (?:or )?", cell.split(".")[0])]
    assert [phrase for phrase in phrases if not meanings(phrase)] == []


def test_the_readmes_sample_is_what_the_game_says(home):
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    game, seed, sample = re.search(r"play (\w+) --seed (\d+)`.*?```(.*?)```", text, re.S).groups()
    room = Room(home, story=True).play(game, 1, "person,bot", int(seed))
    room.type(*re.findall("(?m)^> (.*)", sample))
    assert room.said().split() == re.sub("(?m)^> .*", "", sample).split()
