"""No seat's secret reaches another listener, by any route."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from harness.table import NoStore, Room
from voicegame.language.line import text_of

PRYING = [
    *("hand", "moves", "hint", "why", "help", "repeat", "history", "last move", "score", "board"),
    *("next", "previous choice", "earlier", "earlier", "later", "discard", "have I got a joker"),
    *("can I build", "am I winning", "where is Ada", "joker", "blorp"),
]
# Judged by the words alone, so that a line which was never marked as a secret is caught too.
GIVES_AWAY = re.compile(
    r"[Yy]ou (hold (?!\d)|draw|have no \w+ card|can (say|build))|Try |So try|Do you mean|what:"
    r"|Say (a move|discard all|fix|joker)|^\d\. (play|build|fix|remove|discard|joker)"
    r"|^(play|build|fix|remove|discard|joker)\b.* of \d"
)


class Headphones(Room):
    """Knows who is wearing them: the mover, from a word of readiness until the hand is put away."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.wearer = None
        self.checked = 0

    def tell(self, message, is_secret, route):
        super().tell(message, is_secret)
        text, match = text_of(message), self.table.match
        if not (match and match.is_private and len(match.setup.people) > 1):
            return
        if GIVES_AWAY.search(text):
            self.checked += 1
            assert is_secret and self.wearer == match.mover, text
            assert {line.audience for line in message} <= {None, self.wearer}, text

    def conceal(self):
        self.wearer = None

    def type(self, *lines):
        for line in lines:
            if line == "ready" and self.table.match.is_private and self.wearer is None:
                self.wearer = self.game.mover
            reply = super().type(line)
        return reply


@pytest.mark.parametrize("seed", range(12))
def test_no_secret_leaks_under_random_commands_settings_undo_and_resume(home, seed):
    random = Random(seed)
    players = random.choice(["Ada,Ben", "bot,Ada,Ben", "Ada,bot,Ben,Cy"])
    room = Headphones(home, hands=random.choice(["ask", "open", "private"]))
    room.play(players=players, seed=seed).type("private hands")
    settings = ["open hands", "private hands", "private hands", "full detail", "skip the bots"]
    checked = 0
    for _ in range(220):
        if room.game.winners:
            break
        luck = random.random()
        if luck < 0.03:
            was_private = room.table.match.is_private
            room.conversation.close()
            checked += room.checked
            room = Headphones(home, hands=random.choice(["ask", "open", "private"]))
            room.conversation.resume()
            assert room.table.match.is_private == was_private
        elif luck < 0.1:
            room.type(random.choice([*settings, "undo", "undo", "hang on"]), "I'm back")
        elif luck < 0.4:
            room.type(random.choice(["ready", room.good_move()]))
        else:
            room.type(random.choice(PRYING))
    assert checked + room.checked > 5


@pytest.mark.parametrize("players", ["Ada,bot", "Ada,Ben,bot"])
@pytest.mark.parametrize("seed", range(3))
def test_changing_the_others_cards_changes_nothing_that_a_seat_is_told(players, seed):
    def told(is_changed):
        room = Room(None, NoStore(), hands="private", story=True).play(players=players, seed=seed)
        for _ in range(2):
            room.type("ready", room.good_move())
        if is_changed:
            moment = room.game.moments[-1]
            hands = [("joker",) * len(cards) for cards in moment.state.hands]
            hands[room.game.mover] = moment.state.hands[room.game.mover]
            state = replace(moment.state, hands=tuple(hands), pile=("repair",) * 30)
            room.game.moments[-1] = replace(moment, state=state)
        return [room.type(line) for line in ["ready", *PRYING]]

    assert told(True) == told(False)


def test_no_hand_is_read_before_the_table_can_ask_for_private_ones(home):
    room = Room(home).play(players="Ada,Ben", seed=1)
    assert "say private hands" in room.said()
    room.type("help", "next", "earlier", "private hands")
    assert not GIVES_AWAY.search(room.said())


def test_a_hand_that_was_read_in_the_open_cannot_be_reached_once_hands_are_private(home):
    room = Room(home).play(players="Ada,Ben", seed=1)
    assert "You hold two pears" in room.type("hand")
    room.type("build", "private hands")
    start = len(room.messages)
    room.type(*["earlier"] * 20, "ready", *["later"] * 20, *["earlier"] * 30)
    assert "two pears" not in room.said(start) and "You draw an apple" not in room.said(start)


def test_opening_hands_does_not_open_what_was_said_in_private(home):
    room = Room(home, hands="private").play(players="Ada,Ben", seed=1)
    room.type("ready", "hand", "build")
    start = len(room.messages)
    room.type("open hands", *["earlier"] * 30)
    assert "two pears" not in room.said(start)


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_device_that_cannot_hide_a_hand_says_so_before_the_first(home, is_resumed):
    room = Room(home, hands="private").play(players="bot,Ada,Ben")
    if is_resumed:
        room.conversation.close()
        room = Room(home, hands="open")
        room.conversation.resume()
    room.can_conceal = lambda: False
    assert re.match(r"I can only print hands.*\n.*You hold", room.type("ready"))


def test_a_resumed_open_game_warns_before_it_reads_a_hand(home):
    room = Room(home).play(players="Ada,Ben")
    room.type("hand", room.good_move())
    room.conversation.close()
    room = Room(home)
    room.conversation.resume()
    assert "Everyone will hear" in room.said() and not GIVES_AWAY.search(room.said())


def test_a_bots_cards_are_never_told(home):
    said = Room(home).play(players="person,bot,bot").finish().said()
    assert "You draw" in said and not re.search(r"(Robin|Ziggy) (draws|holds an?)", said)


def test_a_private_hand_stays_hidden_while_the_other_person_is_away(home):
    room = Room(home, hands="private").play(players="Ada,Ben")
    assert "You hold" in room.type("Ben has to go to bed", "ready")
    assert "You hold" in text_of(room.secrets[-1])
    assert "You hold" not in room.type("Ben is back") + room.type("earlier", "earlier", "earlier")


@pytest.mark.parametrize("line", ["let a bot play for me", "Tom has to go to bed"])
@pytest.mark.parametrize("has_moved", [False, True])
def test_whoever_leaves_with_the_headphones_on_hears_no_other_hand(home, line, has_moved):
    room = Room(home, hands="private").play(players="Tom,Mia")
    room.type("ready")
    if has_moved:
        room.type(room.good_move())
        line = "Tom has to go to bed"
    start = len(room.messages)
    assert "Pass the headphones to Mia" in room.type(line)
    room.type(*PRYING)
    assert not GIVES_AWAY.search(room.said(start))
    assert "You hold" in room.type("ready")
    assert "headphones" not in room.type(room.good_move())
