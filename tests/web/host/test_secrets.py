"""Plays one game again with other cards in one hand, and compares every byte that is sent."""

import re

from harness.devices import Host
from harness.table import setup_for
from voicegame.engine import chance
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES
from voicegame.table import dealing

DONKEY = GAMES["donkey"]
NAMES = ("Ada", "Ben", "Cy")
PRYING = [
    *("hand", "hint", "moves", "help", "board", "history", "last", "repeat", "earlier", "next"),
    *(
        "joker",
        "discard",
        "do I have a joker",
        "can I build",
        "why",
        "ready",
        "how many has Ben got",
    ),
]


class Stacked(Playthrough):
    """Fresh luck comes from a list, with one entry for the deal and one for each move."""

    def __init__(self, setup, luck):
        self._stacked = luck
        super().__init__(DONKEY.rules, setup)

    def _luck(self, outcomes, wanted):
        return chance.recorded(self._stacked[len(self.moments)])


def short_game():
    """One with no swap, shuffle or tie, any of which says something of a hand."""
    for seed in range(100):
        table = Playthrough(DONKEY.rules, setup_for("donkey", 1, ",".join(NAMES), seed))
        while not table.winners:
            table.play(max(table.moves(), key=lambda move: move[-1] in ("build", "fix")))
        events = [event for moment in table.moments for event in moment.events]
        is_telling = any(e.kind in ("swap", "shuffle") or e.facts.get("tie") for e in events)
        if table.made < 16 and not is_telling:
            return table
    raise AssertionError


def other_luck(table, seat):
    """The same luck, except for the cards that the seat never plays."""
    luck = [list(moment.step.outcomes) for moment in table.moments]
    size = len(table.state.hands[seat])
    draws = [(0, place) for place in range(seat * size, (seat + 1) * size)]
    draws += [(n, -1) for n, moment in enumerate(table.moments) if moment.seat == seat]
    kept, pile = list(table.state.hands[seat]), list(table.state.pile)
    for n, place in reversed(draws):
        if (card := luck[n][place]) in kept:
            kept.remove(card)
            luck[n][place] = next(other for other in pile if other != card)
            pile.remove(luck[n][place])
    return [tuple(outcomes) for outcomes in luck]


async def all_that_is_sent(home, game, luck, monkeypatch):
    async with Host(home, reminders=False) as host:
        monkeypatch.setattr(dealing, "Playthrough", lambda rules, setup: Stacked(setup, luck))
        host.conversation.play(game.setup)
        host.type("invite someone")
        host.sharing.devices.wait = lambda seconds: None  # no reminders, however slow the machine
        wires = {
            "Ben": await host.guest("Ben"),
            "Cy": await host.guest("Cy", is_page=False),
            "page": await host.guest(),
            "terminal": await host.guest(is_page=False),
        }
        start = len(host.messages)
        for made, moment in enumerate(game.moments[1:]):
            for name in ("Ada", *wires):
                lines = PRYING if made in (3, 4, 5) else ["turn"]
                host.type(*lines) if name == "Ada" else await wires[name].type(*lines)
            move, name = " ".join(moment.step.move), NAMES[moment.seat]
            host.type(move) if name == "Ada" else await wires[name].type(move)
            assert host.game.made == made + 1
            for wire in wires.values():
                await wire.until(lambda w=wire, n=made + 1: w.last["turn"].startswith(f"{n}-"))
        for wire in wires.values():
            await wire.drop()
            await wire.open()
            await wire.type("history")
        # Only these differ from run to run: tokens, the lines' numbers, and the save's name.
        unique = r'"token":"\w+"|"(number|reply_from)":\d+|(?<="turn":")[\w-]+'
        sent = {name: [re.sub(unique, "", f) for f in wire.frames] for name, wire in wires.items()}
        return sent | {"Ada": host.said(start)}


async def test_a_hand_changes_no_byte_that_goes_to_anyone_but_its_owner(
    tmp_path, unhurried, monkeypatch
):
    game = short_game()
    usual = await all_that_is_sent(
        tmp_path, game, [m.step.outcomes for m in game.moments], monkeypatch
    )
    for seat, owner in enumerate(NAMES):
        other = await all_that_is_sent(tmp_path / owner, game, other_luck(game, seat), monkeypatch)
        assert other[owner] != usual[owner]
        for name in usual.keys() - {owner}:
            assert other[name] == usual[name], f"{name} learns of {owner}'s hand"


async def test_the_seed_that_would_give_every_hand_away_is_never_sent(home, unhurried):
    async with Host(home) as host:
        host.play("donkey", 1, "Ada,Ben", 7351902468).type("invite someone")
        for wire in (await host.guest("Ben"), await host.guest(is_page=False)):
            await wire.type(*PRYING)
            assert "7351902468" not in "".join(wire.frames)


async def test_the_hosts_page_forgets_a_private_hand_when_it_is_put_away(home):
    async with Host(home, hands="private") as host:
        host.play("donkey", 1, "Ada,Ben").type("open the page")
        page = await host.guest(link=host.shown[-1])
        assert not page.last["page"]["cards"]
        assert "You hold" in await page.type("ready")
        assert len(page.last["page"]["cards"]) == 6
        await page.type(page.choices[0])
        assert "conceal" in page.last["orders"] and not page.last["page"]["cards"]
        assert "You hold" not in (await host.guest(link=host.shown[-1])).said()
