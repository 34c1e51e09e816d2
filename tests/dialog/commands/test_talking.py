"""The game talks back: about all that it names, about the board, and about stopping early."""

import re

import pytest

from harness.moments import room_at, typed_at
from harness.table import Room
from voicegame.games import GAMES
from voicegame.games.dragon import chicks
from voicegame.language.default_names import bot_names
from voicegame.language.sentences import say
from voicegame.table.scores import STICKERS

NAMED = {
    "donkey": "Dumpling donkey basket bridge market farm river goat frog mayor baker Kevin joker "
    "card deck piece fruit repair Crumb kitten fair band pie champion short-bridge long-bridge "
    "rickety-bridge draw-pile head-start",
    "dragon": "dragon egg iceberg nest penguin chick hat button die sea Eggbert red roar ring ice "
    "free-hop sleepy-dragon grumpy-dragon series",
}


@pytest.mark.parametrize("game", GAMES)
def test_all_that_the_game_names_can_be_asked_about(game):
    things = [*NAMED[game].split(), "Big Snore", *bot_names(), *map(say, STICKERS)]
    things += [say("dragon-chick-name", number=number) for number in range(chicks.NAMES)]
    for thing in things:
        result = typed_at(game, f"tell me about the {thing}")
        assert (result.command or "").startswith("explain "), thing
        assert len(result.said.split()) > 6 and not result.moves, thing


@pytest.mark.parametrize("sticker", STICKERS)
def test_a_sticker_says_what_it_is_for(sticker):
    assert say(f"{sticker}-for") in typed_at("lobby", f"what's the {say(sticker)}").said


@pytest.mark.parametrize(
    ("moment", "words", "answer"),
    [
        ("over", "can I keep the chick", "yours to keep"),
        ("donkey", "will the dragon eat me", "never eats children"),
        ("dragon", "robin what's your favourite food", "jam sandwiches"),
        ("over", "I'm sad", "sorry that you feel sad"),
        ("donkey", "who is next", "After Mia, it's Tom's turn."),
        ("donkey", "how many cards does Robin have", "5 cards"),
        ("dragon", "how many spaces are there", "20 spaces"),
        ("dragon", "describe the board", "The ring has"),
        ("dragon", "is Robin easy now", "Robin is on normal."),
        ("dragon", "best of seven", "best of three, or a best of five"),
        ("donkey", "how many spaces are there", "9 to lay"),
        ("donkey", "what cards does Tom have", "only your own cards"),
        ("dragon", "why did I go 7", "hopped over"),
        ("dragon", "count with Tom", "For Tom: Counting"),
        ("dragon", "what's your name", "voice of the game"),
        ("over", "winner goes first", "can't keep that order"),
        ("paused", "whose go is it", "Mia's turn"),
        ("paused", "he's back", "Welcome back."),
        ("paused", "Tom has to go to bed", "plays for Tom"),
        ("people", "Mia 5, Tom who's 8 and Sam, she's 10", "Hello, Mia, Tom and Sam."),
        ("dragon", "when I say ba it means roll", "The phrase ba now"),
        ("dragon", "Mia is crying", "Paused."),
    ],
)
def test_a_question_gets_its_own_answer(moment, words, answer):
    assert answer in typed_at(moment, words).said


def test_the_cards_that_are_left_are_those_in_the_pile(tmp_path):
    room = Room(tmp_path, story=True).play("donkey", 1, "person,bot", 3)
    while not room.game.winners:
        told = re.search(r"\d+", room.type("how many cards are left"))
        assert (int(told[0]) if told else 0) == len(room.game.state.pile)
        room.type(room.good_move())


def test_places_are_told_from_where_the_listener_stands(tmp_path):
    room = Room(tmp_path, story=True).play("dragon", 1, "person,bot", 3)
    while not room.game.winners:
        own, other = (penguin.spot for penguin in room.game.state.penguins)
        hops, way = re.search(r"(\d+) hops? (ahead|behind)", room.type("is Robin near me")).groups()
        assert (own + int(hops) * (1 if way == "ahead" else -1)) % 20 == other
        room.type(room.good_move())


