"""What `join` sends, and what it takes from a host."""

from contextlib import asynccontextmanager

import pytest

from harness.table import Room
from tests.web.helpers import eventually, shared
from voicegame.dialog.driver import Driver
from voicegame.dialog.ports import Ports
from voicegame.language.hearing import Hearing, Stands, TakenBack
from voicegame.language.line import Line, Sound
from voicegame.settings import Settings
from voicegame.web.guest.client import Client
from voicegame.web.guest.dialling import read_link


@asynccontextmanager
async def joined(home, **settings):
    async with shared(home, "dragon", "Ben,bot") as host:
        device, link = Room(home / "ben"), read_link(host.link)
        client = Client(Ports(device, device), Settings(**settings), home / "ben", *link, "Ben")
        client.connect()
        await client.finish()
        host.type("yes")
        await eventually(lambda: "Your turn" in device.said())
        yield host, client, device, next(iter(host.sharing.devices))


async def test_a_move_is_sent_only_once_the_player_has_finished_speaking(home):
    async with joined(home) as (host, client, _, _):
        assert "roll" in client.expectation.expected and client.completions("ro")
        roll = Hearing("act", "roll", "roll", is_provisional=True)
        driver = Driver(client)
        for heard, has_moved in ((roll, 0), (TakenBack(), 0), (roll, 0), (Stands(), 1)):
            driver.heard(heard)
            await client.finish()
            assert bool(host.game.made) == has_moved
        assert client.board == host.conversation.board


@pytest.mark.parametrize("misheard", ["bowl", "rules"])
async def test_a_guests_guess_is_offered_and_its_listener_knows_that(home, misheard):
    async with joined(home) as (host, client, device, _):
        client.heard(Hearing("ask", misheard, "roll"))
        await client.finish()
        assert "Did you say roll?" in device.said()
        assert (client.expectation.is_asking, client.expectation.offered) == (True, "roll")
        assert host.conversation.expectation.offered is None
        client.heard(Hearing("act", "no", "no"))
        await client.finish()
        assert client.expectation.offered is None


async def test_table_talk_and_the_names_of_devices_stay_on_the_guests_computer(home):
    async with joined(home, microphone="Ben's headset", rate=300) as (_, client, device, guest):
        client.heard(Hearing("ignore", "we are out of milk"))
        client.heard(Hearing("missed", "the key is under the mat"))
        await client.finish()
        assert [entry["text"] for entry in device.entries if entry["kind"] == "heard"] == [
            "we are out of milk",
            "",
        ]
        assert (guest.conversation.settings.microphone, guest.conversation.settings.rate) == (
            "",
            300,
        )


async def test_a_new_phrase_is_added_to_those_that_were_too_many_to_send(home):
    phrases = {f"{'la ' * 18}{number}": "roll" for number in range(45)}
    async with joined(home, phrases=phrases) as (_, client, _, _):
        client.typed("wibble wobble means roll")
        await client.finish()
        assert client.settings.phrases == phrases | {"wibble wobble": "roll"}


async def test_a_guest_with_no_speech_model_downloads_its_own_after_a_yes(home):
    async with joined(home) as (_, client, device, _):
        downloads = []
        device.lacks_model, device.download = lambda: True, downloads.append
        for answer, wanted in (("no", []), ("turn", []), ("yes please", ["model"])):
            client.typed("download")
            assert "41 megabytes" in device.said(-1)
            client.typed(answer)
            await client.finish()
            assert downloads == wanted


async def test_a_host_cannot_reach_the_guests_terminal_files_or_devices(home):
    async with joined(home) as (_, client, device, guest):
        guest.channel.changes |= {"microphone": "other", "rate": 200}
        guest.tell((Line("Boo\x1b[2J", (Sound("../../x"), Sound("die")), pause=1e9),), False)
        await eventually(lambda: "Boo" in device.said())
        assert device.messages[-1] == (Line("Boo[2J", (Sound("die"),), pause=5),)
        assert (client.settings.microphone, client.settings.rate) == ("", 200)
