"""What a page's player meets at a shared table, through the protocol."""

import asyncio

from tests.web.helpers import eventually, first_move, go_away, seated, shared
from voicegame.dialog.questions import LIFETIME, PRESSED_LIFETIME
from voicegame.web.protocol import WRONG_CODES_A_MINUTE


def button(wire, label):
    page = wire.last["page"]
    return next(b for b in page["choices"] + page["extras"] if label in b["label"])


async def test_no_question_lapses_while_the_page_is_reading_it(home):
    async with shared(home) as host:
        ben = await seated(host, "Ben")
        [device] = host.sharing.devices
        await ben.press(button(ben, "Quit"))
        for is_speaking in (True, False):
            await ben.socket.send_json({"kind": "speaking", "is_speaking": is_speaking})
            await eventually(lambda now=is_speaking: device.channel.is_speaking == now)
            host.sharing.wait(LIFETIME)
            assert device.conversation.context.questions.asked, (
                "A finger needs longer than a voice."
            )
            host.sharing.wait(PRESSED_LIFETIME)
            assert bool(device.conversation.context.questions.asked) == is_speaking
        assert ben.answers == 1
        device.conversation.change(switch="key")
        await ben.type("turn")
        assert ben.last["page"]["has_switch"]
        assert not {"f5", "pagedown"} & ben.last["page"]["keys"].keys()


async def test_a_watchers_wish_reaches_the_host_and_the_house_rules_can_be_asked(home):
    async with shared(home, players="Ada,Ben") as host:
        for name in ("Ada", "Ben"):
            await seated(host, name)
        cy = await host.guest("Cy")
        assert "is watching" not in host.said()
        assert "told the host" in await cy.press(button(cy, "Take a seat"))
        assert "Cy is watching, and would like to play" in host.said()
        for label in ("More", "Games and house rules", "House rules"):
            reply = await cy.press(button(cy, label))
        assert "No house rules are on" in reply


async def test_a_wish_to_play_in_the_lobby_gets_advice_that_works_there(home):
    async with shared(home) as host:
        host.type("lobby", "yes")
        cy = await host.guest("Cy")
        await cy.press(button(cy, "Take a seat"))
        assert "Cy would like to play. Count them in" in host.said()
        host.type("dragon", "no", "1", "no", "Mia and Cy", "0")
        await cy.expect("You are playing as Cy")


async def test_a_guest_who_comes_back_is_told_only_the_last_round(home):
    async with shared(home, "dragon", "Ada,Ben,bot", seed=5) as host:
        ben = await seated(host, "Ben")
        await go_away(host, ben)
        while host.game.mover == 0:
            host.type(first_move(host))
        host.type("2")
        seen = ben.hello["seen"]
        for _ in range(5):
            await asyncio.sleep(0)  # Each reply goes out by itself.
            host.type(first_move(host))
        await ben.open()
        missed = [said for said in ben.last["said"] if said["number"] > seen]
        news = " ".join(said["text"] for said in missed if not said.get("is_stale"))
        assert sum("moment" in said for said in missed) > 6  # all kept, for the history
        assert "Robin" in news and len(news) < 700 and news.count("'s turn") <= 2, news


async def test_an_old_link_uses_up_no_tries_and_the_policy_names_the_socket(home):
    async with shared(home) as host:
        for _ in range(WRONG_CODES_A_MINUTE + 1):
            refused = await host.guest(link=f"{host.link}0")
        assert refused.messages[-1]["takes_code"]
        root = host.link.partition("#")[0]
        visitor = await host.guest(link=root)
        assert visitor.last["page"]["wants_text"]
        assert "aren't the right words" in await visitor.type("no such words")
        policy = (await host.session.get(root)).headers["Content-Security-Policy"]
        assert root.replace("http", "ws").rstrip("/") in policy.split()
