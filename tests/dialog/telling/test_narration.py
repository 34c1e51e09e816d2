"""Whole games as they are told. After a deliberate change, run with NEW_TRANSCRIPTS=1."""

import os
import re
from pathlib import Path

import pytest

from harness.pacing import told, words_a_move
from harness.table import RULE_SETS, NoStore, Room
from voicegame.language.line import text_of
from voicegame.language.locale import LOCALE

TRANSCRIPTS = Path(__file__).parent / "transcripts"
BUDGETS = {"donkey": {"normal": 30, "brief": 12}, "dragon": {"normal": 20, "brief": 10}}


@pytest.mark.parametrize(
    ("game", "eggs", "players", "detail", "seed"),
    [
        ("donkey", 1, "person,bot", "normal", 1),
        ("donkey", 1, "Ada,Ben,bot", "brief", 2),
        ("donkey", 1, "person,person", "full", 3),
        ("dragon", 1, "Ada,Ben", "normal", 5),
        ("dragon", 1, "person,bot,bot", "full", 2),
        ("dragon", 2, "person,bot", "normal", 3),
        ("dragon", 2, "Ada,bot", "brief", 3),
        ("donkey", 1, "Ada,Ben,bot", "story", 4),
        ("dragon", 1, "Ada,bot", "story", 4),
    ],
)
def test_a_whole_game_reads_as_its_transcript(home, game, eggs, players, detail, seed):
    settings = {"story": True} if detail == "story" else {"detail": detail}
    room = Room(home, hands="open", **settings).play(game, eggs, players, seed).finish()
    entries = [entry for entry in room.entries if entry["kind"] in ("typed", "said")]
    script = "".join("> " * (e["kind"] == "typed") + e["text"] + "\n" for e in entries)
    file = TRANSCRIPTS / f"{game}-{eggs}-{detail}.txt"
    if os.environ.get("NEW_TRANSCRIPTS"):
        file.write_text(script, encoding="utf-8")
    assert script == file.read_text(encoding="utf-8")


@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
@pytest.mark.parametrize("players", ["person,bot", "Ada,Ben", "person,person", "A,B,C,D"])
@pytest.mark.parametrize("detail", ["normal", "brief"])
def test_narration_keeps_to_its_word_budget(game, eggs, players, detail):
    figures = [words_a_move(told(game, eggs, players, seed, detail, False)) for seed in range(6)]
    assert max(figures) <= BUDGETS[game][detail]


@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
def test_messages_suit_a_screen_reader(game, eggs):
    room = Room(None, NoStore(), detail="full").play(game, eggs, "A,B,bot,bot")
    room.type("help", "rules", "keys", "board", "score", "moves", "hint")
    for text in filter(None, map(text_of, room.finish().messages)):
        assert not text.isdecimal() and len(text) < 600 and "-1" not in text and text.isascii()
        assert all(len(sentence.split()) <= 20 for sentence in re.split(r"[.!?]", text)), text


def test_icebergs_and_the_donkey_have_places_in_stereo():
    def pans(game, name):
        room = Room(None, NoStore()).play(game, 2 if game == "dragon" else 1, "A,B,C").finish()
        return [s.pan for m in room.messages for line in m for s in line.sounds if s.name == name]

    hooves = pans("donkey", "hooves")
    assert hooves == sorted(set(hooves)) and hooves[0] < 0 < hooves[-1]
    assert len(set(pans("dragon", "ice"))) == 4


def test_every_message_that_the_code_names_exists():
    known = set(
        re.findall(r"(?m)^([\w-]+) =", "".join(f.read_text("utf-8") for f in LOCALE.glob("*.ftl")))
    )
    known |= {key.removesuffix("-1") for key in known}  # It has several tellings.
    code = "".join(file.read_text("utf-8") for file in LOCALE.parent.parent.rglob("*.py"))
    named = set(re.findall(r'(?:say|note|Problem)\(\s*"(\w+-[\w-]*\w)"', code))
    assert len(named) > 100 and named <= known
