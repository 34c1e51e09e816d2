"""Each child's own settings, one switch, a real die, and being known the next day."""

import re

import pytest

from harness.table import Room
from voicegame.language.line import text_of


def next_day(room, home, **settings):
    room.conversation.close()
    return Room(home, **settings).lobby()


def scan_to(room, *labels):
    """Presses, and does nothing else."""
    for label in labels:
        for _ in range(200):
            if room.wait(1) == label:
                break
        else:
            pytest.fail(f"{label} was never read: {room.said()[-400:]}")
        reply = room.type("")
    return reply


def test_settings_hold_on_their_owners_turns_and_on_another_day(tmp_path):
    room = Room(tmp_path).play("dragon", 1, "Ana,Ben,Mia")
    room.type(
        "slow down for Ben", "brief detail for Ana", "Ben needs more time", "hints only for Mia"
    )
    assert room.context.usual.rate == 175 and room.context.usual.hints == "off"
    room = next_day(room, tmp_path)
    room.type("resume")
    while not room.game.winners:
        name, now = room.seated[room.game.mover], room.conversation.settings
        assert (now.rate == 150) == (now.patience == "long") == (name == "Ben")
        assert (now.detail == "brief") == (name == "Ana")
        assert (now.hints == "always") == (name == "Mia")
        room.type(room.good_move())


def test_a_name_brings_up_its_settings_and_a_nudge_stays_theirs(tmp_path):
    room = Room(tmp_path).lobby()
    room.type("slow down for Lily")
    room = next_day(room, tmp_path)
    assert room.conversation.settings.rate == 175
    room.type("hi it's Lily", "slower")
    assert (room.conversation.settings.rate, room.context.usual.rate) == (125, 175)
    assert "For Lily: Speed 125." in room.type("who do you know")


def test_a_person_is_forgotten_whole_and_the_others_keep_their_games(tmp_path):
    room = Room(tmp_path).play("dragon", 1, "Zelda,bot").finish()
    room.play("dragon", 1, "Ana,Zelda", 2).finish().type("slow down for Zelda")
    wins = room.type("my win rate")
    room.type("forget Zelda", "yes")
    assert not [f for f in tmp_path.rglob("*") if f.is_file() and b"elda" in f.read_bytes()]
    room = next_day(room, tmp_path)
    assert room.type("profiles") == "I know Ana."
    assert re.search(r"Ana has won . of 1", wins)[0] in room.type("my win rate")


def test_a_name_is_printed_as_written_and_spoken_as_taught(tmp_path):
    room = Room(tmp_path).play("dragon", 1, "美咲,Ben")
    room.type("say 美咲 as Misaki", "whose turn")
    [line] = room.messages[-1]
    assert (line.text, line.spoken) == ("It's 美咲's turn.", "It's Misaki's turn.")


def test_one_switch_rests_ignores_a_second_press_and_has_its_own_way_out(tmp_path):
    room = Room(tmp_path, switch="key").play("dragon", 1)
    scan_to(room, "roll")
    made = room.game.made
    assert room.type("") == "" and room.game.made == made
    assert room.wait(60).endswith("Press when you are ready.") and room.wait(300) == ""
    assert room.type("") == "" and room.game.made == made
    scan_to(room, "More", "The switch", "Stop the switch", "Yes")
    assert room.conversation.settings.switch == "off"


def test_one_switch_reaches_a_hint_and_undo(tmp_path):
    room = Room(tmp_path, switch="key").play("dragon", 1)
    scan_to(room, "roll", "More", "Hint, score, undo and quit", "Undo")
    assert room.game.made == 0


def test_a_real_die_is_kept_by_saves_and_undo_and_bots_use_the_games(tmp_path):
    room = Room(tmp_path).play("dragon", 1)
    assert "I roll the die for you" in room.type("roll 6") and room.game.made == 0
    assert "tell me the number" in room.type("we have our own dice", "roll")
    assert "1 to 6" in room.type("I rolled a 7") and room.game.made == 0
    assert room.type("I rolled a 5").startswith("You rolled 5") and room.game.made > 1
    assert room.type("undo", "3").startswith("You rolled 3")
    room = next_day(room, tmp_path)
    room.type("resume")
    assert room.game.moments[1].step.outcomes == ("3",)


