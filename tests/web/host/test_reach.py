"""Every button that the page and its swipe list are given is pressed, in memory."""

import pytest

from harness.table import NoStore, Room
from voicegame.dialog import dispatch
from voicegame.dialog.commands.declaration import COMMANDS
from voicegame.dialog.context import Kind
from voicegame.dialog.ports import Backups, Sharing
from voicegame.web.host import screens

# A query with no menu only answers free talk. Any other command needs a button, or a reason here.
NEEDS_NO_BUTTON = {
    "Another button does the same": [
        *(
            "auto",
            "okay",
            "bots most",
            "game other",
            "pick",
            "scared",
            "upset",
            "cancel",
            "done",
            "rule",
            "forget",
        ),
    ],
    "It is a name, which is typed in the field": ["table", "maybe"],
    "It is for the microphone or the computer's own voice": [
        *("talk", "next", "download", "download voice", "words forget"),
    ],
    "A teacher says or types it, with a name": [
        *("own", "own for", "own hints for", "own hints only", "pronounce"),
    ],
    "One switch comes to it by scanning, when no button can be pressed": ["switch off"],
    "The page is open already": ["share page"],
}
DEEPEST = 5
WAYS_OUT = ("cancel", "no", "back")


class OpenTable(Sharing):
    """Stands in for the network."""

    can_share = is_shared = True

    def invite(self):
        pass

    def stop(self):
        pass


class Files(Backups):
    """Stands in for a browser's downloads."""

    def give_file(self):
        return "Here it is."

    def ask_for_file(self):
        pass


def on_a_page(room):
    room.context.ports.backups = Files()
    room.context.ports.is_page, room.context.ports.restyle = True, lambda look: None
    return room


def host():
    room = Room(None, store=NoStore())
    room.context.ports.sharing = OpenTable()
    return on_a_page(room)


def after(room, *lines):
    room.type(*lines)
    return room


def guest(name):
    return on_a_page(host().play("dragon", 1, "Ada,Ben,bot").add_guest(name))


def with_a_save(home):
    Room(home).play("dragon").conversation.close()
    return on_a_page(Room(home)).lobby()


def buttons(room):
    page = screens.page(room.context, None)
    return page.choices, page.extras + page.cheers + page.cards


def is_back(room):
    return not (room.context.questions.asked or room.table.is_paused)


def go_through(begin, seen):
    """Each button on each screen that can be come to, from a fresh start every time."""
    paths = [()]
    while paths:
        path, room = paths.pop(0), begin()
        for button in path:
            room.press(button)
        if room.context.is_over:
            assert len(path) > 1, f"{path} ends the game with no question."
            continue
        choices, others = buttons(room)
        if not path or not is_back(room):
            for button in choices if path else choices + others:
                screen = tuple(choice.label for choice in choices)
                question = room.context.question
                moment = room.context.is_host, room.context.is_playing
                key = (moment, question and question.name, screen, button.label)
                if key not in seen and len(path) < DEEPEST:
                    seen.add(key)
                    paths.append((*path, button.id))
        for _ in range(DEEPEST):
            if not is_back(room):
                ways = (b for b in buttons(room)[0] if {b.shape, b.command} & set(WAYS_OUT))
                room.press(next(ways, buttons(room)[0][-1]).id)
        assert is_back(room) and any(buttons(room)), f"{path} is a dead end."
        room.conversation.close()


def test_each_command_has_a_button_and_each_button_leads_back(monkeypatch, tmp_path_factory):
    reached, find = set(), dispatch.find

    def noted(context, command):
        found = find(context, command)
        if context.source == "pressed":
            reached.add(found[0].id)
        return found

    monkeypatch.setattr(dispatch, "find", noted)
    starts = [
        lambda: after(host().play("dragon", 1, "Ada,bot"), "main menu", "yes", "donkey"),
        lambda: host().play("dragon", 1, "Ada,bot"),
        lambda: host().play("donkey", 1, "Ada,Ben"),
        lambda: after(host().play("donkey", 1, "Ada,Ben"), "ready"),
        lambda: host().lobby(),
        lambda: after(host().lobby(), "dragon"),
        lambda: after(host().lobby(), "donkey"),
        lambda: after(host().lobby(), "donkey", "1"),
        lambda: after(host().lobby(), "dragon tutorial"),
        lambda: with_a_save(tmp_path_factory.mktemp("home")),
        lambda: guest("Ben"),
        lambda: after(guest(""), "no"),
    ]
    seen = set()
    for begin in starts:
        go_through(begin, seen)
    ended = host().play("dragon").finish()
    ended.press(buttons(ended)[0][0].id)

    excused = {name for names in NEEDS_NO_BUTTON.values() for name in names}
    needed = {c.id for c in COMMANDS if c.menu or c.kind not in (Kind.QUERY, Kind.MOVE)}
    assert not (missed := needed - excused - reached), " | ".join(sorted(missed))
    assert excused <= {c.id for c in COMMANDS}


def tap(room, *labels):
    """Only what is on the first screen of a phone. Gives the last reply."""
    for label in labels:
        choices, others = buttons(room)
        in_view = choices + [button for button in others if button.is_handy]
        reply = room.press(next(button.id for button in in_view if button.label == label))
    return reply


def test_undo_and_settings_need_no_scrolling():
    room = host().play("dragon", 1, "Ada,bot")
    tap(room, "roll")
    assert "Took back" in tap(room, "More", "Undo, settings and help", "Undo")
    assert "Which settings" in tap(room, "More", "Undo, settings and help", "Settings")


def test_a_name_is_spelt_by_taps_and_a_slip_can_be_mended():
    room = host().play("dragon")
    tap(room, "More", "Players and names", "Give my name", "Spell it", "H to N", "J")
    tap(room, "A to G", "Go back", "O to T", "P", "Take off the last letter")
    assert "So far: J, O." in tap(room, "O to T", "O")
    assert "Hello, Jo." in tap(room, "That's all: Jo")


def test_the_best_of_three_that_is_offered_has_a_button():
    room = on_a_page(Room(None, store=NoStore(), story=True)).play("dragon")
    room.finish()
    assert "or best of three" in room.said()
    tap(room, "Best of 3")
    assert room.table.match.setup.best_of == 3 and room.context.is_playing


@pytest.mark.parametrize("name, asker, times", [("Ana", "Ana", 0), ("", "Another device", 1)])
def test_a_guest_who_sits_down_is_asked_their_name_at_most_once(name, asker, times):
    room = host().play("dragon", 1, "person,person")
    device = on_a_page(room.add_guest(name))
    tap(device, "Play as Red")
    assert f"{asker} would like to play as Red" in room.said()
    tap(room, "Yes")
    assert device.said().count("What is your name") == times
    assert bool(device.context.questions.asked) == bool(times)
