"""Rows for a braille display, and the one that it rests on, over whole games."""

import re

import pytest

from harness.table import RULE_SETS, NoStore, Room
from voicegame.dialog.live_phrases import keymap
from voicegame.language.braille import rows_of
from voicegame.language.line import text_of

# A number at the end of a row and what it counts on the next, or a label and then its number.
TORN = re.compile(
    r"(?m)\b(\d+|an?|two|three|four|five)\n(apple|pear|orange|plum|bridge|joker|repair|minus"
    r"|piece|space|egg|from|to go)|\b([Ii]cebergs?|Piece|rolled|[Aa]pples|pears)\n\d|minus\none"
    r"|^\d\.$"
)


class Display(Room):
    def __init__(self, cells, **settings):
        super().__init__(None, NoStore(), braille=cells, **settings)
        self.rests = []

    def rest(self, row, secret_row=""):
        self.rests.append((row, secret_row))

    def rests_after(self, *lines):
        self.type(*lines)
        return self.rests[-1][0]


@pytest.mark.parametrize("cells", [12, 20, 40])
@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
def test_a_whole_game_fits_and_every_prompt_has_a_resting_row(game, eggs, cells):
    room = Display(cells, story=cells != 40).play(game, eggs, "Ada,Ben,bot:easy", seed=cells)
    room.type("ready", "moves", "cancel", "board", "rules")
    room.finish()
    for text in filter(None, map(text_of, room.messages)):
        rows = rows_of(text, cells)
        assert max(map(len, rows)) < cells
        assert "".join(rows).replace(" ", "") == text.replace(" ", "")
        if cells > 12:
            assert " ".join(rows) == text and not TORN.search("\n".join(rows)), rows
    turns = sum(moment.seat in (0, 1) for moment in room.game.moments)
    assert sum(0 < len(row) < cells for row, _ in room.rests) >= turns


@pytest.mark.parametrize(
    "rows",
    [
        "Your turn.|You hold two pears,|an orange|and three bridges.",
        "You rolled 2.|Dragon space|on iceberg 1,|18 from home.",
        "Icebergs 1 and 4|shake.|You fall. Oh no!",
        "2. Don't Wake|the Dragon!",
        "Hello,|Wolfeschlegelsteinh|ausenbergerdorffson",
    ],
)
def test_rows_end_between_facts(rows):
    assert rows_of(rows.replace("h|a", "ha").replace("|", " "), 20) == rows.split("|")


@pytest.mark.parametrize(
    ("cells", "game", "move", "row"),
    [
        (40, "dragon", "roll", "Egg, 17 from home. Say roll."),
        (20, "dragon", "roll", "Egg, 17 to go. Roll"),
        (20, "dragon", "pause", "Paused. Press Enter"),
        (40, "dragon", "quit", "Quit now? Yes or no?"),
        (40, "donkey", "cancel", "2 oranges, 2 bridges, repair, joker"),
        (20, "donkey", "cancel", "Joker, 2 bridges +3"),
    ],
)
def test_the_display_rests_on_what_is_needed_to_act(cells, game, move, row):
    assert Display(cells).play(game, seed=13).rests_after(move) == row


def test_the_display_rests_on_the_open_question():
    room = Display(20).lobby()
    assert room.rests == [("Which game? 1 to 6", "")]
    assert room.rests_after("dragon", "1", "1") == "Bots? 1 to 3"


def test_an_answer_or_a_choice_in_turn_is_left_under_the_fingers():
    room = Display(40).play()
    assert ", 1 of " in room.type("score", keymap(room.context.settings)["tab"])
    room.wait(5)
    assert len(room.rests) == 1


def test_a_hand_is_shown_only_to_its_holder():
    room = Display(60, hands="private").play(players="Ada,Ben", seed=19)
    assert room.rests[-1] == ("Ada: Say ready.", "")
    room.type("ready")
    public, secret = room.rests[-1]
    assert public == "Ada's turn."
    assert all(card in secret.lower() for card in room.game.view(0).hand)
    room.type(room.good_move())
    assert room.rests[-1] == ("Ben: Say ready.", "")


def test_typed_cells_get_one_line_of_advice_and_change_nothing():
    room = Room(None, NoStore()).play("dragon")
    advice = "Those are braille dots, so set your braille keyboard to type letters."
    assert [room.type("⠗⠕⠇⠇"), room.type("⠍⠽⠀⠞⠥⠗⠝")] == [advice, advice]
    assert room.game.made == 0
