"""What the second hearing of a sentence may change. No sound is needed."""

import pytest

from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.rambles import as_a_sentence, heard_again
from voicegame.speech.hearing.readings import Reading

DONKEY = grammar_for("common", "donkey")


def acted(text):
    return Hearing("act", text, DONKEY.parse(text, spoken=True))


@pytest.mark.parametrize(
    ("text", "words", "outcome"),
    [
        ("bin a plum", "tom threw his plum away last time", "ask"),
        ("my joker remove apple", "my joker is a apple now", "ask"),
        ("i would like to play my apple", "i would like to play my plum", "ask"),
        ("please play my apple", "please play my plum", "ask"),
        ("put the apple in", "i want my apple to go in the basket", "act"),
        ("fix a bridge with my joker", "chicks a bridge with my joker", "act"),
        ("fix a bridge with my joker", "building a bridge with my joker", "ask"),
    ],
)
def test_a_move_stands_unless_the_sentence_is_a_remark_or_another_move(text, words, outcome):
    assert as_a_sentence(acted(text), words, DONKEY) == Hearing(outcome, text, acted(text).command)


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("please pressed the dragon", "act"),
        ("he pressed the dragon", "ask"),
        ("please don't press the dragon", "ask"),
    ],
)
def test_words_that_begin_with_please_are_no_remark(words, outcome):
    hearing = Hearing("act", "please press the dragon", "push")
    assert as_a_sentence(hearing, words, grammar_for("common", "dragon")).outcome == outcome


@pytest.mark.parametrize(
    ("text", "readings", "clearance", "outcome"),
    [
        ("bin a plum", {"tom threw his plum away": 0, "bin a plum": 1}, 40, "act"),
        ("bin a plum", {"tom threw his plum away": 0, "bin a plum": 4}, 40, "ask"),
        ("bin the pear", {"bin the plum": 0, "bin the pear": 1}, 40, "ask"),
        ("just build", {"the cat just built": 0, "don't build": 1}, 40, "ask"),
        ("dump the plum", {"don't the plum": 0, "dump the plum": 0.4}, 40, "act"),
        ("dump the plum", {"don't the plum": 0, "dump the plum": 0.4}, 10, "ask"),
        ("it's time to build", {"it's time to build": 0, "it's not time to build": 1}, 40, "ask"),
        ("it's time to build", {"it's time to build": 0, "it's not time to build": 4}, 40, "act"),
    ],
)
def test_a_move_or_its_refusal_counts_if_it_is_just_behind(text, readings, clearance, outcome):
    found = [Reading(words, -behind) for words, behind in readings.items()]
    assert heard_again(acted(text), found, clearance, DONKEY).outcome == outcome


@pytest.mark.parametrize("words", ["i want to pass", "i want to push no"])
def test_a_move_that_is_just_behind_does_not_outweigh_a_change_of_mind(words):
    hearing = Hearing("act", "i want to push", "push")
    found = [Reading(words, 0), Reading(hearing.text, -1)]
    assert heard_again(hearing, found, 40, grammar_for("common", "dragon")).outcome == "ask"


def test_a_sentence_is_never_obeyed_but_its_words_are_passed_on():
    words = "i want to build the bridge"
    assert as_a_sentence(Hearing("ignore", "[unk]"), words, DONKEY) == Hearing("ignore", words)
