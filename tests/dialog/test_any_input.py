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

ASIDES = ["undo", "hint", "okay", "yes", "no", "1", "", "score", "what can I do", "repeat"]
LEAD_INS = ["", "", "", "please ", "can I ", "why can't I ", "don't ", "um "]
DEBRIS = ["", "", "", "!", " please", " \x1b[2J", "\0", " \u202e", " {$x}", " \U0001f600", ", no"]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_line_makes_only_a_legal_move_that_it_names_or_agrees_to(rule_set):
    """Random characters seldom mean anything, so these lines are real phrases, knocked about."""
    random, grammar = Random(0), grammar_for(rule_set[0])
    moves = {c: texts for c, texts in grammar.plainest.items() if grammar.is_move(c)}
    room, understood, made = Room(None, NoStore(), hands="open"), 0, 0
    for seed in range(200):
        if not room.game or room.game.winners:
            room.play(*rule_set, "Ada,Ben", seed)
        meant = random.choice([room.good_move(), random.choice(sorted(moves)), None])
        lead_in = random.choice(LEAD_INS)
        words = random.choice(moves.get(meant, [meant]) if meant else ASIDES)
        line = lead_in + random.choice([words, words.upper()]) + random.choice(DEBRIS)
        before, legal, logged = room.game.record.steps, room.game.moves(), len(room.entries)
        was_asked, room.context.is_over = room.context.questions.front, False
        assert room.type(line), line
        if not room.game:  # Two answers have led to the lobby.
            continue
        command, steps = room.entries[logged]["command"], room.game.record.steps
        understood += bool(command)
        if len(steps) > len(before):
            made += 1
            assert steps[:-1] == before and steps[-1].move in legal, line
            assert lead_in != "why can't I ", line
            if meant and not was_asked and tuple(meant.split()) in legal:
                assert (steps[-1].move == tuple(meant.split())) != (lead_in == "don't "), line
        elif steps != before:
            assert command == "undo" or was_asked, line
        assert replay(room.game.record).state == room.game.state
    assert understood > 100 and made > 20, (understood, made)


@given(st.sampled_from(RULE_SETS), st.text())
def test_arbitrary_text_is_answered(rule_set, line):
    room = Room(None, NoStore()).play(*rule_set)
    assert room.type(line)


@given(st.text())
def test_arbitrary_names_bring_no_control_character_into_a_message(names):
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        room = Room(Path(home)).lobby()
        room.type("donkey", names, "1")
        assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", room.said())


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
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
        # With one switch, a press is answered by the reading of the choices.
        is_press = not line and room.conversation.settings.switch != "off"
        assert room.type(line) or room.hushes > hushes or is_press, line
        assert menus.choices(room.context)
        room.context.is_over = False
        if room.game:
            assert replay(room.game.record).state == room.game.state
