import re

import pytest

from harness.table import Room, setup_for
from voicegame.engine.record import LONGEST_NAME
from voicegame.games import GAMES
from voicegame.language.sentences import explain
from voicegame.problem import Problem


class Equipped(Room):
    """Claims devices that it does not have, so that every first-run question comes up."""

    downloads = 0
    has_model = True

    def can_speak(self):
        return True

    def can_listen(self):
        return self.has_model

    def lacks_model(self):
        return not self.has_model

    def download(self, what):
        self.downloads += 1


def seats(room):
    return [(seat.name, seat.token, seat.bot) for seat in room.game.setup.seats]


def test_players_need_no_names(home):
    room = Room(home).lobby()
    reply = room.type("don't wake the dragon", "two eggs", "three of us", "one")
    assert "Player 1 is Red, player 2 is Blue, player 3 is Green and Robin is yellow" in reply
    assert room.game.setup.parts["eggs_to_win"] == 2


def test_names_and_fruit_can_be_typed(home):
    room = Room(home, bots="hard").lobby()
    room.type("1", "Robin:plums and Ben", "1")
    assert seats(room) == [
        ("Robin", "plum", None),
        ("Ben", "apple", None),
        ("Ziggy", "pear", "hard"),
    ]


def test_a_fruit_can_be_chosen_by_voice(home):
    room = Room(home).lobby()
    room.type("donkey", "I want to be plums", "just me", "one bot")
    assert seats(room) == [("Plum farmer", "plum", None), ("Robin", "apple", "normal")]


def test_too_many_bots_are_refused_and_asked_for_again(home):
    room = Room(home).lobby()
    assert "2 to 4 players" in room.type("donkey", "three people", "three bots")
    assert "Apple farmer, your turn" in room.type("none")


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("Ada,ADA", "Two players are called ADA"),
        ("Zoe\u0308,Zo\u00eb", "Two players are called"),
        ("Ada", "2 to 4 players"),
        ("a,b,c,d,e", "2 to 4 players"),
        ("Ada,", "empty"),
        ("Ada,bot:wizard", "level"),
        ("Ada:plum,Ben:plum", "same fruit"),
        ("x" * (LONGEST_NAME + 1) + ",bot", "too long"),
    ],
)
def test_a_bad_list_of_players_gets_its_cause(players, cause):
    with pytest.raises(Problem) as caught:
        setup_for(players=players)
    assert cause in explain(caught.value)


@pytest.mark.parametrize(
    "name", ["zo\u00eb", "\u674e\u660e", "{ $name }", "<b>&amp;", "../x", "%s\\1", "[[volm 0]]"]
)
def test_a_name_stays_text(home, name):
    room = Room(home).play("dragon", players=f"{name},Ben")
    assert f"{name}, your turn." in room.said()
    room.type("roll", "menu", "yes")
    assert f"{name} is red" in room.type("resume")


def test_control_characters_are_dropped_from_a_name(home):
    room = Room(home).play("dragon", players="\x1b[2JA\x01d\u202ea\ue0001,Ben")
    assert seats(room)[0][0] == "[2JAda1"


def test_the_first_run_asks_three_things(home):
    room = Equipped(home, set_up=False).lobby()
    assert "screen reader?" in room.said()
    assert "speed right?" in room.type("no")
    assert "Speed 200" in room.type("faster")
    assert "Can I hear you?" in room.type("yes")
    assert re.match(r"I hear you\.\nAll set.*\nWhich game\?", room.hear("act", "ready", "ready"))
    assert (room.conversation.settings.set_up, room.conversation.settings.rate) == (True, 200)


def test_a_screen_reader_user_gets_tap_to_talk_and_no_question_on_speed(home):
    room = Equipped(home, set_up=False).lobby()
    assert "Press F2, then say ready" in room.type("yes")
    assert room.conversation.settings.listening == "tap"


@pytest.mark.parametrize("line", ["skip", "play donkey"])
def test_the_first_run_can_be_skipped(home, line):
    room = Equipped(home, set_up=False).lobby()
    room.type(line)
    assert room.conversation.settings.set_up


def test_play_never_stops_for_the_first_run_but_it_can_be_repeated_there(home):
    room = Equipped(home, set_up=False).play("dragon")
    assert "?" not in room.said()
    assert "screen reader?" in room.type("run setup")
    assert "You rolled" in room.type("skip", "roll")


@pytest.mark.parametrize(("answer", "downloads"), [("yes", 1), ("no", 0)])
def test_the_model_is_downloaded_only_with_consent(home, answer, downloads):
    room = Equipped(home)
    room.has_model = False
    assert "41 megabytes" in room.lobby().said()
    room.type("")
    assert "Which game?" in room.type(answer)
    assert room.downloads == downloads


