"""Words that only mention a move, or that belong to another moment, never make one."""

import pytest

from harness.moments import room_at
from harness.table import NoStore, Room
from voicegame.dialog.ports import Sharing

NOT = ["don't", "do not", "please don't", "no don't", "I won't", "I don't want to", "never"]
NOT += [
    "I can't",
    "I didn't",
    "we don't",
    "let's not",
    "I'd rather not",
    "better not",
    "why can't I",
]
NOT += ["am I allowed to", "I'm not going to", "not now", "no I didn't", "how come I can't"]
NOT += ["no way", "I said no", "mum says no", "I shan't", "I mustn't", "I ain't gonna"]
MOVES = {
    "donkey": ["build the bridge", "take my apple", "discard the pear", "play my apple", "build"],
    "dragon": ["roll the dice", "roll", "throw the dice"],
}
# Each opens a question, whose phrases for no begin as a refusal does.
BEFORE = ["score", "quit", "hint", "moves"]


@pytest.mark.parametrize("before", BEFORE)
@pytest.mark.parametrize("game", MOVES)
def test_a_refusal_or_a_question_makes_no_move(game, before):
    room = Room(None, NoStore()).play(game, seed=1)
    for line in (f"{start} {move}" for start in NOT for move in MOVES[game]):
        for give in (room.type, room.say):
            room.type("cancel", "I'm back", before)
            give(line)
            assert room.game.made == 0, line


@pytest.mark.parametrize(
    ("game", "line"),
    [
        *(("dragon", line) for line in ("can I build", "why can't I fix it", "discard a pear")),
        *(("donkey", line) for line in ("can I roll", "why can't I push", "roll the dice")),
    ],
)
def test_the_other_games_move_is_explained(game, line):
    room = Room(None, NoStore()).play(game)
    assert room.type(line).startswith("That belongs to the other game.") and room.game.made == 0


def test_asking_why_a_legal_move_cannot_be_made_offers_it():
    room = Room(None, NoStore()).play("dragon")
    assert room.type("why can't I roll").startswith("Yes, you can roll") and room.game.made == 0
    assert "You rolled" in room.type("yes")


@pytest.mark.parametrize("line", ["oh is it me okay roll", "if I have to then roll"])
def test_the_move_that_ends_a_ramble_is_offered(line):
    room = Room(None, NoStore()).play("dragon")
    assert room.type(line).startswith("Did you mean roll") and room.game.made == 0
    assert "You rolled" in room.type("yes")


@pytest.mark.parametrize("line", ["I like the dragon one", "I love penguins"])
def test_a_remark_about_the_other_game_does_not_start_it(line):
    room = Room(None, NoStore()).play()
    assert room.type(line).startswith("Did you mean") and room.game.setup.game == "donkey"
    assert "Don't Wake the Dragon" in room.type("dragon")


class Invitations(Sharing):
    can_share, count = True, 0

    def invite(self):
        self.count += 1


@pytest.mark.parametrize(
    ("how", "line", "is_asked"),
    [
        ("type", "invite someone", False),
        ("press", "share invite", False),
        ("say", "invite someone", True),
        ("type", "play online", True),
        ("type", "play on my tablet", True),
    ],
)
def test_the_table_is_opened_to_the_network_only_when_that_is_plainly_meant(how, line, is_asked):
    room = Room(None, NoStore()).play()
    room.context.ports.sharing = sharing = Invitations()
    getattr(room, how)(line)
    assert sharing.count == (not is_asked)
    room.type("yes")
    assert sharing.count == 1


@pytest.mark.parametrize(
    ("figures", "word"), [("2nd", "second"), ("1st", "first"), ("3rd", "third")]
)
def test_an_ordinal_may_be_typed_in_figures(figures, word):
    def reply(ordinal):
        room = Room(None, NoStore()).play(seed=1)
        return room.type("moves", ordinal), room.type(f"who is {ordinal}")

    assert reply(figures) == reply(word) and "You " in reply(figures)[0]


@pytest.mark.parametrize("game", MOVES)
def test_a_move_with_a_question_mark_is_asked_about_unless_it_is_a_request(game):
    room = Room(None, NoStore()).play(game, seed=1)
    assert "Shall I do it" in room.type(f"{room.good_move()}?") and room.game.made == 0
    room.type("no", f"will you {room.good_move()}?")
    assert room.game.made


@pytest.mark.parametrize("line", ["ready, Tom?", "I'm ready Tom"])
def test_asking_another_whether_they_are_ready_opens_no_hand(line):
    room = room_at("donkey", hands="private")
    room.table.set_private(True)
    assert "You hold" not in room.type(line)
    assert "You hold" in room.type("no", "ready")
