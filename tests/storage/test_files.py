"""Files that another program holds, and files that are links. Only Windows refuses a held file."""

import threading

import pytest

from voicegame.storage.files import set_aside, write_whole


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
