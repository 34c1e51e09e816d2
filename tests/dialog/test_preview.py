"""A reply begins while the player may still be speaking, and all else waits until they stop."""

import pytest

from harness.table import Room
from voicegame.dialog.ports import Route, SettingsStore
from voicegame.language.hearing import Hearing, Stands, TakenBack
from voicegame.language.line import text_of
from voicegame.storage.save_format import decode
from voicegame.table import guests, scores


def begin(room, command):
    room.previews.clear()
    room.driver.heard(Hearing("act", command, command, is_provisional=True))
    return [(text_of(message), route) for message, route in room.previews]


def on_disk(home):
    files = home.glob("*/*.json")
    return {file.parent.name: decode(file.read_bytes()).playthrough.record for file in files}


def state_of(room, home):
    context = room.context
    question = context.question and context.question.name
    told = context.history.reply, room.said(), list(room.entries)
    return room.game and room.game.record, on_disk(home), context.settings, question, told


@pytest.mark.parametrize(
    "command",
    [
        *("build", "undo", "faster", "discard", "pause", "house short-bridge", "leave @2"),
        *("game dragon", "hint", "moves", "quit", "share invite", "name Zoe", "series"),
    ],
)
@pytest.mark.parametrize("hands", ["open", "private"])
def test_a_command_that_is_taken_back_leaves_no_trace(home, command, hands):
    room = Room(home, hands=hands).play(players="Ada,Ben,bot", seed=1)
    room.type("ready", "discard pear", "ready")
    before = state_of(room, home)
    begin(room, command)
    room.driver.heard(TakenBack())
    assert state_of(room, home) == before
    assert "You" in room.type("discard orange") and room.game.made == 3


def test_a_move_is_spoken_at_once_is_on_disk_first_and_is_not_spoken_twice(home):
    room, routes = Room(home).play("dragon"), {}
    [(text, route)] = begin(room, "roll")
    assert text.startswith("You rolled") and route == Route.VOICE
    assert room.game.made == 0 and len(on_disk(home)["saves"].steps) == 1
    room.tell = lambda message, is_secret, route: routes.update({text_of(message): route})
    hushes = room.hushes
    room.driver.heard(Stands())
    assert routes.pop(text) == Route.TEXT and set(routes.values()) == {Route.BOTH}
    assert room.game.made and room.hushes == hushes


def test_a_query_is_printed_at_once_and_a_change_waits(home):
    room = Room(home, screen_reader=True).play()
    assert begin(room, "score") == [("The basket is empty, so nobody leads.", Route.BOTH)]
    assert begin(room, "set story on") == [] and not room.context.settings.story
    room.driver.heard(Stands())
    assert room.context.settings.story


class Voice(SettingsStore):
    rate = kept = 175

    def keep(self, before, now, named):
        self.kept = now.rate

    def use(self, settings, named):
        self.rate = settings.rate


@pytest.mark.parametrize(("then", "rate"), [(Stands(), 150), (TakenBack(), 175)])
def test_a_new_speed_is_heard_at_once_and_is_kept_only_if_it_stands(home, then, rate):
    room = Room(home).play()
    voice = room.context.ports.settings = Voice()
    assert begin(room, "slower") == [("Speed 150.", Route.VOICE)]
    assert (voice.rate, voice.kept, room.context.settings.rate) == (150, 175, 175)
    room.driver.heard(then)
    assert voice.rate == voice.kept == room.context.settings.rate == rate


def test_a_new_speed_that_a_pause_forestalls_is_not_left_in_force(home):
    room = Room(home).play(players="Ada,Ben")
    guest, voice = room.add_guest("Ben"), Voice()
    room.context.ports.settings = voice
    begin(room, "slower")
    guest.type("pause")
    room.driver.heard(Stands())
    assert room.table.is_paused and voice.rate == room.context.settings.rate


def test_a_no_to_the_tutorial_is_not_met_with_the_same_offer(home):
    room = Room(home, tutorials_offered=()).lobby()
    assert "tutorial" in room.type("donkey")
    [(text, _)] = begin(room, "no")
    assert "How many" in text


def test_a_guests_new_speed_waits_since_their_device_would_keep_it(home):
    guest = Room(home).play().add_guest("Ben")
    voice = guest.context.ports.settings = Voice()
    assert begin(guest, "slower") == [] and voice.rate == 175


def test_a_winning_move_that_is_taken_back_is_no_win(home):
    room = Room(home).play("dragon", seed=13).finish()
    room.type("undo")
    before = state_of(room, home)
    assert "You win" in begin(room, "roll")[0][0]
    room.driver.heard(TakenBack())
    assert state_of(room, home) == before and not scores.tally(room.table)


def test_the_lobby_answers_at_once_and_starts_only_the_game_that_was_meant(home):
    room = Room(home).lobby()
    assert "How many people" in begin(room, "game donkey")[-1][0]
    room.type("just me")
    assert "Robin" in begin(room, "1")[0][0] and not on_disk(home)
    room.driver.heard(TakenBack())
    [(opening, _)] = begin(room, "2")
    room.driver.heard(Stands())
    assert opening in room.said() and len(room.seated) == 3 and room.game.setup.seed == 1


def test_a_key_makes_a_provisional_move_stand(home):
    room = Room(home).play(seed=1)
    begin(room, "build")
    room.type("score")
    room.driver.heard(TakenBack())
    assert room.game.record.steps[0].move == ("build",)


def test_guests_hear_nothing_of_an_abandoned_move_and_their_own_lines_are_kept(home):
    host = Room(home).play("dragon", players="Ada,Ben")
    ben = host.add_guest("Ben")
    start = len(ben.messages)
    begin(host, "roll")
    assert ben.said(start) == ""
    ben.type("say good luck")
    host.driver.heard(TakenBack())
    assert host.said(-1) == "Ben says: Good luck!" and "rolled" not in ben.said(start)


def test_a_choice_for_an_absent_guest_that_is_taken_back_reads_no_hand(home):
    host = Room(home).play(players="Ada,Ben,bot")
    ben = host.add_guest("Ben")
    host.type(host.good_move())
    with host.table.act():
        guests.mark_away(host.table, ben.context.guest)
    start = len(host.messages)
    assert begin(host, "3") == []
    host.driver.heard(TakenBack())
    assert host.say("one") == "We'll wait for Ben."
    assert host.context.seats == [0] and "hold" not in host.said(start)


def test_words_for_a_turn_that_another_device_has_changed_do_nothing(home):
    host = Room(home).play("dragon", players="Ada,Ben", seed=13)
    ben = host.add_guest("Ben")
    begin(host, "roll")
    ben.type("pause")
    host.driver.heard(Stands())
    assert "moved on" in host.said() and host.game.made == 0
    assert not on_disk(home)["saves"].steps


@pytest.mark.parametrize("game", ["donkey", "dragon"])
def test_the_answers_to_a_move_and_to_the_usual_questions_are_known_ahead(home, game):
    room, prepared = Room(home, story=True), []
    room.prepare = lambda replies: prepared.extend(message[0].text for message in replies)
    room.play(game)
    for line in ("score", "board", "hint", room.good_move()):
        ahead = tuple(prepared)
        assert room.type(line).startswith(ahead), line
