"""The wordings in wordings.tsv are model-labelled. A command of "-" means no move."""

import csv
import re
from dataclasses import replace
from pathlib import Path

import pytest

from harness.moments import result_of, room_at, typed_at
from voicegame.dialog.live_phrases import built_in, keymap
from voicegame.games import GAMES
from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Hearing
from voicegame.language.locale import LOCALE
from voicegame.language.matching import WILDCARDS
from voicegame.language.nearest import TALK, weights
from voicegame.language.templates import templates_of
from voicegame.language.words import phrase_file
from voicegame.settings import Settings

NAMES = ("Mia", "Tom", "Robin")
with Path(__file__).with_name("wordings.tsv").open(encoding="utf-8", newline="") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def grammar(contexts="common+donkey"):
    return grammar_for(*contexts.split("+"), names=NAMES)


@pytest.mark.parametrize("moment", sorted({row["moment"] for row in ROWS}))
def test_people_may_put_a_command_in_many_ways(moment):
    wrong = []
    for row in (row for row in ROWS if row["moment"] == moment):
        result = typed_at(moment, row["phrase"])
        if result.moves if row["command"] == "-" else result.command != row["command"]:
            wrong.append((row["phrase"], row["command"], result.command))
    assert wrong == []


@pytest.mark.parametrize("game", GAMES)
def test_what_can_be_typed_can_be_said(game):
    """Speech has no capitals or punctuation. Only short forms, numbers and rare names are lost."""
    live = room_at(game).conversation.expectation.grammar
    unspeakable = re.compile(r"^\w$|\d|[^\x00-\x7f]|Linh|Thomas|-Jane|^bored$|^rule ")
    rows = [row for row in ROWS if row["moment"] == game and not unspeakable.search(row["phrase"])]
    spoken = {" ".join(re.findall(r"[a-z']+", row["phrase"].lower())): row for row in rows}
    expected = {text: live.parse(row["phrase"]) for text, row in spoken.items()}
    assert {text: live.parse(text, spoken=True) for text in spoken} == expected


def test_words_that_sound_alike_are_told_apart_where_they_can_be():
    assert grammar().parse("bored", spoken=True) == "board"
    assert grammar().parse("i'm board", spoken=True) == "bored"
    assert grammar().parse("who one", spoken=True) == "verdict"
    assert grammar("common+choice").parse("won", spoken=True) == "1"
    for misheard in ("discard all in", "take their away"):  # for "orange" and "pear"
        assert grammar().parse(misheard) and grammar().parse(misheard, spoken=True) is None
    assert grammar().parse("b") == "build" and grammar().parse("b", spoken=True) is None


@pytest.mark.parametrize("game", GAMES)
def test_two_moves_make_one_only_with_a_correction_between(game):
    live = grammar(f"common+{game}")
    plain = {
        command: texts[0]
        for command, texts in live.plainest.items()
        if live.is_move(command) and " " not in command.removeprefix("discard ")
        if command in ("build", "fix", "roll", "push", "pass") or command.startswith("discard ")
    }
    assert len(plain) >= 3
    for command, text in plain.items():
        for no in ("no", "no wait", "sorry", "i mean", "wait", "oops"):
            assert live.parse(f"{text} {no}", spoken=True) is None
        for no in ("don't", "do not", "never", "i won't", "no", "not"):
            assert not live.is_move(live.parse(f"{no} {text}", spoken=True) or "") or text == "pass"
        for other in plain.keys() - {command}:
            for gap in ("", "and", "um", "then"):
                assert live.parse(f"{plain[other]} {gap} {text}", spoken=True) is None
            for gap in ("no", "no wait", "sorry", "i mean", "actually"):
                assert live.parse(f"{plain[other]} {gap} {text}", spoken=True) == command


@pytest.mark.parametrize("game", GAMES)
def test_no_listed_phrase_is_a_move_other_than_its_own(game):
    live = grammar(f"common+{game}")
    for text, command in list(live.spoken.items())[::5]:
        meant = live.parse(text, spoken=True)
        assert meant == command or not (meant is None or live.is_move(meant)), text


def test_the_listed_phrases_hold_each_pair_of_words_in_a_wording():
    def pairs(text):
        return set(zip(["", *text.split()], [*text.split(), ""], strict=True))

    listed = set().union(*map(pairs, grammar().spoken))
    for text in ("chuck my orange card in the bin", "tom has got to go home", "steal tom's plum"):
        assert grammar().parse(text, spoken=True) and pairs(text) <= listed, text
    assert grammar().plainest["discard pear"][0] == "discard pear"
    assert any("is sophie" in text for text in grammar("name").name_phrases)


def test_it_knows_when_more_may_follow():
    unfinished = ["discard", "discard the", "build no", "i want to", "build um", "what's the"]
    assert [text for text in unfinished if not grammar().could_go_on(text)] == []
    assert not any(map(grammar().could_go_on, ["build", "discard the pear", "banana pancakes"]))
    assert "joker build" in grammar().could_become("build")
    assert grammar().could_become("discard the pear") == set()


