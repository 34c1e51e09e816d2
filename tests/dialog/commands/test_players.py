"""Names, the household, comings and goings, and house rules."""

import re

import pytest

from harness.table import Room, setup_for


def resumed(room, home):
    room.conversation.close()
    room = Room(home)
    room.conversation.resume()
    return room


def test_a_spoken_name_is_said_back_and_can_be_spelt_or_skipped(home):
    room = Room(home).lobby()
    assert room.say("donkey", "my name is mia").startswith("Mia. Is that right?")
    assert room.say("no", "spell it", "m y a").startswith("Mya. Is that right?")
    room.say("yes", "call me mum", "no", "skip", "one bot")
    assert room.seated == ["Mya", "Pear farmer", "Robin"]
    room.say("call me mum", "yes")
    assert room.seated == ["Mya", "Mum", "Robin"]


@pytest.mark.parametrize(
    ("line", "seated"),
    [
        ("Ada and a bot", ["Ada", "Robin"]),
        ("Ada & Ben", ["Ada", "Ben"]),
        ("ADA AND BEN", ["Ada", "Ben"]),
        ("My Linh, Ben", ["My Linh", "Ben"]),
        ("there's three of us", ["Apple farmer", "Pear farmer", "Orange farmer"]),
        ("me and you", ["Apple farmer", "Robin"]),
    ],
)
def test_the_lobby_seats_the_people_who_were_meant(home, line, seated):
    room = Room(home).lobby()
    room.type("donkey", line, *["none"] * (seated[-1] != "Robin"))
    assert [name.title() for name in room.seated] == [name.title() for name in seated]


@pytest.mark.parametrize("line", ["what do you mean", "tow people", "me and my teddy", "I dunno"])
def test_a_sentence_seats_nobody_unasked(home, line):
    room = Room(home).lobby()
    assert "Hello" not in room.type("donkey", line)
    assert not room.context.players


def test_the_next_day_knows_the_table_and_whoever_left_is_back(home):
    room = Room(home).play("donkey", players="Mia:plum,Tom,bot:easy")
    room.type("Tom has to go to bed", "I want to play the dragon one")
    assert room.seated == ["Mia", "Ziggy", "Robin"] and room.game.setup.game == "dragon"
    room.conversation.close()
    room = Room(home).lobby()
    assert "Mia, Tom and Robin? Say yes" in room.type("no", "donkey")
    room.type("yes")
    seats = [(seat.name, seat.token, seat.bot) for seat in room.game.setup.seats]
    assert seats == [("Mia", "plum", None), ("Tom", "apple", None), ("Robin", "pear", "easy")]


def test_who_starts_and_tokens_change_at_once_or_else_for_the_next_game(home):
    room = Room(home).play("dragon", players="Mia,Tom")
    room.type("let Tom go first", "I want to be red")
    assert [(s.name, s.token) for s in room.game.setup.seats] == [("Tom", "red"), ("Mia", "blue")]
    assert len(list(home.glob("saves/*.json"))) == 1
    assert "for the next game" in room.type("roll", "let Mia go first")
    room.type("no")
    assert room.seated == ["Tom", "Mia"]
    room.finish().type("yes")
    assert room.seated == ["Mia", "Tom"]


def test_leaving_joining_and_levels_are_saved_and_undo_still_works(home):
    room = Room(home, hands="open").play(players="Mia,Tom,bot")
    room.type(room.good_move())
    assert "Ziggy plays for Tom" in room.type("Tom has to go to bed")
    assert room.game.mover == 0
    room.type("make Robin hard")
    room = resumed(room, home)
    assert [seat.bot for seat in room.game.setup.seats] == [None, "normal", "hard"]
    room.type("Dad wants to join", "Tom is back")
    room = resumed(room, home)
    assert room.seated == ["Mia", "Tom", "Dad"] and room.game.setup.people == [0, 1, 2]
    assert room.type("undo").startswith("Took back Mia's move") and room.game.made == 0
    assert resumed(room, home).finish().game.winners


