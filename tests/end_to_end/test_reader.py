"""Direct output, through real prismatoid to a stand-in. No real screen reader is called here."""

import sys
import time
from pathlib import Path

import pytest

from tests.end_to_end.program import until

STAND_IN = Path(__file__).with_name("stand_in_reader.py")


@pytest.fixture
def heard(tmp_path):
    (tmp_path / "heard.txt").touch()
    return tmp_path / "heard.txt"


def test_each_message_goes_by_one_route_even_if_the_reader_quits(start, room, heard):
    command = [sys.executable, str(STAND_IN), str(heard)]
    with room.record() as tape:
        game = start("play dragon --seed 13", env=room.env, command=command)
        game.type("effects volume 0", "Effects volume 0")
        game.type("direct output on", "Direct output")
        tape.wait_for_quiet(0.3)
        since, first = time.monotonic(), len(game.said) - 1
        game.type("roll", "Your turn")
        tape.wait_for_quiet(1)
        # A whole reply is one message, or a braille display would keep only its end.
        assert len(game.said[first:]) > 2
        assert heard.read_text().splitlines() == [
            game.said[first],
            " ".join(game.said[first + 1 :]),
        ]
        assert "You rolled" not in game.output
        assert not tape.sound_times(since)

        game.type("stop")
        until(lambda: heard.read_text().endswith("(stop)\n"))
        heard.unlink()
        game.type("turn", "I can't reach NVDA, JAWS or Orca")
        game.shows("It's your turn")
        tape.wait_for_sound(since)


def test_with_no_reader_running_the_game_says_so_and_prints(start, monkeypatch, tmp_path):
    # Keeps the test from a developer's own Orca.
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path / 'no-bus'}")
    game = start("play dragon --text --screen-reader --seed 13")
    game.type("direct output on", "I can't reach NVDA, JAWS or Orca")
    game.type("roll")
    game.shows("You rolled 3")
    assert "\x1b" not in game.output
