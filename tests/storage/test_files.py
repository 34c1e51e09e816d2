"""Files that another program holds, and files that are links. Only Windows refuses a held file."""

import os
import threading

import pytest

from voicegame.storage.files import set_aside, write_private, write_whole


@pytest.fixture
def held(tmp_path):
    """A file that is open for a moment, as it is in a virus scanner."""
    path = tmp_path / "game.json"
    path.write_bytes(b"old")
    scanner = threading.Timer(0.1, path.open("rb").close)
    scanner.start()
    yield path
    scanner.join()


def test_a_save_waits_for_the_program_that_holds_the_file(held):
    write_whole(held, b"new")
    assert held.read_bytes() == b"new"
    assert list(held.parent.iterdir()) == [held]


def test_setting_aside_waits_too(held):
    assert set_aside(held, held.parent).read_bytes() == b"old"


@pytest.mark.linux
@pytest.mark.parametrize("exists", [True, False])
def test_a_link_is_written_through(tmp_path, exists):
    target, link = tmp_path / "dotfiles" / "game.toml", tmp_path / "settings.toml"
    if exists:
        write_whole(target, b"old")
    link.symlink_to(target)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert target.read_bytes() == b"new"


def test_the_whole_draft_is_on_the_disk_before_it_takes_the_files_place(tmp_path, monkeypatch):
    """A power cut cannot be had here, so the call that guards against one is watched."""
    file, seen = tmp_path / "game.json", []
    monkeypatch.setattr(os, "fsync", lambda n: seen.append((os.fstat(n).st_size, file.exists())))
    write_whole(file, b"new")
    assert seen == [(3, False)]


@pytest.mark.linux
def test_a_private_file_is_closed_to_other_users(tmp_path):
    write_private(tmp_path / "sharing.json", b"key")
    assert (tmp_path / "sharing.json").stat().st_mode & 0o777 == 0o600
