import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.table import RULE_SETS, NoStore, Room
from voicegame.dialog.commands import menus
from voicegame.games import replay
from voicegame.language.grammar import grammar_for


@given(st.sampled_from(RULE_SETS), st.lists(st.text(), max_size=8))
def test_arbitrary_text_changes_nothing_without_a_legal_move(rule_set, lines):
    room = Room(None, NoStore()).play(*rule_set)
    for line in lines:
        before, logged = room.game.record, len(room.entries)
        table = room.game
        room.type(line)
        if room.game is not table:
            return
        kinds = {entry["kind"] for entry in room.entries[logged:]}
        assert room.game.record == before or kinds & {"move", "undo"}
    assert replay(room.game.record).state == room.game.state


@given(st.text())
def test_arbitrary_names_bring_no_control_character_into_a_message(names):
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        room = Room(Path(home)).lobby()
        room.type("donkey", names, "1")
        assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", room.said())


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_real_commands_is_answered(home, seed):
    contexts = ("lobby", "people", "donkey", "dragon", "fruit", "question", "choice", "offer")
    phrases = {}
    for context in ("common", *contexts):
        plainest = grammar_for(context, names=("Ada", "Ben", "Robin")).plainest
        phrases |= {command: texts[0] for command, texts in plainest.items()}
    common = ["yes", "no", "1", "2", "3", "", "next", "roll", "build", "ready", "joker", "Ada, Ben"]
    common += ["I'm back", "hint", "okay"]
    random, room = Random(seed), Room(home, set_up=False, tutorials_offered=()).lobby()
    for _ in range(500):
        line = random.choice(common if random.random() < 0.6 else sorted(phrases.values()))
        hushes = room.hushes
        assert room.type(line) or room.hushes > hushes, line
        assert menus.choices(room.context)
        room.context.is_over = False
        if room.game:
            assert replay(room.game.record).state == room.game.state
