"""A held key, with a clock that the test moves. The keys themselves are in end_to_end."""

import pytest
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from voicegame.settings import Settings
from voicegame.terminal.switch import Switch


def presses_taken(times, answer_takes=0.0):
    now = 0.0
    switch, taken = Switch(lambda: Settings(switch="key"), lambda: now), []
    for pressed in times:
        now = max(now, pressed)
        if switch.sift(KeyPress(" "), is_line_empty=True):
            taken.append(pressed)
            now += answer_takes
            switch.note_answered()
    return taken


@pytest.mark.parametrize("answer_takes", [0, 2])
@pytest.mark.parametrize(("wait", "gap"), [(0.25, 0.033), (0.5, 0.09), (0.66, 0.04)])
def test_a_held_key_is_one_press(wait, gap, answer_takes):
    held = [0, *(wait + gap * repeat for repeat in range(100))]
    assert presses_taken([*held, 20], answer_takes) == [0, 20]


@pytest.mark.parametrize(
    ("key", "report", "is_click"),
    [
        (Keys.Vt100MouseEvent, "\x1b[<2;5;5M", True),
        (Keys.Vt100MouseEvent, "\x1b[32;5;5M", True),
        (Keys.Vt100MouseEvent, "\x1b[M %%", True),
        (Keys.Vt100MouseEvent, "\x1b[M#%%", False),
        (Keys.WindowsMouseEvent, "LEFT;MOUSE_DOWN;5;5", True),
        (Keys.WindowsMouseEvent, "NONE;MOUSE_UP;5;5", False),
    ],
)
def test_each_kind_of_terminal_reports_a_click_its_own_way(key, report, is_click):
    switch = Switch(lambda: Settings(switch="key"))
    assert bool(switch.sift(KeyPress(key, report), is_line_empty=True)) == is_click
