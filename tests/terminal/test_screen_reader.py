"""Through real Prism, to a stand-in backend. No real screen reader is called here."""

import asyncio
import gc
import weakref

import prism
import pytest

from voicegame.terminal import screen_reader


@pytest.fixture
def contexts(monkeypatch):
    """Each that has been made, as a weak reference."""
    made, real = [], prism.Context

    def make():
        builder = prism.RegistryBuilder()
        builder.add_backend("Stand-in", StandIn)
        made.append(weakref.ref(context := real(builder.freeze())))
        return context

    monkeypatch.setattr(StandIn, "shown", [])
    monkeypatch.setattr(prism, "Context", make)
    monkeypatch.setattr(screen_reader, "READERS", ("Stand-in",))
    yield made
    gc.collect()
    screen_reader.context.cache_clear()


class StandIn(prism.CustomBackend):
    shown = None

    def output(self, text, interrupt):
        self.shown.append(text)


def test_one_context_outlives_every_reader(contexts):
    for _ in range(3):
        screen_reader.ScreenReader(pytest.fail)
        gc.collect()
    assert [bool(context()) for context in contexts] == [True]


def reply_in_braille():
    async def reply():
        reader = screen_reader.ScreenReader(pytest.fail)
        reader.output("You rolled 3. Safe space, 17 from home.", pytest.fail, cells=20)
        reader.rest("17 from home. Roll")
        await asyncio.sleep(0)

    asyncio.run(reply())
    return StandIn.shown


def panned(message):
    return [message[start : start + 20].strip() for start in range(0, len(message), 20)]


def test_each_pan_of_a_display_lands_on_whole_facts(contexts):
    [message] = reply_in_braille()
    assert panned(message) == ["You rolled 3.", "Safe space,", "17 from home."]


def test_a_reader_that_takes_braille_apart_shows_the_resting_row_first(contexts, monkeypatch):
    monkeypatch.setattr(StandIn, "speak", StandIn.output, raising=False)
    monkeypatch.setattr(StandIn, "braille", lambda self, text: self.shown.append(text))
    spoken, message = reply_in_braille()
    assert spoken == "You rolled 3. Safe space, 17 from home."
    assert panned(message) == [
        "17 from home. Roll",
        "You rolled 3.",
        "Safe space,",
        "17 from home.",
    ]


def test_a_reply_reaches_braille_as_one_message(contexts):
    async def reply(*texts):
        reader = screen_reader.ScreenReader(pytest.fail)
        for text in texts:
            reader.output(text, instead=pytest.fail)
        await asyncio.sleep(0)

    asyncio.run(reply("Which game?", "1. Donkey", "2. Dragon"))
    assert StandIn.shown == ["Which game? 1. Donkey. 2. Dragon."]
