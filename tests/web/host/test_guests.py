"""Guests at a table: their seats, what they may do, and coming and going."""

import re
from contextlib import suppress

import pytest

from harness.devices import Host
from tests.web.helpers import bens_turn, eventually, first_move, go_away, seated, shared
from voicegame.dialog.commands import menus
from voicegame.language.grammar import grammar_for

pytestmark = pytest.mark.usefixtures("unhurried")


async def test_a_guest_chooses_a_seat_takes_over_from_a_bot_or_watches(home):
    async with shared(home) as host:
        first = await host.guest()
        await first.expect("Who would you like to be? 1. Play as Ada 2. Play as Ben")
        await first.type("2")
        host.type("yes")
        await first.expect("You are playing as Ben")
        assert len(first.last["page"]["cards"]) == 5
        zoe = await host.guest("Zoë")
        await zoe.expect("2. Take over from Robin")
        await zoe.type("2")
        assert [(s.name, s.bot) for s in host.game.setup.seats][2] == ("Zoë", None)
        third = await host.guest("BEN")
        await third.expect("Another device has Ben's seat")
        await third.expect("2. Just watch")
        assert "You're watching" in await third.type("2")
        assert not third.last["page"]["cards"]
        assert "Ben, Zoë and a guest (watching)" in host.type("who is connected")


async def test_a_watcher_can_take_a_seat_later(home):
    async with shared(home) as host:
        wire = await host.guest()
        await wire.expect("Just watch")
        await wire.type("4")
        await wire.press(next(b for b in wire.last["page"]["extras"] if b["id"] == "join"))
        await wire.type("3")
        assert host.table.seats_of(wire.hello["token"]) == [2]


async def test_repeat_gives_a_watcher_the_last_move_and_not_the_whole_game(home):
    async with shared(home, "dragon", players="Ada,Ben") as host:
        watcher = await host.guest()
        await watcher.expect("Just watch")
        await watcher.type("3")
        for made in range(1, 7):
            start = len(watcher.messages)
            host.type(" ".join(host.game.moves()[0]))
            await watcher.until(lambda n=made: watcher.last["turn"].startswith(f"{n}-"))
        last = watcher.said(start)
        assert await watcher.type("repeat") == last


async def test_guests_wait_in_the_lobby_and_keep_their_seats_from_game_to_game(home):
    async with Host(home) as host:
        host.lobby().type("invite someone")
        ben = await host.guest("Ben")
        await ben.expect("The host chooses")
        for game in ("donkey", "dragon"):
            host.play(game, 1, "Ben,Ada")
            await ben.until(lambda game=game: ben.last["page"]["game"] == game and ben.choices)
        assert "You hold" in ben.said() and "You hold" not in host.said()


async def test_nobody_can_move_for_another_seat(home):
    async with shared(home, "dragon") as host:
        ben, watcher = await host.guest("Ben"), await host.guest("Gran")
        assert "Ada's turn" in await ben.type("roll")
        await watcher.type("roll")
        assert host.game.made == 0
        await bens_turn(host, ben)
        made = host.game.made
        assert "Ben's turn" in host.type("roll")
        host.hear("act", "roll", "roll")
        await watcher.type("roll")
        assert host.game.made == made


async def test_the_hosts_microphone_hears_a_guest_who_is_in_the_room(home):
    async with shared(home) as host:
        ben = await host.guest("Ben", is_in_room=True)
        await bens_turn(host, ben)
        assert not host.hear("act", "fix", "fix")
        await ben.expect("The bridge isn't broken")
        said = host.hear("act", first_move(host), first_move(host))
        assert host.game.moments[2].seat == 1 and "bridge" not in said
        await ben.expect("You find a bridge")
        lines = ben.last["said"]
        assert all(line.get("is_story") != line.get("is_secret") for line in lines)


