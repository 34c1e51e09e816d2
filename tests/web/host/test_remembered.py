"""What a host that starts again remembers of its guests."""

import os
import shutil

import pytest

from harness.devices import Host
from tests.storage.released import FIXTURES
from tests.web.helpers import bens_turn, first_move, seated, shared
from voicegame.web.host import remembered

pytestmark = pytest.mark.usefixtures("unhurried")


async def test_a_resumed_host_shares_again_before_it_could_read_a_guests_hand(home):
    async with shared(home) as first:
        ben = await first.guest("Ben")
        await bens_turn(first, ben)
    if os.name == "posix":
        assert (home / "sharing.json").stat().st_mode & 0o077 == 0
    async with Host(home, listen=None) as host:
        host.conversation.resume()
        assert host.link == first.link and "You hold" not in host.said()
        again = await host.guest(**{k: ben.hello[k] for k in ("token", "seen")})
        assert again.choices
        host.type("quit", "yes")
    await again.expect("has been closed")
    async with Host(home) as host:
        host.conversation.resume()
        assert not [entry for entry in host.entries if entry["kind"] == "shared"]


@pytest.mark.parametrize("choice", ["invite", "play here", "new game"])
async def test_a_host_that_resumes_without_sharing_keeps_a_guests_hand_to_itself(home, choice):
    async with shared(home) as first:
        ben = await first.guest("Ben")
        await bens_turn(first, ben)
        first.type("quit", "yes")
    await ben.expect("It is saved, so come back")
    async with Host(home, listen=None) as host:
        host.conversation.resume()
        assert "say invite someone" in host.said() and "You hold" not in host.said()
        assert host.conversation.question.name == "absent" and not host.context.is_shared
        if choice == "play here":
            host.type("3", "hand")
            assert host.table.seats_of("") == [0, 1] and "You hold" in host.said()
            host.type("quit", "yes")
            assert list(remembered.recall(home, host.table.match.save.name).covers.values()) == [
                "host"
            ]
        elif choice == "new game":
            host.type("the other game", "yes")
            assert not host.table.guests and host.table.seats_of("") == [0, 1]
        else:
            host.type("invite Ben back", "yes")
            again = await host.guest(token=ben.hello["token"])
            assert again.choices and "Ben is back" in host.said() and "You hold" not in host.said()


async def leave_shared_game(home, guest):
    async with shared(home, players=f"Ada,{guest}") as host:
        wire = await seated(host, guest)
        host.type(first_move(host))
        await bens_turn(host, wire)
        host.type("quit", "yes")
        return host.table.match.save.name, wire.hello["token"]


async def test_a_guests_hand_is_kept_from_the_host_in_an_older_game_too(home):
    older, token = await leave_shared_game(home, "Ben")
    await leave_shared_game(home, "Cy")
    async with Host(home, listen=None) as host:
        host.conversation.open_lobby()
        host.type("list games", "2")
        assert host.table.match.save.name == older
        assert host.conversation.question.name == "absent" and "You hold" not in host.said()
        host.type("invite Ben back", "yes")
        assert (await host.guest(token=token)).choices


@pytest.mark.parametrize("words", ["send Cy away", "stop sharing"])
async def test_a_new_link_shuts_old_devices_out_of_older_games_and_opens_no_hand(home, words):
    older, token = await leave_shared_game(home, "Ben")
    secret = remembered.recall(home, older).secret
    async with shared(home, players="Ada,Cy") as host:
        await seated(host, "Cy")
        host.type(first_move(host), words)
    kept = remembered.recall(home, older)
    assert token not in kept.guests and kept.secret != secret
    async with Host(home, listen=None) as host:
        host.conversation.open_lobby()
        host.type("list games", "2")
        assert host.table.seats_of("") == [0]
        assert host.table.match.save.name == older and "Ben is away" in host.said()


async def test_an_older_game_keeps_its_guests_at_a_table_that_is_open_already(home):
    _, token = await leave_shared_game(home, "Ben")
    async with Host(home) as host:
        host.conversation.open_lobby()
        host.type("invite someone")
        host.type("resume")
        assert host.table.seats_of("") == [0] and host.conversation.question.name == "absent"
        assert (await host.guest(token=token)).choices
        assert "sent Ben away" in host.type("send Ben away")


async def test_no_note_is_kept_of_a_finished_game(home):
    async with shared(home, "dragon", players="Ada,bot") as host:
        await host.guest("Gran")
        for answer in ("yes", "quit"):
            while not host.game.winners:
                host.type(first_move(host))
            host.type(answer)
    assert not (home / "sharing.json").exists()


@pytest.mark.parametrize("data", [b"", b"[]", b'{"save": 3}', b"\xff" * 9, b"[" * 9000])
async def test_a_damaged_note_of_the_guests_costs_only_a_new_link(home, data):
    (home / "sharing.json").write_bytes(data)
    async with shared(home) as host:
        assert "Welcome" in (await host.guest("Ben")).said()


async def test_a_watcher_with_a_players_name_gets_no_seat_from_a_restart(home):
    async with shared(home, players="Mia,bot") as first:
        watcher = await first.guest("Gran")
        first.type("call me Gran")
    async with Host(home, listen=None) as host:
        host.conversation.resume()
        again = await host.guest(token=watcher.hello["token"])
        assert host.table.seats_of("") == [0] and not again.last["page"]["cards"]


async def test_the_guests_of_version_0_3_keep_their_seats(home):
    """These files are never regenerated."""
    shutil.copytree(FIXTURES / "home-0.3", home, dirs_exist_ok=True)
    shutil.copy(FIXTURES / "sharing-0.3.json", home / "sharing.json")
    async with Host(home) as host:
        host.conversation.resume()
        await host.guest(token="d" * 32)
        assert host.table.seats_of("d" * 32) == [0]


async def test_the_guests_of_an_earlier_game_of_version_0_3_keep_their_seats(home):
    shutil.copytree(FIXTURES / "home-0.3", home, dirs_exist_ok=True)
    shutil.copy(FIXTURES / "sharing-0.3-earlier.json", home / "sharing.json")
    async with Host(home) as host:
        host.conversation.resume()
        assert host.table.seats_of("d" * 32) == [0] and host.table.guests["d" * 32].name == "Tom"


async def test_the_guests_of_version_0_2_keep_their_seats(home):
    """These files are in the formats of that version, and are never regenerated."""
    (home / "saves").mkdir()
    shutil.copy(FIXTURES / "format-2-donkey.json", home / "saves" / "shared.json")
    shutil.copy(FIXTURES / "sharing-0.2.json", home / "sharing.json")
    async with Host(home) as host:
        host.conversation.resume()
        dad = await host.guest(token="d" * 32)
        assert host.table.seats_of("d" * 32) == [2] and dad.last["page"]["cards"]
