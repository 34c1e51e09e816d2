import errno
import json
import os
import shutil
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.table import RULE_SETS, Room
from tests.storage.released import FIXTURES
from voicegame.storage import old_feats, save_format
from voicegame.storage.save_format import BadSave
from voicegame.storage.saves import Saves
from voicegame.table.wishes import Wish

SAVE = FIXTURES / "format-1-donkey.json"


def resumed(home):
    room = Room(home)
    room.conversation.resume()
    return room


def put(home, data):
    (home / "saves").mkdir(exist_ok=True)
    file = home / "saves" / "game.json"
    file.write_bytes(data)
    os.utime(file, (time.time() + 1,) * 2)  # newest, however coarse the disk's clock


@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
def test_a_game_resumed_after_every_move_goes_as_the_unbroken_one(home, tmp_path, game, eggs):
    table = (game, eggs, "Ada,bot:random,bot:normal", 5)
    room = Room(home).play(*table)
    while not room.game.winners:
        room.conversation.close()
        room = resumed(home)
        room.type(room.good_move())
    assert room.game.record.steps == Room(tmp_path).play(*table).finish().game.record.steps
    assert "no unfinished game" in resumed(home).said()


def test_every_move_is_on_disk_before_it_is_told_or_logged(home):
    class Watched(Room):
        def tell(self, *_):
            self.log("said")

        def log(self, kind, **fields):
            (file,) = home.glob("*/*.json")
            assert save_format.decode(file.read_bytes()).playthrough.record == self.game.record

    assert Watched(home).play("dragon").finish().game.winners


@pytest.mark.parametrize("name", ["format-1-donkey.json", "format-1-dragon.json"])
def test_saves_of_format_1_open_whole(home, name):
    """These files are never regenerated: every later version must open them."""
    put(home, (FIXTURES / name).read_bytes())
    room = resumed(home)
    stored = json.loads((FIXTURES / name).read_text("utf-8"))["record"]
    assert [list(step.move) for step in room.game.record.steps] == [
        s["move"] for s in stored["steps"]
    ]
    assert "Zo\u00eb" in room.said() and room.finish().game.winners


def test_a_finished_game_of_format_1_still_counts(home):
    (home / "finished").mkdir()
    shutil.copy(FIXTURES / "format-1-finished.json", home / "finished")
    assert Room(home).lobby().type("tally") == "Wins so far: Ada 1, Ben 0."


def test_a_save_is_played_with_its_own_counts(home):
    put(home, SAVE.read_bytes().replace(b'"plum_pieces":2', b'"plum_pieces":5'))
    assert "of 12" in resumed(home).type("board")


def test_a_save_from_notepad_opens(home):
    put(home, b"\xef\xbb\xbf" + SAVE.read_bytes().replace(b",", b",\r\n"))
    assert "Welcome back" in resumed(home).said()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:200], "is damaged"),
        (lambda data: b"", "is damaged"),
        (lambda data: b"[" * 100_000, "is damaged"),
        (lambda data: data.replace(b'"fruit":9', b'"fruit":99999999999'), "is damaged"),
        (lambda data: data.replace(b'"move":["', b'"move":["x', 1), "is damaged"),
        (lambda data: data.replace(b"Robin", b"\\u001b[2J"), "is damaged"),
        (lambda data: b'{"format": 4, "winners": 7}', "is from a newer"),
        (lambda data: data + b" " * save_format.LARGEST, "is too large"),
    ],
)
def test_a_bad_save_is_set_aside_and_the_next_one_is_resumed(home, spoil, cause):
    Room(home).play("dragon").conversation.close()
    bad = spoil(SAVE.read_bytes())
    for _ in range(2):
        put(home, bad)
        room = resumed(home)
        assert room.said().count(cause) == 1 and room.game.setup.game == "dragon"
        room.conversation.close()
    assert [file.read_bytes() for file in (home / "set-aside").iterdir()] == [bad, bad]


@given(st.data())
def test_any_change_to_a_save_gives_a_legal_game_or_a_refusal(data):
    good = SAVE.read_bytes()
    start = data.draw(st.integers(0, len(good)))
    spoilt = (
        good[:start]
        + data.draw(st.binary(max_size=4))
        + good[start + data.draw(st.integers(0, 4)) :]
    )
    try:
        table = save_format.decode(spoilt).playthrough
    except BadSave as bad:
        assert bad.fault in ("damaged", "newer")
    else:
        assert table.moves()


def test_two_copies_never_share_a_game(home):
    first = Room(home).play("dragon")
    assert "open in another window" in resumed(home).said()
    second = Room(home).play("dragon")
    first.type("roll")
    assert len(list((home / "saves").iterdir())) == 2
    assert "open in another window" in second.type("menu", "yes", "remove a game", "1", "yes")


def test_unfinished_games_are_offered_listed_and_removed(home):
    for number in range(8):
        Room(home).play("dragon", players=f"Ada {number},bot").conversation.close()
        for file in (home / "saves").iterdir():
            os.utime(file, (file.stat().st_mtime - 10,) * 2)
    room = Room(home).lobby()
    assert "One Egg, with Ada 7 and Robin, just begun. Go on with it?" in room.said()
    assert "Ada 0" in room.type("saved games", "7")
    assert "Removed" in room.type("remove a game", "1", "yes")
    room.type("resume")
    assert room.game.setup.seats[0].name == "Ada 6"