def test_a_miss_is_kind_and_gives_one_step():
    room = room_at("donkey")
    for _ in range(3):
        said = room.type("zxqv")
        assert "command" not in said and f"You can say {room.good_move().split()[0]}" in said
    assert re.search(r"say [\w ]+, [\w ]+ or [\w ]+\. There are more", room.type("help"))


def test_easier_offers_a_head_start_where_luck_decides_all(tmp_path):
    room = Room(tmp_path).play("dragon", 1)
    assert "head start" in room.type("make it easier")
    room.type("yes")
    assert room.game.setup.parts["head_start"] == 1


def test_earlier_names_whose_move_it_was(tmp_path):
    room = Room(tmp_path).play("dragon", 1, "Ada,Ben")
    assert room.type("roll").startswith("You rolled")
    assert room.type("earlier", "earlier").startswith("Ada rolled")


def test_a_game_can_be_stopped_with_a_winner_and_the_loser_goes_first(tmp_path):
    room = Room(tmp_path, hands="open").play("donkey", 1, "Ada,Ben,Cy", 2)
    while len(set(basket := room.game.state.basket)) < 3 or basket[0] == min(basket):
        room.type(room.good_move())
    names, made = room.seated, room.game.made
    room.type("loser goes first", "stop here and tell us who won")
    assert not room.game.winners
    assert names[basket.index(max(basket))] in room.type("yes")
    assert room.type("undo") and not room.game.winners and room.game.made == made
    room.type("stop here", "yes")
    room.conversation.close()
    tomorrow = Room(tmp_path, hands="open").lobby()
    tomorrow.type("donkey", "yes")
    assert tomorrow.seated[0] == names[basket.index(min(basket))]


def test_giving_up_ends_a_game_of_two_and_leaves_a_bot_in_a_bigger_one(tmp_path):
    alone = Room(tmp_path / "a").play("dragon", 1, "Ada,bot")
    assert "Robin won" in alone.type("I concede", "yes")
    family = Room(tmp_path / "b").play("dragon", 1, "Ada,Ben,Cy")
    assert "plays for Ada" in family.type("resign", "yes") and not family.game.winners
    assert "Is Cy giving up" in family.type("Cy gives up")
    family.finish().type("yes")
    assert family.seated == ["Ada", "Ben", "Cy"]


def test_a_stop_needs_a_move_and_only_its_own_device_can_take_it_back(tmp_path):
    host = Room(tmp_path).play("dragon", 1, "Ada,Ben")
    guest = host.add_guest("Ben")
    assert host.type("end the game here") == "Nobody has moved yet."
    host.type("roll", "end the game here", "yes")
    assert "Only whoever ended" in guest.type("undo") and host.game.winners


def test_a_letter_answers_the_question_about_a_moves_ending():
    room = room_at("donkey", instant_keys=True)
    made = room.game.made
    room.type("remove", "p")
    assert room.game.moments[made + 1].step.move == ("remove", "pear")


def test_a_move_may_be_aimed_at_a_player_by_name():
    assert typed_at("donkey", "take Robin's one").moves == ["remove orange"]


def test_a_stopped_game_has_no_way_to_go(tmp_path):
    room = Room(tmp_path).play("donkey", 1, "Ada,bot")
    room.type(room.good_move(), "stop here", "yes")
    assert room.type("how far to go").startswith("The game is over.")


def test_a_shared_table_is_told_who_must_push_when_another_egg_is_in_danger(tmp_path):
    room = Room(tmp_path, story=True).play("dragon", 1, "Ada,Ben,Cy", 5)
    warned = 0
    while not room.game.winners:
        said, mover = room.type(room.good_move()), room.seated[room.game.mover]
        risked = [
            seat for seat, p in enumerate(room.game.state.penguins) if p.has_egg and p.iceberg
        ]
        if room.game.state.phase == "push" and set(risked) - {room.game.mover}:
            warned += 1
            assert re.search(rf"{mover}, [^.]*[Pp]ush[^.]*\.$", said), said
    assert warned > 3


def test_a_broken_bridge_is_not_told_twice_in_a_prompt(tmp_path):
    told = []
    for seed in range(12):
        room = Room(tmp_path / str(seed), story=True, detail="full").play("donkey", seed=seed)
        while not room.game.winners:
            told.append(room.type(room.good_move()).count("needs a repair or joker"))
    assert max(told) == 1