def test_the_last_person_is_not_replaced_and_a_full_table_says_so(home):
    room = Room(home).play("dragon", players="Mia,bot")
    assert "Quit now?" in room.type("Mia has to go to bed")
    room = Room(home).play("dragon", players="A,B,C,D")
    assert "The table is full" in room.type("Dad wants to join")


@pytest.mark.parametrize(
    ("game", "line", "told"),
    [
        ("donkey", "make the bridge shorter", "House rule: a short bridge."),
        ("donkey", "no minus one cards", "House rule: no minus one cards."),
        ("donkey", "rule bridge_cards 20", "House rule: bridge cards 20."),
        ("donkey", "give Mia a head start", "Mia starts with a fruit"),
        ("dragon", "grumpy dragon", "House rule: a grumpy dragon."),
        ("dragon", "give Mia a head start", "Mia starts 6 spaces on"),
    ],
)
def test_a_house_rule_is_told_kept_in_the_save_and_can_be_turned_off(home, game, line, told):
    room = Room(home).play(game, players="Tom,Mia")
    assert "House rule" not in room.said()
    assert told in room.type(line)
    room = resumed(room, home)
    assert told in room.said()
    assert told in room.finish().type("yes")
    room.type("house rules off")
    assert room.game.setup.parts == setup_for(game).parts


def test_a_rule_takes_the_place_of_its_opposite_and_lasts_to_the_next_game(home):
    room = Room(home).lobby()
    room.type("short bridge", "rickety bridge", "long bridge", "sleepy dragon")
    assert "House rules: a long bridge and a rickety bridge." in room.type("donkey", "1", "1")
    assert "House rule: a sleepy dragon." in room.type("I want to play the dragon one")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("rule eggs 2", "too few eggs"),
        ("rule die 99", "from 1 to 12"),
        ("rule dogs 1", "no house rule"),
    ],
)
def test_a_count_that_cannot_make_a_game_is_refused_with_its_reason(home, line, reason):
    room = Room(home).play("dragon", 2)
    assert reason in room.type(line)
    assert not room.conversation.settings.rules and room.game.setup.parts["eggs"] == 5


def test_a_played_game_is_never_restarted_unasked_whoever_sits_there_now(home):
    room = Room(home).play(players="Ada,bot")
    room.type(room.good_move(), "Mia wants to play", "Ada has to go to bed")
    assert "for the next game" in room.type("short bridge") and room.game.made


@pytest.mark.parametrize(
    ("players", "lines", "seated"),
    [
        ("Ada,Ben", "Mia wants to play,no,Ben has to go to bed,Mia wants to play", "Ada Mia"),
        ("Ada,Ben,bot,bot", "remove Robin,no,remove Robin", "Ada Ben Ziggy"),
        ("Ada,Ben,Cy", "let Ben go first,no,Ben has to go to bed", "Robin Cy Ada"),
    ],
)
def test_a_wish_that_no_longer_fits_is_dropped(home, players, lines, seated):
    room = Room(home).play("dragon", players=players)
    room.type("roll", *lines.split(","), "I want to play the donkey one")
    assert room.game.setup.game == "donkey" and room.seated == seated.split()


@pytest.mark.parametrize("line", ["Mia wants to play", "sleepy dragon", "make Robin hard"])
def test_a_tutorials_table_cannot_be_changed(home, line):
    room = Room(home).lobby()
    room.type("teach me dragon")
    before = room.game.setup, room.conversation.settings
    assert "for a real game" in room.type(line)
    assert (room.game.setup, room.conversation.settings) == before


def test_make_it_easier_changes_every_bot_at_once(home):
    room = Room(home).play(players="Ada,bot,bot")
    room.type("make it easier")
    assert [seat.bot for seat in room.game.setup.seats] == [None, "easy", "easy"]


