"""The real Orca screen reader reads the game, in a real terminal and in Chromium."""

import os
import re
import subprocess

import pytest

from tests.end_to_end.desktop import desktop
from tests.end_to_end.program import COMMAND, entries, until

pytestmark = [pytest.mark.orca, pytest.mark.linux]
DRAGON = ["play", "dragon", "--text", "--seed", "13"]
WINDOW = ["xfce4-terminal", "--disable-server", "--geometry", "80x16", "--execute"]
BRAILLE_ROWS = {
    20: ["Egg, 17 to go. Roll", "Say roll.", "Your turn.", "15 from home.", "Safe space,"],
    40: ["Egg, 17 from home. Say roll.", "Your turn. Say roll.", "Safe space, 15 from home."],
}
CHROMIUM = """
    --force-renderer-accessibility --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update --password-store=basic
""".split()  # noqa: SIM905


class Reading:
    """Compares what the game has said with what Orca has."""

    def __init__(self, orca, log):
        self.orca, self.log, self._checked = orca, log, 0

    @property
    def said(self):
        """The page itself is not told that it is being opened."""
        texts = (entry["text"] for entry in entries(self.log, "said"))
        return [text for text in texts if text != "I'm opening the page in your browser."]

    def reply_to(self, *keys):
        """Checks that all the new messages are spoken, once and in order."""
        self.orca.press(*keys)
        until(lambda: self.said[self._checked :])
        self.orca.settle()
        reply, self._checked = self.said[self._checked :], len(self.said)
        self.orca.hears(reply[-1])
        spoken = self.orca.take_spoken()
        assert re.search(".*".join(map(re.escape, reply)), spoken), (reply, spoken)
        for text in set(self.said):
            assert spoken.count(text) == " ".join(reply).count(text), (text, spoken)
        return reply


@pytest.fixture
def reading(tmp_path):
    with desktop() as orca:
        yield Reading(orca, tmp_path / "log.jsonl")


def test_in_a_new_terminal_each_reply_is_spoken_once_and_its_end_is_in_braille(reading):
    reading.orca.run(*WINDOW, *COMMAND, *DRAGON, "--screen-reader", "--log", reading.log)
    typed = [[*word, "Return"] for word in ("roll", "score", "turn", "keys", "undo", "board")]
    # Enough to make the window scroll. The first is the opening.
    for keys in [[], ["F4"], *typed[:4], ["Escape"], ["F6"], ["Prior"], *typed[4:], ["Tab"]]:
        reply = reading.reply_to(*keys)
        assert reply[-1].endswith(last := reading.orca.brailled[-1].strip()), reply
        assert last


def test_a_display_of_20_or_40_cells_shows_whole_facts(reading):
    for cells, rows in BRAILLE_ROWS.items():
        check_braille(reading.orca, cells, rows)


def check_braille(orca, cells, rows):
    """The display rests on the first row after a roll, and the others are above it."""
    orca.set_cells(cells)
    orca.run(*WINDOW, *COMMAND, *DRAGON, "--screen-reader", "--braille", str(cells))
    until(lambda: "at home" in orca.under_the_fingers.lower(), lambda: orca.brailled[-5:])
    orca.settle()
    for key, row in zip(["Return", *["KP_Home"] * len(rows)], rows, strict=False):
        orca.press(key)  # Keypad 7 is Orca's key for the row above.
        rests_on(orca, row)


def rests_on(orca, row):
    until(lambda: orca.under_the_fingers == row, lambda: orca.brailled[-5:])


def test_on_the_page_each_reply_is_spoken_once_and_shown_in_braille(reading, tmp_path):
    orca = reading.orca
    orca.env["BROWSER"] = "true"
    orca.run(*COMMAND, *DRAGON, "--page", "--log", reading.log, stdin=subprocess.PIPE)
    link = until(lambda: entries(reading.log, "page"))[0]["link"]
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    orca.run("chromium", *CHROMIUM, *sandbox, f"--user-data-dir={tmp_path}", f"--app={link}")
    reading.reply_to()

    def go_to(words, key="Tab"):
        for _ in range(30):
            orca.take_spoken()
            orca.press(key)
            orca.settle()
            if words.lower() in orca.take_spoken().lower():
                return
        pytest.fail(f"{key} never reached {words!r}.")

    go_to("I use a screen reader")
    orca.press("Return")
    orca.hears("Your choices heading")
    go_to("roll push button")
    for keys in (["Return"], ["Return"]):  # The focus stays where it is.
        reply = reading.reply_to(*keys)
        assert any(all(text in line for text in reply) for line in orca.brailled), reply
    go_to("Type or dictate")
    for _ in range(2):  # The same reply again is spoken again.
        reading.reply_to(*"turn", "Return")
    go_to("Hint push button")
    go_to("History heading", "h")

    orca.set_cells(20)
    go_to("Type or dictate", "shift+Tab")
    reading.reply_to(*"braille", "space", *"20", "Return")
    go_to("Hint push button", "shift+Tab")
    # The whole reply is flashed, and then the display comes to rest.
    for row in ("the die decides.", "Egg, 6 to go. Push"):
        orca.press("Return")
        rests_on(orca, row)
