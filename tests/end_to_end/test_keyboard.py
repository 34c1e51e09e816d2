"""Every key, pressed in a real terminal."""

import re

import pytest

from tests.end_to_end.program import (
    DOWN,
    ESCAPE,
    F1,
    F4,
    F6,
    F9,
    PAGE_DOWN,
    PAGE_UP,
    SHIFT_TAB,
    UP,
    entries,
    until,
)
from voicegame.dialog.live_phrases import keymap
from voicegame.settings import Settings

DRAGON = "play dragon --text --seed 13"
DONKEY = "play donkey --text --seed 19 --players Ada,Ben"


def test_first_run_and_lobby_lead_to_a_game_and_are_not_asked_again(start):
    game = start("--text")
    game.says("Do you use a screen reader?")
    game.type("no", "Which game?")
    game.type("dragon", "tutorial")
    game.type("no", "One egg")
    game.type("1", "How many people")
    game.type("Zoë", "How many bots?")
    game.type("1", "Your turn")
    game.type("quit", "Quit now?")
    game.type("yes", "Goodbye")
    assert game.wait() == 0
    again = start("--text")
    again.says("unfinished game")
    assert not any("screen reader" in text for text in again.said)


@pytest.mark.parametrize("rules", ["donkey", "dragon --eggs 1", "dragon --eggs 2"])
def test_a_whole_game_needs_only_tab_and_enter(start, rules):
    game = start(f"play {rules} --text --seed 3 --players Ada,bot:easy")
    while not entries(game.log, "result"):
        assert len(game.moves) < 400
        game.press("\t", ", 1 of ")
        # The answer to F1 marks the end of the reply.
        game.press("\r" + F1, "Any key stops speech")
    assert any(text.startswith("Play again?") for text in game.said)


def test_completion_history_and_escape(start):
    game = start(DONKEY)
    game.press("sc\t\r", "basket is empty")
    game.type("turn", "Ada's turn")
    game.press(UP + UP + "\r", "basket is empty")
    game.press(UP + UP + UP + DOWN + "\r", "Ada's turn")
    game.press("zz\t", "Nothing starts like that")
    game.press(ESCAPE + ESCAPE, "Say a move or its number")
    game.type("1", "Ben, your turn")
    typed = [entry["text"] for entry in entries(game.log, "typed")]
    assert typed == ["score", "turn", "score", "turn", "moves", "1"]


def test_function_keys_and_own_keys(start):
    game = start(DRAGON)
    game.press(F6, "Speed")
    game.press(F4, "Speed")
    game.press(PAGE_UP + PAGE_UP, "Your turn")
    game.press(PAGE_DOWN, "Speed")
    game.type("key f9 means roll", "now means roll")
    game.press(F9, "You rolled 3")
    game.press(F1, "f9 for roll")


def test_instant_keys_need_no_enter_and_slash_starts_a_line(start):
    game = start(DRAGON)
    game.type("instant keys", "Instant keys on")
    game.press(" ", "You rolled 3")
    game.press("T", "your turn")
    game.press("u", "Took back")
    game.press("R", "You rolled 3")
    game.type("/instant keys off", "Instant keys off")


def test_pasted_lines_are_played_and_an_overlong_one_is_refused(start):
    game = start(DRAGON)
    game.press("\x1b[200~roll\r\n\r\n\r\nturn\n\x1b[201~", "It's your turn")
    assert [entry["text"] for entry in entries(game.log, "typed")] == ["roll", "turn"]
    moves = game.moves
    game.press("\x1b[200~" + "roll " * 20_000 + "\x1b[201~\r", "too long")
    game.type("roll " * 400, "too long")
    assert game.moves == moves


@pytest.mark.parametrize(
    ("mode", "paste"), [("", "\x1b[200~{}\x1b[201~"), (" --screen-reader", "{}")]
)
def test_ctrl_c_overtakes_a_long_paste(start, mode, paste):
    game = start(DRAGON + mode)
    game.press(paste.format("once upon a time\r" * 500) + "\x03")
    assert game.wait() == 130
    assert len(entries(game.log, "typed")) < 100


def test_a_number_pad_in_application_mode_types_and_enters(start):
    game = start(DONKEY)
    game.press(ESCAPE, "Say a move or its number")
    game.press("\x1bOq\x1bOM", "Ben")
    assert entries(game.log, "typed")[-1]["text"] == "1"
    assert game.moves


def test_shift_tab_steps_back_through_choices_and_completions(start):
    game = start(DONKEY)
    first = game.press("\t", ", 1 of ")
    game.press("\t", ", 2 of ")
    assert game.press(SHIFT_TAB, ", 1 of ").startswith(first.partition(", 1 of ")[0])
    game.press("s\t\r" + F1, "Any key stops")
    game.press("s\t\t" + SHIFT_TAB + "\r" + F1, "Any key stops")
    typed = [entry["text"] for entry in entries(game.log, "typed")]
    assert typed[-4] == typed[-2] != "s"


def test_stray_control_keys_neither_type_nor_swallow_anything(start):
    game = start(DRAGON + " --screen-reader")
    game.type("\x1a\x11r\x18o\x0c\x0fll", "You rolled 3")
    until(lambda: "You rolled 3" in game.output)
    assert "\x1a" not in game.output


def test_each_key_that_a_terminal_may_keep_has_a_word(start):
    game = start(DRAGON)
    game.type("keys", "type its word")
    words = [word for key, word in keymap(Settings()).items() if re.match(r"f\d|page", key)]
    assert len(words) >= 9
    for word in words:
        game.type(word)
    until(lambda: len(entries(game.log, "typed")) > len(words))
    assert all(entry["command"] for entry in entries(game.log, "typed"))