@pytest.mark.parametrize("story", [True, False])
def test_each_hop_and_fruit_is_counted_slowly(tmp_path, story):
    room = Room(tmp_path, own_dice=True, story=story).play("dragon", 1)
    start = len(room.messages)
    room.type("count with me", "3")
    counted = [line for line in room.messages[start + 1] if line.pause]
    assert text_of(counted) == "1, 2, 3." and all(line.sounds[0].name == "hop" for line in counted)
    room.play("donkey", 1, seed=2)
    while room.good_move() != "play fruit" or not room.game.state.basket[0]:
        room.type(room.good_move())
    up_to = room.game.state.basket[0] + 1
    assert ", ".join(map(str, range(1, up_to + 1))) + "." in room.type("play fruit")


def test_a_lone_child_is_asked_their_name_once_and_a_script_never(tmp_path):
    piped = Room(tmp_path / "piped", story=True).play("dragon", 1).finish()
    assert piped.conversation.question.name == "again"
    room = Room(tmp_path, story=True)
    room.context.ports.is_attended = True
    room.play("dragon", 1).finish()
    assert "Woolly Scarf" in room.type("Lily")
    room.play("dragon", 1, seed=2).finish()
    assert room.conversation.question.name == "again"


@pytest.mark.parametrize("game", ["donkey", "dragon"])
def test_the_seventh_day_is_not_the_first_again(tmp_path, game):
    room = Room(tmp_path, story=True).play(game, 1, "Lily,bot").finish()
    openings, greetings, sequels = [], [], []
    for _ in range(7):
        openings.append(re.search(r"Robin (?:is|has) \w+\. (.*?[.!?])", room.said())[1])
        sequels.append(room.type("my keepsakes"))
        room = next_day(room, tmp_path, story=True)
        greetings.append(room.said().split("\n")[2])
        assert "Hello again, Lily!" in room.said()
        room.type(game, *(["one egg"] if game == "dragon" else []), "yes")
        room.finish()
    assert len(set(openings)) == len(set(sequels)) == 7 and len(set(greetings)) > 4


def test_no_joke_comes_back_until_the_others_have_been_heard(tmp_path):
    room = Room(tmp_path).lobby()
    assert len({room.type("tell me a joke") for _ in range(8)}) == 8


def test_a_switch_user_can_go_on_when_another_child_has_had_the_last_turn(tmp_path):
    room = Room(tmp_path, scan_time=20).play("dragon", 1, "Ann,Bob")
    room.type("one switch for Ann")
    while room.game.mover == 0:
        room.type(room.good_move())
    room.type("end the game here", "yes")
    scan_to(room, "No")
    assert next_day(room, tmp_path).conversation.settings.switch == "key"


def test_a_question_outlasts_a_slow_scan(tmp_path):
    room = Room(tmp_path, switch="key", scan_time=20).play("dragon", 1)
    room.type("quit")
    assert "nothing has changed" not in scan_to(room, "No") + room.said()


def test_only_the_host_lets_a_guest_roll_a_real_die(tmp_path):
    host = Room(tmp_path).play("dragon", 1, "Ann,Bob")
    guest = host.add_guest("Bob", own_dice=True)
    while host.game.mover == 0:
        host.type(host.good_move())
    assert "I roll the die for you" in guest.type("I rolled a 6")
    host.type("real dice for Bob")
    assert guest.type("I rolled a 6").startswith("You rolled 6")


def test_a_roll_that_is_told_for_another_child_moves_nobody(tmp_path):
    room = Room(tmp_path, own_dice=True).play("dragon", 1, "Mia,Tom")
    assert room.type("Tom rolled a 4") == "It's Mia's turn." and room.game.made == 0
    assert "1 to 6" in room.type("7") and room.type("Mia rolled a 3").startswith("You rolled 3")


def test_the_one_child_who_is_known_is_still_known_after_saying_just_me(tmp_path):
    room = next_day(Room(tmp_path).play("dragon", 1, "Lily,bot").finish(), tmp_path, story=True)
    assert "Lily has" in room.type("it's me", "my stickers")


def test_a_wish_for_a_number_is_not_a_roll_of_it(tmp_path):
    room = Room(tmp_path, own_dice=True).play("dragon", 1)
    for wish in ("I need a 6", "I want a six", "I'm gonna roll a four", "can I have a 2"):
        assert "Roll your die" in room.type(wish) and room.game.made == 0, wish
    assert room.type("I got a six").startswith("You rolled 6")