def test_the_tutorial_is_offered_once(home):
    room = Room(home, tutorials_offered=()).lobby()
    assert "tutorial" in room.type("donkey")
    assert "How many people" in room.type("no")
    assert "How many people" in room.type("cancel", "donkey")


@pytest.mark.parametrize("name", GAMES)
def test_a_tutorial_teaches_each_kind_of_move_and_each_sound(home, name):
    room, game = Room(home).lobby(), GAMES[name]
    reply, taught = room.type(f"teach me {name}"), set()
    while "Which game?" not in reply:
        phrase = re.findall(r"Say ([a-z ]+)\.$", reply)[-1]
        taught.add(phrase.split()[0])
        assert f"Say {phrase}." in room.type("zxqv", "zxqv")
        reply = room.type(phrase)
    assert "You win" in reply
    assert taught == set(game.verbs) - {"all", "pass", *game.tokens}
    heard = {sound.name for message in room.messages for line in message for sound in line.sounds}
    assert heard == {*(cue.sound for cue in game.sounds), "turn", "win"}
    assert not list(home.rglob("*.json"))


def test_a_tutorial_steers_a_wrong_move_and_can_be_left_and_repeated(home):
    room = Room(home).lobby()
    start = room.type("tutorial", "donkey")
    assert "Say play apple." in room.type("build") and len(room.game.moments) == 1
    assert "Which game?" in room.type("play apple", "skip")
    assert room.type("tutorial", "1") == start


def test_sounds_plays_each_effect_with_its_meaning(home):
    room = Room(home).lobby()
    start = len(room.messages)
    room.type("sounds")
    names = [message[0].sounds[0].name for message in room.messages[start:] if message[0].text]
    assert set(names) > {cue.sound for game in GAMES.values() for cue in game.sounds}


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        ("2 people and 1 bot", ["Apple farmer", "Pear farmer", "Robin"]),
        ("me and my Grandma", ["Apple farmer", "Grandma", "Robin"]),
        ("My name is Ada", ["Ada", "Robin"]),
    ],
)
def test_a_sentence_about_who_is_playing_is_not_taken_for_names(home, answer, names):
    room = Room(home).lobby()
    room.type("donkey", answer)
    if not room.game:
        room.type("one bot")
    assert [seat.name for seat in room.game.setup.seats] == names


@pytest.mark.parametrize("slip", ["my name is Mia", "one person"])
def test_a_wish_is_still_someones_after_a_name_is_refused_or_dropped(home, slip):
    room = Room(home).lobby()
    room.type("donkey", "no", "my name is Mia", "my name is Tom", slip)
    assert "plums" in room.type("I want plums")


@pytest.mark.parametrize(
    "lines",
    [["and Tom"], ["Tom too"], ["Tom is playing"], ["and my big brother", "Tom"]],
)
def test_a_second_player_is_added_as_an_afterthought(home, lines):
    room = Room(home).lobby()
    room.type("donkey", "no", "my name is Mia", *lines, "no bots")
    assert [seat.name for seat in room.game.setup.seats] == ["Mia", "Tom"]


@pytest.mark.parametrize(
    ("answer", "people"),
    [("Max", ["Max"]), ("Mia and Max", ["Mia", "Max"]), ("Max and Robin", ["Max"])],
)
def test_a_child_with_a_bots_name_is_told_how_to_get_their_seat(home, answer, people):
    room = Room(home).lobby()
    reply = room.type("donkey", "no", answer)
    way_out = re.search(r"bots?\.\s+If [^:]+: ([^.]+)\.", reply)[1]
    assert "Hello, Max." in room.type(way_out)
    assert [name for name, _, bot in seats(room) if not bot] == people


@pytest.mark.parametrize("line", ["my name is Max", "I'm Max"])
@pytest.mark.parametrize(("answer", "people"), [("yes", ["Mia", "Max"]), ("no", ["Mia"])])
def test_a_child_with_a_bots_name_is_offered_its_seat_and_not_the_movers(
    home, line, answer, people
):
    room = Room(home).lobby()
    room.type("donkey", "no", "Mia and Max")
    assert "Is Max taking over from the bot?" in room.type(line)
    room.type(answer)
    assert [name for name, _, bot in seats(room) if not bot] == people


def test_a_name_for_which_a_seat_is_kept_is_offered_that_seat(home):
    room = Room(home).lobby()
    room.type("donkey", "no", "Mia and Tom", "no bots", "Tom has to go")
    assert "Is Tom taking over from" in room.type("my name is Tom")
    room.type("yes")
    assert [name for name, _, bot in seats(room) if not bot] == ["Mia", "Tom"]
