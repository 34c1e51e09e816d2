"""What a switch box sends, in a real terminal."""

import pytest

from tests.end_to_end.program import F1, entries, until

CLICK, RELEASE, WHEEL, MOVEMENT = "\x1b[<0;5;5M", "\x1b[<0;5;5m", "\x1b[<64;5;5M", "\x1b[<35;6;5M"
CLICKS_ON, CLICKS_OFF = "\x1b[?1000h", "\x1b[?1000l"


@pytest.mark.parametrize("mode", ["instant_keys", "screen_reader"])
def test_a_held_space_and_a_click_are_each_an_empty_line(start, home, mode):
    (home / "settings.toml").write_text(f'switch = "key"\n{mode} = true\n')
    game = start("play dragon --text --seed 13")
    until(lambda: CLICKS_ON in game.output)

    def typed():
        return [entry["text"] for entry in entries(game.log, "typed")]

    game.press(RELEASE + WHEEL + MOVEMENT + F1, "Any key stops speech")
    game.type("/my turn")
    until(lambda: typed() == ["keys", "my turn"], typed)
    game.press(CLICK + RELEASE + F1, "Any key stops speech")
    assert typed()[2:] == ["", "keys"]
    game.press(" " * 30 + F1, "Any key stops speech")
    # It is one, unless a busy machine has stalled among them.
    assert typed()[4:] in (["", "keys"], ["", "", "keys"])
    game.press("\x04")
    assert game.wait() == 0
    assert game.output.rfind(CLICKS_OFF) > game.output.rfind(CLICKS_ON)
