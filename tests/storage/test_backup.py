"""Backing up and restoring, by the command line's own code."""

import errno
import json
import shutil

import msgspec
import pytest

from harness.table import Room
from tests.storage.released import FIXTURES
from voicegame.cli.dispatch import run
from voicegame.storage import backup, people_file, settings_file
from voicegame.storage.saves import Saves


@pytest.fixture
def voicegame(monkeypatch, capsys):
    def voicegame(home, *words):
        monkeypatch.setenv("VOICEGAME_HOME", str(home))
        monkeypatch.setattr("sys.argv", ["voicegame", *map(str, words)])
        return run(), "".join(capsys.readouterr())

    return voicegame


def played(home, players, seed, moves=None):
    room = Room(home).play("dragon", 1, players, seed)
    if moves is None:
        room.finish()
    for _ in range(moves or 0):
        room.type(room.good_move())
    room.conversation.close()


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*.*") if path.suffix != ".lock"}


def games(home):
    return sorted((path.parent.name, path.read_bytes()) for path in home.glob("*/*.json"))


@pytest.fixture
def tablet(tmp_path):
    played(home := tmp_path / "tablet", "Ada,bot", 1)
    played(home, "Ada,Ben", 2, moves=2)
    settings_file.save(home, {"rate": 250, "keys": {"z": "score"}})
    return home


def test_all_comes_back_once_however_often_it_is_restored(tablet, tmp_path, voicegame):
    shutil.copy(FIXTURES / "format-1-donkey.json", tablet / "saves")
    file, home = tmp_path / "all.json", tmp_path / "new"
    assert "I backed up 3 games" in voicegame(tablet, "backup", file)[1]
    assert "It added 3 games and 2 people." in voicegame(home, "restore", file)[1]
    assert "It added no games." in voicegame(home, "restore", file)[1]
    assert games(home) == games(tablet)
    assert people_file.load(home) == people_file.load(tablet)
    assert settings_file.load(home) == settings_file.load(tablet)
    orders = [[game.record for _, game in Saves(h).unfinished(print)] for h in (home, tablet)]
    assert orders[0] == orders[1]


def test_nothing_that_is_there_is_lost_and_one_name_is_one_person(tablet, tmp_path):
    played(home := tmp_path / "computer", "Ada,bot", 3)
    played(home, "Cy,Di", 2, moves=2)
    settings_file.save(home, {"screen_reader": True, "keys": {"y": "board"}})
    before = games(home)
    backup.restore(home, backup.make(tablet).data)
    assert games(home) == sorted(before + games(tablet))
    people = sorted(people_file.load(home), key=lambda person: person.name)
    assert [person.name for person in people] == ["Ada", "Ben", "Cy", "Di"]
    assert [*people[0].merged] == [p.id for p in people_file.load(tablet) if p.name == "Ada"]
    settings, _ = settings_file.load(home)
    assert (settings.rate, settings.screen_reader, set(settings.keys)) == (250, True, {"y", "z"})


def test_an_old_backup_does_not_take_a_game_back_and_a_newer_one_is_added(tablet, tmp_path):
    old = backup.make(tablet).data
    backup.restore(other := tmp_path / "other", old)
    room = Room(tablet)
    room.conversation.resume()
    room.finish().conversation.close()
    before = games(tablet)
    assert backup.restore(tablet, old).games == 0 and games(tablet) == before
    assert backup.restore(other, backup.make(tablet).data).games == 1 and len(games(other)) == 3


def resealed(data, change):
    file = msgspec.json.decode(data, type=backup.BackupFile)
    change(file.contents)
    file.sha256 = backup._checksum(file.contents)
    return msgspec.json.encode(file)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:-40], "damaged"),
        (lambda data: b"\xff" + data, "damaged"),
        (lambda data: b"[" * 100_000, "damaged"),
        (lambda data: data.replace(b"250", b"251"), "damaged"),
        (lambda data: data.replace(b'backup":1', b'backup":2'), "newer"),
        (lambda data: data + b" " * backup.LARGEST, "too large"),
        (lambda data: resealed(data, lambda c: setattr(c.games[-1], "save", "{}")), "damaged"),
        (lambda data: resealed(data, lambda c: setattr(c, "people", "[]")), "damaged"),
        (lambda data: resealed(data, lambda c: setattr(c, "settings", "rate = 1")), "damaged"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(tablet, tmp_path, voicegame, spoil, why):
    (file := tmp_path / "bad.json").write_bytes(spoil(backup.make(tablet).data))
    status, said = voicegame(tmp_path / "new", "restore", file)
    assert status == 1 and why in said and "nothing has changed" in said
    assert not (tmp_path / "new").exists()


def test_no_name_in_a_backup_picks_a_path(tablet, tmp_path):
    file = json.loads(backup.make(tablet).data)
    for game in file["contents"]["games"]:
        game |= {"name": "../../out", "folder": ".."}
    before = files(tmp_path)
    backup.restore(home := tmp_path / "new", json.dumps(file).encode())
    assert all(home in path.parents for path in files(tmp_path).keys() - before.keys())
    assert games(home) == games(tablet)


def test_a_full_disk_leaves_no_half_of_a_backup(tablet, tmp_path, voicegame, monkeypatch):
    voicegame(tablet, "backup", file := tmp_path / "all.json")

    def write_one(path, data, write=backup.write_whole):
        if games(tmp_path / "new"):
            raise OSError(errno.ENOSPC, "full")
        write(path, data)

    monkeypatch.setattr(backup, "write_whole", write_one)
    assert "the disk is full" in voicegame(tmp_path / "new", "restore", file)[1]
    assert not files(tmp_path / "new")


def test_slips_are_explained(tablet, tmp_path, voicegame):
    (tablet / "saves" / "torn.json").write_text("{")
    file = tmp_path / "all.json"
    assert "There is no file called" in voicegame(tablet, "restore", file)[1]
    assert "I left out 1 file" in voicegame(tablet, "backup", file)[1]
    assert "is there already" in voicegame(tmp_path / "new", "backup", file)[1]
    assert "2 games" in voicegame(tmp_path / "new", "restore", file)[1]
    assert "run voicegame backup" in Room(tablet).lobby().type("back up")