@pytest.mark.parametrize(
    ("moment", "words", "offered"),
    [
        ("donkey", "discrd the plum", "discard plum"),
        ("donkey", "i think that high contrast thing would help", "look contrast"),
        ("people", "tow people", "people 2"),
        ("donkey", "okay um the bridge bit I fink", "build"),
        ("donkey", "do my minus card on robin cause he's got loads", "remove orange"),
        ("dragon", "right she's ready now go ahead and roll", "roll"),
        ("donkey", "um so can you take one of the robot's ones out of there", "remove orange"),
        ("dragon", "so um where has my brother got to then", "where @2"),
        ("paused", "right everyone's sat down again off we go", "back"),
    ],
)
def test_the_nearest_command_is_offered_and_waits_for_a_yes(moment, words, offered):
    result = typed_at(moment, words)
    assert (result.command, result.offered, result.moves) == (None, offered, [])


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        ("dragon", "I never said roll"),
        ("dragon", "I don't want to roll"),
        ("dragon", "if i roll a two i'll shout"),
        ("push", "not yet i'm not ready to push"),
        ("donkey", "i don't feel like building"),
        ("donkey", "my socks are all wet"),
        ("donkey", "flibber jabber wocky"),
    ],
)
def test_a_refusal_a_remark_or_nonsense_gets_no_offer(moment, words):
    result = typed_at(moment, words)
    assert (result.command, result.offered, result.moves) == (None, None, [])


@pytest.mark.parametrize(("moment", "move"), [("push", "push"), ("donkey", "play the apple")])
def test_a_feeling_about_a_move_does_not_make_it(moment, move):
    for feeling in ("I'm scared", "it's boring", "it's not fair", "I'm too little"):
        assert not typed_at(moment, f"{feeling} to {move}").moves, feeling
    for act in (move, "undo"):
        assert typed_at(moment, f"I'm scared to {act}").command == "scared"
    assert typed_at(moment, f"I'm scared but I want to {move}").moves
    assert typed_at(moment, f"if I {move} will I win").command != "chat cheer"


def test_an_offer_is_put_in_natural_words():
    assert "Did you mean where is Tom?" in typed_at("dragon", "so um tom where's he gone to").said


def test_a_command_is_said_back_in_words_and_not_as_its_id():
    assert grammar().wording("set bot_turns skip") == "skip the bots"
    assert "game dragon" not in typed_at("lobby", "Mia wants the dragon game").said


def test_every_example_is_of_a_command_that_has_templates():
    for context in ("common", "lobby", "paused", *GAMES):
        file = phrase_file(context, "examples")
        known = {template.command for template in templates_of(context)} | {TALK}
        known |= set(grammar(f"common+{context}").plainest)
        for command in {*file["like"], *file["offer"]} - known:
            assert any(re.fullmatch(re.sub("<.*>", ".+", command), one) for one in known), command


def test_the_guesses_were_fitted_after_the_last_command_was_added():
    fitted = {meaning.command for meaning in weights().meanings}
    for context in ("common", "lobby", "paused", *GAMES):
        left_out = phrase_file(context).get("never_offered", [])
        for template in templates_of(context):
            command = re.sub("<player>|<other>", "<seat>", template.command)
            is_offered = command not in left_out and WILDCARDS.keys().isdisjoint(command.split())
            assert command in fitted or not (is_offered and template.is_spoken), command


def test_overheard_speech_that_is_mostly_misheard_gets_no_offer():
    room = room_at("donkey")
    garbled = "take take one could assistance from someone was played a tangerine to the subtract"
    room.driver.heard(Hearing("ignore", garbled, is_apart=True))
    assert not result_of(room).said


def test_overheard_speech_gets_one_offer_and_only_if_it_stood_apart():
    room, words = room_at("donkey"), "go on and read out all my cards for me"
    overheard = Hearing("ignore", words, is_apart=True)
    for hearing in (Hearing("ignore", words), replace(overheard, text="we had soup at school")):
        room.driver.heard(hearing)
        assert not result_of(room).said
    room.driver.heard(overheard)
    room.driver.heard(replace(overheard, text="okay um the bridge bit i think"))
    result = result_of(room)
    assert (result.command, result.offered, result.said.count("Did you mean")) == (None, "hand", 1)


def test_a_players_own_phrase_wins_and_is_listened_for():
    own = grammar_for("common", "donkey", extra=(("Tally ho!", "build"), ("score", "hand")))
    assert own.parse("um, tally ho please") == "build" and own.parse("score") == "hand"
    assert own.spoken["tally ho"] == "build"


@pytest.mark.parametrize("name", ["(a|b", "<seat>", "NAME", "\N{GRINNING FACE}", "A", "Build"])
def test_a_name_at_the_table_is_only_a_name(name):
    live = grammar_for("common", "donkey", names=(name, "Tom"))
    assert live.parse("build") == "build" and live.parse("where is Tom") == "where @2"


def test_shared_files_name_no_game():
    words = {*GAMES, "egg", "eggs", *(token for game in GAMES.values() for token in game.tokens)}
    for file in LOCALE.glob("*/*.toml"):
        if not file.name.startswith(tuple(GAMES)):
            assert words.isdisjoint(re.findall(r"\w+", file.read_text(encoding="utf-8"))), file


def test_every_key_stands_for_a_command():
    assert all(map(built_in, keymap(Settings()).values()))