def test_a_full_disk_is_told_once_and_saving_comes_back(home, monkeypatch):
    """The disk is faked here. tests/program has the real thing."""

    def full(_):
        raise OSError(errno.ENOSPC, "full")

    room = Room(home).play(seed=1)
    (file,) = (home / "saves").iterdir()
    before = file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        room.type("build", "build")
    assert room.said().count("the disk is full") == 1
    assert [path.read_bytes() for path in (home / "saves").iterdir()] == [before]
    assert "being saved again" in room.type(room.good_move())
    assert save_format.decode(file.read_bytes()).playthrough.record == room.game.record


@pytest.mark.parametrize("has_room", [False, True])
def test_leaving_tries_to_save_again_and_tells_the_truth(home, monkeypatch, has_room):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    room = Room(home).play(seed=1)
    monkeypatch.setattr(os, "fsync", full)
    room.type("build")
    if has_room:
        monkeypatch.undo()
    asked = room.type("quit")
    assert ("go on with this game later" in asked, "will be lost" in asked) == (
        has_room,
        not has_room,
    )
    monkeypatch.undo()
    room.type("yes")
    (file,) = (home / "saves").iterdir()
    assert save_format.decode(file.read_bytes()).playthrough.record == room.game.record


def test_the_tally_counts_any_spelling_and_any_saving_of_a_file(home):
    finished = (FIXTURES / "format-1-finished.json").read_bytes()
    (home / "finished").mkdir()
    (home / "finished" / "a.json").write_bytes(b"\xef\xbb\xbf" + finished)
    (home / "finished" / "b.json").write_bytes(finished.replace(b"Ada", b"ada"))
    room = Room(home).lobby()
    assert room.type("tally").lower() == "wins so far: ada 2, ben 0."
    assert "Nobody has won" in room.type("reset the tally", "yes", "tally")
    room = Room(home).play("dragon").finish()
    assert "Nobody has won" in room.type("reset the tally", "yes", "call me Zed", "tally")


def test_a_save_whose_parts_cannot_make_a_finished_game_is_refused():
    record = json.loads((FIXTURES / "format-1-dragon.json").read_text("utf-8"))["record"]
    record["steps"], record["setup"]["parts"]["eggs"] = [], 3
    with pytest.raises(BadSave):
        save_format.decode(json.dumps({"format": 1, "winners": [], "record": record}).encode())


def test_a_save_of_format_2_opens_whole(home):
    """This file is never regenerated: every later version must open it."""
    put(home, (FIXTURES / "format-2-donkey.json").read_bytes())
    room = resumed(home)
    assert "a short bridge. Mia starts with a fruit" in room.said() and room.table.match.is_private
    seats = [(seat.name, seat.bot, seat.stands_for) for seat in room.game.setup.seats]
    assert seats == [("Mia", None, ""), ("Ziggy", "easy", "Tom"), ("Dad", None, "")]
    assert room.game.made == 3


def test_the_saves_and_people_of_format_3_open_whole(home):
    """Nor are these: a stopped game, one under way with a real die, and two people."""
    shutil.copytree(FIXTURES / "home-0.3", home, dirs_exist_ok=True)
    room = resumed(home)
    assert room.seated == ["Tom", "Mia"] and room.game.moments[1].step.outcomes == ("3",)
    assert room.game.setup.order == "loser" and room.game.setup.told.counts
    assert [wish.kind for wish in room.table.match.wishes] == ["head start"]
    assert room.type("who do you know") == "I know Mia and Tom.\nFor Tom: Speed 150."
    assert room.type("tally") == "Wins so far: Mia 1, Tom 0."
    assert room.table.household.called("Mia").said_as == "Meeya"


def test_resume_takes_the_last_game_played_even_if_the_clock_has_been_set_back(home):
    for players in ("Ada,bot", "Ben,bot"):
        Room(home).play("dragon", players=players).conversation.close()
        for file in (home / "saves").iterdir():
            if b"Ben" in file.read_bytes():
                os.utime(file, (time.time() - 86400,) * 2)
    room = resumed(home)
    assert room.seated[0] == "Ben"
    room.type("saved games", "yes", "2")
    room.conversation.close()
    assert resumed(home).seated[0] == "Ada"


def test_a_first_release_game_is_played_through_for_its_stickers_only_once(home, monkeypatch):
    (home / "finished").mkdir()
    old = Path(shutil.copy(FIXTURES / "format-1-finished.json", home / "finished"))
    (home / old_feats.NAME).write_text("[damaged")
    [first] = Saves(home).outcomes()
    assert first.feats and old.read_bytes() == (FIXTURES / old.name).read_bytes()
    monkeypatch.delattr(save_format, "replay")
    save_format.summary.cache_clear()  # as at the next launch
    assert list(Saves(home).outcomes()) == [first]


def test_the_last_game_is_one_that_people_played(home):
    Room(home).play("dragon", 1, "Ada,bot").conversation.close()
    Room(home).play("dragon", 1, "bot:random,bot:random").conversation.close()
    assert Saves(home).last_game().playthrough.setup.seats[0].name == "Ada"


def test_a_wish_that_could_not_have_been_made_is_dropped():
    sound = [Wish("level", word="hard"), Wish("series", games=5)]
    unsound = [Wish("level", word="godlike"), Wish("series", games=4)]
    data = save_format.encode(save_format.decode(SAVE.read_bytes()).playthrough, unsound + sound)
    assert list(save_format.decode(data).wishes) == sound
