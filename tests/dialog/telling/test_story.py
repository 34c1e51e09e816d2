"""The story: its length and variety, its stakes and characters, and turning it off."""

import re
from itertools import pairwise
from statistics import mean

import pytest

from harness.pacing import shapes, told, words_a_move
from harness.table import RULE_SETS, NoStore, Room
from voicegame.engine.note import note
from voicegame.engine.record import Tellings
from voicegame.language.grammar import grammar_for
from voicegame.language.locale import LOCALE
from voicegame.language.sentences import say
from voicegame.table.variants import Variants, ways

STORY = "".join(file.read_text("utf-8") for file in LOCALE.glob("*story*.ftl"))
VARIED = sorted(set(re.findall(r"(?m)^([\w-]+)-2 =", STORY)))


def story_room(*game, **settings):
    return Room(None, NoStore(), story=True, hands="open", **settings).play(*game)


@pytest.mark.parametrize(
    ("game", "players", "budget"),
    [
        ("donkey", "person,bot", 25),
        ("donkey", "Ada,Ben,Cy", 30),
        ("dragon", "person,bot", 21),
        ("dragon", "Ada,Ben,Cy", 24),
    ],
)
def test_the_story_is_short_and_varied(game, players, budget):
    rooms = [told(game, 1, players, seed) for seed in range(100, 112)]
    assert mean(map(words_a_move, rooms)) <= budget
    for first in range(0, len(rooms), 3):
        assert len(set().union(*map(shapes, rooms[first : first + 3]))) >= 80


@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
def test_brief_detail_has_no_story_and_a_story_changes_no_move(game, eggs):
    brief, plain = (told(game, eggs, "Ada,bot", 3, "brief", story) for story in (True, False))
    assert brief.said() == plain.said()
    assert told(game, eggs, "Ada,bot", 3).game.moments[-1].state == plain.game.moments[-1].state


@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
def test_full_detail_adds_to_the_story(game, eggs):
    full, normal = (told(game, eggs, "Ada,Ben,bot", 3, detail) for detail in ("full", "normal"))
    assert words_a_move(full) > words_a_move(normal)


def test_no_telling_comes_twice_running():
    varied = [key for key in VARIED if ways(key)]
    assert len(varied) > 100
    for key in varied:
        variants = Variants(Tellings(5, {}), is_full=False)
        heard = [variants.choose(note(key)).key for _ in range(2 * len(ways(key)))]
        assert all(one != other for one, other in pairwise(heard))


def test_undo_and_the_same_move_tell_the_same_story():
    room = story_room("dragon", 1, "Ada,Ben")
    assert room.type("roll") == room.type("undo", "roll")


@pytest.mark.parametrize(("game", "word"), [("donkey", "stubborn"), ("dragon", "Antarctic")])
def test_the_whole_tale_can_be_asked_for_and_costs_no_turn(game, word):
    room = story_room(game)
    assert word in room.type("tell me the story")
    assert room.game.made == 0


def test_story_off_takes_effect_in_the_middle_of_a_game():
    room = story_room("dragon", 1, "Ada,Ben")
    assert re.match(r"You rolled \d", room.type("story off", "roll"))


@pytest.mark.parametrize("seed", range(4))
def test_the_dragons_story_never_calls_the_start_home_and_warns_before_a_winning_roll(seed):
    room = story_room("dragon", 1, "Ada,Ben", seed)
    while not room.game.winners:
        before = len(room.messages)
        room.type("board", "score", room.good_move())
    assert "at home" not in room.said()
    assert re.search(r"\bwins?\b", room.said(before - 1).split("\n")[0])


@pytest.mark.parametrize("game", ["donkey", "dragon"])
def test_bots_and_the_games_own_character_speak_in_their_own_voices(game):
    lines = [line for said in told(game, 1, "Ada,bot,bot", 4).messages for line in said]
    assert {"", "Robin", game} <= {line.character for line in lines}
    quotes = [line.text for line in lines if line.character]
    assert len(quotes) == len(set(quotes))


def test_no_character_says_a_command():
    speakers = "robin|ziggy|penelope|max|story-donkey|story-dragon"
    keys = re.findall(rf"(?m)^([\w-]*(?:{speakers})-(?!says|space)[\w-]+) =", STORY)
    assert len(keys) > 150
    for game in ("donkey", "dragon"):
        grammar = grammar_for("common", game)
        commands = {key: grammar.parse(say(key), spoken=True) for key in keys}
        assert not {key: one for key, one in commands.items() if one and grammar.is_move(one)}


def test_a_familiar_hand_is_not_read_again_unless_it_is_asked_for():
    room = story_room("donkey", 1, "person,bot", 1)
    said = [room.type(room.good_move()) for _ in range(8)]
    assert "You hold" in said[0] and not any("You hold" in text for text in said[1:])
    assert "You hold" in room.type("hand")


def test_bots_discards_in_a_row_are_one_sentence():
    said = told("donkey", 1, "Mia,bot,bot,bot", 5).said()
    assert "Robin discards an orange, Ziggy a pear and Penelope a pear." in said


@pytest.mark.parametrize("game", ["donkey", "dragon"])
def test_the_ending_has_a_kind_word_for_whoever_lost(game):
    room = told(game, 1, "Ada,Ben", 3)
    (winner,) = room.game.winners
    ending = next(text for text in reversed(room.said().split("\n")) if " wins" in text)
    assert ("Ben", "Ada")[winner] in ending.split(" wins")[-1]


def test_a_stuck_beginner_is_told_the_way_out_once():
    assert story_room("donkey", 1, "Mia,bot,bot,bot", 5).said().count("discard all") == 1