def test_a_question_that_names_a_player_is_answered_about_that_player():
    room = room_at("donkey")
    assert room.type("what did Tom do").startswith("Tom pops a pear in")
    assert room.type("what did I do").startswith("Mia builds")
    assert room.type("last move").startswith("Robin adds")
    assert room.type("who is after Tom") == "After Tom, it's Robin's turn."
    assert room.type("Tom has to go to bed", "what did Ziggy do") == "Ziggy has not moved yet."
    assert "Tom has no egg" in typed_at("dragon", "is Tom ahead of me").said


def test_a_child_who_asks_whose_turn_it_is_hears_what_to_say():
    assert typed_at("push", "my go").said == "It's Mia's turn. You can say push."
    assert room_at("push", story=False).type("my go") == "It's Mia's turn."


def test_a_parent_may_name_the_child_whose_turn_it_is():
    for words in ("Mia wants to build", "Mia says build", "my daughter would like to build"):
        result = typed_at("donkey", words)
        assert (result.offered, result.moves) == ("build", []), words
    assert typed_at("donkey", "Tom wants to build").offered is None


def test_a_refusal_is_not_answered_with_the_move_that_was_refused():
    assert typed_at("dragon", "I don't wanna roll").said.startswith("All right, no move yet.")
    assert "no move yet" in typed_at("donkey", "please don't take my apple").said


def test_a_list_of_players_names_the_mover_where_people_share_a_device(tmp_path):
    def lists(players):
        said = Room(tmp_path / players, story=True).play("dragon", 1, players, 6).finish().said()
        return re.findall(r"([\w, ]+) (?:have eggs in danger|could lose an egg)", said)

    shared = lists("Mia,Tom,bot")
    assert "Mia, Tom and Robin" in map(str.strip, shared)
    assert not any("you" in names.lower() for names in shared)
    assert any("you" in names.lower() for names in lists("Mia,bot,bot"))


def test_an_egg_at_stake_is_named_where_people_share_a_device(tmp_path):
    def said(players):
        return Room(tmp_path / players, story=True).play("dragon", 1, players, 6).finish().said()

    assert "Tom's egg could fall!" in said("Mia,Tom,bot")
    assert "your egg" not in said("Mia,Tom,bot").lower().replace("your eggs as", "")
    assert "your egg" in said("Mia,bot,bot").lower().replace("your eggs as", "")


@pytest.mark.parametrize("device", ["host", "player"])
def test_a_crying_child_pauses_the_game_from_any_players_device(tmp_path, device):
    host = Room(tmp_path).play("dragon", 1, "Mia,Tom")
    rooms = {"host": host, "player": host.add_guest("Tom")}
    assert "a break and a cuddle" in rooms[device].type("Mia is crying")
    assert host.table.is_paused


@pytest.mark.parametrize(
    ("players", "words", "answer"),
    [
        ("Mia,Tom,bot", "who is before me", "Robin goes before Mia."),
        ("Mia,Tom,bot", "who goes before Robin", "Tom goes before Robin."),
        ("Mia,bot,bot", "who's before me", "Ziggy goes before you."),
        ("Mia,bot,bot", "whose turn is before Robin's", "You go before Robin."),
    ],
)
def test_the_player_before_is_named(tmp_path, players, words, answer):
    assert Room(tmp_path).play("dragon", 1, players).type(words) == answer


def test_before_me_and_after_me_are_about_the_guest_who_asks(tmp_path):
    guest = Room(tmp_path).play("dragon", 1, "Mia,Tom,bot").add_guest("Tom")
    assert guest.type("who is before me") == "Mia goes before you."
    assert guest.type("who is after me") == "After you, it's Robin's turn."


@pytest.mark.parametrize("line", ["roll wait", "roll, oh no!", "throw it no no wait", "roll sorry"])
def test_a_move_that_is_taken_back_is_not_offered(line):
    assert typed_at("dragon", line).said.startswith("All right, no move yet.")


def test_a_player_who_cannot_wait_is_offered_their_move():
    assert typed_at("dragon", "roll it I can't wait").offered == "roll"
