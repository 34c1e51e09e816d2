import re
from dataclasses import replace

import pytest

from harness.table import NoStore, Room
from voicegame.dialog.history import is_secret
from voicegame.language.line import text_of

PRYING = (
    "hand,moves,hint,help,repeat,history,last move,score,board,turn,"
    "next,earlier,earlier,fix,discard"
)


def with_other_cards(room, seat):
    """Gives every other seat jokers, and turns the pile to repair cards."""
    moment = room.table.moments[-1]
    hands = tuple(
        hand if other == seat else ("joker",) * len(hand)
        for other, hand in enumerate(moment.state.hands)
    )
    state = replace(moment.state, hands=hands, pile=("repair",) * len(moment.state.pile))
    room.table.moments[-1] = replace(moment, state=state)


@pytest.mark.parametrize("players", ["Ada,bot", "Ada,Ben,bot"])
@pytest.mark.parametrize("seed", range(4))
def test_changing_the_others_cards_changes_nothing_that_a_seat_is_told(home, players, seed):
    def told(is_changed):
        room = Room(home, NoStore(), hands="private").play(players=players, seed=seed)
        for _ in range(2):
            room.type("ready", room.good_move())
        if is_changed:
            with_other_cards(room, room.table.mover)
        lines = [line for line in PRYING.split(",") if line != "fix"]
        return [room.type(line) for line in ["ready", *lines]]

    assert told(True) == told(False)


def test_between_hands_nothing_reaches_the_next_player(home):
    room = Room(home, hands="private").play(players="Ada,Ben", seed=1)
    assert "Pass the headphones to Ada" in room.said()
    room.type("ready", *PRYING.split(","))
    start = len(room.messages)
    room.type("build", *PRYING.split(","), *["earlier"] * 30, *["later"] * 30)
    assert not re.search(r"hold|draw|discard (pear|orange)|Try ", room.said(start))
    assert not any(map(is_secret, room.messages[start:]))
    assert len(room.table.moments) == 2


def test_all_that_could_give_a_hand_away_is_marked_secret(home):
    room = Room(home, hands="private").play(players="Ada,Ben,bot", seed=2)
    while not room.table.winners:
        room.type("ready", "hand", "hint", "moves", "help", "discard all", "next")
        if not room.talk.scene.awaits_holder and not room.table.winners:
            room.type(room.good_move())
    public = [text_of(m) for m in room.messages if not is_secret(m) and "tie" not in text_of(m)]
    assert not [text for text in public if re.search(r"hold|draw|Try |can say|^\d", text)]
    assert any("You draw" in text_of(message) for message in room.messages)


def test_a_bots_cards_are_never_told(home):
    said = Room(home).play(players="person,bot,bot").finish().said()
    assert "You draw" in said and not re.search(r"(Robin|Ziggy) (draws|holds an?)", said)
