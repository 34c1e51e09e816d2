"""Settings, a player's own keys and phrases, and play with two keys."""

import pytest

from harness.table import RULE_SETS, Room
from voicegame.dialog.commands.settings import MENUS
from voicegame.settings import Settings


@pytest.mark.parametrize(
    ("phrase", "name", "value"),
    [
        ("talk faster", "rate", 200),
        ("slow down", "rate", 150),
        ("louder", "speech_volume", 90),
        ("effects quieter", "effects_volume", 50),
        ("brief detail", "detail", "brief"),
        ("soft roar", "roar", "soft"),
        ("roar off", "roar", "off"),
        ("mono on", "mono", True),
        ("tap to talk", "listening", "tap"),
        ("be more patient", "patience", "long"),
        ("reminders off", "reminders", False),
        ("picture off", "picture", False),
        ("hard bots", "bots", "hard"),
    ],
)
def test_a_setting_changes_by_voice_in_mid_game(home, phrase, name, value):
    room = Room(home).play("dragon")
    assert room.hear(
        "act", phrase, room.conversation.expectation.grammar.parse(phrase, spoken=True)
    )
    assert getattr(room.conversation.settings, name) == value


def test_the_rate_keeps_to_its_range_and_speech_is_never_nudged_to_silence(home):
    room = Room(home).lobby()
    assert "from 80 to 450" in room.type("rate 451")
    assert room.type("rate 450", "faster") == "Speed 450."
    assert room.type(*["quieter"] * 12) == "Volume 10."


def test_next_voice_goes_round_the_voices(home):
    room = Room(home).lobby()
    assert "no other voice" in room.type("next voice")
    room.names = lambda part: ["Usual", "Other"]
    assert [room.type("next voice") for _ in range(2)] == ["Voice: Other.", "Voice: Usual."]


def test_every_menu_entry_works_by_number(home):
    for menu, entries in enumerate(MENUS.values(), 1):
        for number, entry in enumerate(entries, 1):
            room = Room(home).play("dragon")
            room.names = lambda part: ["Usual", "Other"]
            before = room.conversation.settings
            room.type("settings", str(menu), str(number))
            if hasattr(Settings, entry):
                room.type("1")
                if room.conversation.settings == before:
                    room.type("settings", str(menu), str(number), "2")
            assert room.conversation.settings != before, entry


def test_own_phrases_and_keys_work_and_help_names_them(home):
    room = Room(home).play("dragon")
    room.type("Tally ho means roll", "key z means score")
    assert room.conversation.expectation.grammar.spoken["tally ho"] == "roll"
    assert "The dragon has 4 eggs" in room.type("z")
    assert "z for score" in room.type("help") and "tally ho for roll" in room.type("keys")
    assert "You rolled" in room.type("tally ho!")
    assert "already means" in room.type("score means roll")
    room.type("tally ho means nothing", "tally ho")
    assert not room.entries[-2]["command"]


@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
def test_two_keys_play_from_the_lobby_to_the_end(home, game, eggs):
    room = Room(home, tutorials_offered=()).lobby()
    for presses in [1, 2, 1, 1] if game == "donkey" else [2, 2, eggs, 1, 1]:
        room.type(*["next"] * presses, "")
    assert (room.game.setup.game, len(room.game.setup.seats)) == (game, 2)
    while not room.game.winners:
        room.type("next", "")
    room.type("next", "next", "", *["next"] * 6, "")
    assert room.conversation.is_over


def test_completion_offers_only_commands_that_work_here(home):
    room = Room(home).play(seed=1)
    assert room.conversation.completions("dis") == ["discard pear", "discard orange", "discard"]
    assert room.conversation.completions("rol") == []