@pytest.mark.parametrize("name", ["Ben", "Gran"])
@pytest.mark.slow
async def test_no_command_from_a_guest_touches_what_is_the_hosts(home, name):
    def hosts_things():
        files = {path: path.read_bytes() for path in home.rglob("*.*") if path.suffix != ".lock"}
        files = {path: data for path, data in files.items() if path.stem != "sharing"}
        match, setup = host.table.match, host.game.setup
        return match, host.conversation.settings, host.conversation.is_over, host.link, setup, files

    async with shared(home, players="Ada,Ben,Cy,bot") as host:
        wire = await host.guest(name)
        before = hosts_things()
        grammar = grammar_for("common", "lobby", "donkey", "dragon", names=("Ada", "Ben", "Cy"))
        lines = [texts[0] for command, texts in grammar.plainest.items() if command != "quit"]
        lines += ["rule fruit 3", "call Ada Bo", "Dad wants to join", "Ada has to go to bed"]
        assert len(lines) > 150
        for line in lines:
            if re.match("name|join|resign|leave @(me|2|pear)", grammar.parse(line)):
                continue  # These are about the guest's own seat.
            for text in ("cancel", line, "yes"):
                with suppress(ConnectionError):  # That was a way to say goodbye.
                    await wire.type(text)
                if wire.is_closed:
                    await wire.open()
            assert hosts_things() == before, line
            assert host.game.made == 0, line
        for line in ("menu", "saved games", "stop sharing", "invite someone", "private hands"):
            assert "Only the host" in await wire.type("back", "cancel", line), line
        await wire.type("quit")
        await wire.expect("You have left")
        assert hosts_things() == before


async def test_undoing_another_devices_move_needs_its_yes(home):
    async with shared(home) as host:
        ben = await host.guest("Ben")
        await bens_turn(host, ben)
        await ben.type("undo")
        assert "May I?" in host.said() and host.game.made == 1
        host.type("no")
        await ben.type("undo")
        assert host.game.made == 1
        host.type("yes")
        assert host.game.made == 0


async def test_only_fixed_cheers_reach_other_devices(home):
    async with shared(home) as host:
        ben, watcher = await host.guest("Ben"), await host.guest()
        await ben.type("say rhubarb and custard")
        for button in ben.last["page"]["cheers"]:
            await ben.press(button)
            await watcher.expect(f"Ben says: {button['label']}")
        assert "a lot of cheering" in await ben.type("say oops", "say oops")
        assert "rhubarb" not in host.said() + watcher.said()


async def test_a_players_pause_stops_the_whole_table_until_any_player_is_back(home):
    async with shared(home, "dragon") as host:
        ben, watcher = await host.guest("Ben"), await host.guest()
        assert "Only someone with a seat" in await watcher.type("pause")
        assert "Paused" not in host.said()

        await ben.type("pause")
        assert "Ben needs a break.\nPaused" in host.said()
        assert "Paused" in host.type("roll") and host.game.made == 0
        await watcher.until(lambda: watcher.choices == ["back"])
        await watcher.type("back")
        assert "Paused" in host.type("roll")
        await go_away(host, ben)
        assert "away" not in host.said()
        assert "Ada, your turn" in host.type("I'm back")
        await ben.open()
        assert ben.said().endswith("Ada is ready to play on. It's Ada's turn.")

        await bens_turn(host, ben)
        made = host.game.made
        host.type("pause")
        assert "Paused" in await ben.type("roll") and host.game.made == made
        await ben.type(*ben.choices, "roll")
        assert host.game.moments[made + 1].seat == 1
        assert "Ben is ready to play on" in host.said()


async def test_every_button_has_words_for_a_program_that_types_them(home):
    async with shared(home) as host:
        ben = await host.guest("Ben")
        await bens_turn(host, ben)
        page, grammar = ben.last["page"], host.conversation.expectation.grammar
        for button in (*page["cards"], *page["choices"], *page["extras"], *page["cheers"]):
            assert grammar.parse(button["command"]), button


async def test_a_repeat_or_a_late_move_is_harmless(home):
    async with shared(home, "dragon", "Ben,bot") as host:
        ben = await seated(host, "Ben")
        line, second, question = ben.line("roll"), ben.line("roll"), ben.line("score")
        await ben.send(line)
        made = host.game.made
        await ben.drop()
        await ben.open()
        assert not await ben.send(line)
        assert "moved on" in await ben.send(second)
        assert "4 eggs" in await ben.send(question)
        assert host.game.made == made


async def test_a_guest_hears_what_it_missed_once(home):
    async with shared(home) as host:
        ben = await host.guest("Ben", is_page=False)
        await go_away(host, ben)
        assert "Ben is away" in host.said()
        host.type(first_move(host))
        await eventually(lambda: "What shall we do?" in host.said())
        assert "We'll wait for Ben" in host.type("wait")
        start = len(ben.messages)
        await ben.open()
        assert "Ada" in ben.said(start) and ben.said(start).count("Your turn") == 1
        assert "Ben is back" in host.said()