def test_the_table_is_told_whose_name_or_seat_a_newcomer_has_taken(home):
    room = Room(home).play("dragon", 1, "Mia,Tom,Gran")
    assert "Mia is now called Mum" in room.type("call me Mum")
    room.type("rename Mum to Mia", "Tom has to go to bed")
    assert "That was Tom's seat" in room.type("Dad wants to join")
    assert room.seated == ["Mia", "Dad", "Gran"]


def test_a_bot_that_is_not_there_has_no_level(home):
    assert "Nobody like that" in Room(home).play("dragon", 1, "Mia,Tom").type("make Robin easy")


def test_house_rules_names_those_that_wait_for_the_next_game(home):
    room = Room(home).play("donkey")
    said = room.type(room.good_move(), "short bridge", "no", "house rules")
    assert "No house rules are on.\nFrom the next game: House rule: a short bridge." in said


def test_a_child_alone_is_told_why_there_must_be_a_bot(home):
    room = Room(home).lobby()
    assert "pretend player" in room.type("donkey", "no", "just me", "just me")
    room.type("yes")
    assert [bool(seat.bot) for seat in room.game.setup.seats] == [False, True]


def test_an_age_is_never_a_number_from_a_list(home):
    room = Room(home).lobby()
    room.type("I'm six")
    assert not room.conversation.is_over
    room.play("donkey").type("moves", "I'm two")
    assert room.game.made == 0


def test_the_score_of_a_best_of_three_can_be_asked_for(home):
    room = Room(home).play("dragon")
    assert "Nobody has won" in room.type("what's the series score")
    room.type("best of three")
    room.finish().type("yes")
    assert "1" in room.type("who's winning the best of three") and room.game.setup.round == 2


def test_another_players_name_is_not_confirmed_as_ones_own(tmp_path):
    host = Room(tmp_path).play("dragon", 1, "Mia,Tom,Ben")
    host.add_guest("Ben")
    assert host.type("call me Tom") == "Tom is playing already."
    assert host.type("my name is Ben") == "Ben is playing already."
    assert host.type("my name is Tom").startswith("Hello, Tom.")


def rollers(room):
    return re.findall(r"^(\w+) rolled", room.type("full history"), re.MULTILINE)


def test_a_move_is_credited_to_whoever_made_it(home):
    room = Room(home).play("dragon", 1, "Mia,Tom", 2)
    room.type("roll", "roll", "Mia is leaving")
    assert room.type("what happened").startswith("Mia rolled")
    room.type("push", "Mia is back")
    assert rollers(room) == ["Mia", "Tom", "Robin"]
    room.type("rename Mia to Mimi")
    assert rollers(room) == ["Mimi", "Tom", "Robin"]
    room.type("my name is Ben")
    assert "Ben" in room.seated and rollers(room) == ["Mimi", "Tom", "Robin"]


def test_a_resumed_game_credits_nobody_with_an_earlier_players_move(home):
    room = Room(home).play("dragon", 1, "Mia,Tom", 2)
    room.type("roll", "roll", "Mia is leaving", "push")
    room = resumed(room, home)
    assert rollers(room) == ["Mia", "You", "Robin"]
    room.type("Dad wants to join")
    assert rollers(resumed(room, home)) == ["Red", "Tom", "Red"]


@pytest.mark.parametrize(("answer", "first"), [("yes", "Batman"), ("no", "Mia"), ("roll", "Mia")])
def test_make_believe_takes_no_seat_without_a_yes(home, answer, first):
    room = Room(home).play("dragon", 1, "Mia,Tom")
    assert room.type("I'm Batman") == "Is Batman taking over from Mia? Say yes or no."
    room.type(answer)
    assert room.seated == [first, "Tom"]


def test_a_bot_gives_up_its_name_to_a_child_who_has_it(home):
    room = Room(home).play(players="person,bot")
    assert "a pretend player" in room.type("who is Robin")
    assert "Ziggy takes over from Robin" in room.type("my name is Robin")
    assert room.seated == ["Robin", "Ziggy"]
    assert "pretend" not in room.type("who is Robin")
    assert resumed(room, home).seated == ["Robin", "Ziggy"]