async def test_a_bot_keeps_the_seat_until_its_guest_is_back(home):
    async with shared(home) as host:
        ben = await host.guest("Ben")
        await bens_turn(host, ben)
        await go_away(host, ben)
        host.type("2")
        assert host.game.setup.seats[1].bot and host.game.mover == 0
        await ben.open()
        assert host.game.setup.seats[1].name == "Ben"
        assert host.table.seats_of(ben.hello["token"]) == [1]


async def test_a_guest_who_says_that_they_are_back_has_their_seat_from_the_bot(home):
    async with shared(home) as host:
        ben = await host.guest("Ben")
        host.type("Ben has to go to bed")
        assert host.game.setup.seats[1].bot
        await ben.type("I'm back")
        assert host.table.seats_of(ben.hello["token"]) == [1]


async def test_a_new_device_takes_an_absent_guests_seat_only_with_the_hosts_yes(home):
    async with shared(home) as host:
        await go_away(host, await host.guest("Ben"))
        tablet = await host.guest("Ben")
        assert "May it have that seat?" in host.said() and not tablet.last["page"]["cards"]
        host.type("yes")
        await tablet.until(lambda: tablet.last["page"]["cards"])


async def test_a_guest_keeps_its_own_name_though_the_bot_had_it(home):
    async with Host(home) as host:
        host.conversation.open_lobby(may_ask=False)
        host.type("invite someone")
        robin = await host.guest("Robin")
        host.type("donkey", "no", "1", "1")
        await robin.expect("Take over from Robin")
        assert "What is your name" not in await robin.type("2")
        assert [(s.name, s.bot) for s in host.game.setup.seats][1] == ("Robin", None)
        assert "You take over" not in host.said()


async def test_a_bots_name_picks_its_seat_and_help_names_no_missing_button(home):
    async with shared(home) as host:
        wire = await host.guest(is_page=True)
        await wire.expect("Just watch")
        assert "More has" not in await wire.type("help")
        assert "a pretend player" in await wire.type("who is Robin")
        await wire.type("Robin")
        assert host.table.seats_of(wire.hello["token"]) == [2]
        await wire.type("Max")
        assert host.game.setup.seats[2].name == "Max"
        assert "More has" in await wire.type("help")


async def test_a_guests_wish_to_play_again_reaches_the_host(home):
    async with shared(home, "dragon", players="Ada,Ben") as host:
        ben = await seated(host, "Ben")
        assert "again" not in [button["id"] for button in ben.last["page"]["extras"]]
        while not host.game.winners:
            if host.game.mover:
                await bens_turn(host, ben)
                await ben.type(first_move(host))
            else:
                host.type(first_move(host))
        finished = host.game
        await ben.until(lambda: "again" in [button["id"] for button in ben.last["page"]["extras"]])
        assert "told the host" in await ben.type("play again")
        assert "Ben would like to play again" in host.said() and host.game is finished
        host.type("yes")
        assert host.game is not finished


async def test_a_guest_that_has_had_one_seat_cannot_move_to_another(home):
    async with shared(home, hands="private") as host:
        ben = await seated(host, "Ben")
        await ben.type("Ben has to go to bed", "my name is Ada")
        assert host.table.seats_of("") == [0]
        assert not host.table.requests


async def test_a_seat_that_a_bot_was_keeping_goes_back_to_the_host_with_the_rest(home):
    async with shared(home) as host:
        await host.guest("Ben")
        host.type("Ben has to go to bed", "stop sharing", "Ben is back")
        assert host.table.seats_of("") == [0, 1]


async def test_bots_are_not_left_to_finish_the_game_of_a_guest_who_is_away(home):
    async with shared(home, players="Ben,bot") as host:
        await go_away(host, await seated(host, "Ben"))
        assert [choice.label for choice in menus.choices(host.context)][:2] == [
            "Wait",
            "Play for Ben here",
        ]
        host.type("2")
        assert host.game.made == 0


async def test_the_host_is_asked_again_about_a_visitor_after_another_question(home):
    async with shared(home) as host:
        await go_away(host, await host.guest("Ben"))
        await host.guest("Ben")
        host.type("settings", "cancel")
        assert host.conversation.question.name == "admit"
        host.type("cancel")
        assert not host.conversation.question


async def test_sending_devices_away_waits_until_the_host_has_finished_speaking(home):
    async with shared(home) as host:
        await host.guest("Ben")
        assert {"share stop", "share dismiss @2", "quit"} <= host.conversation.expectation.final
