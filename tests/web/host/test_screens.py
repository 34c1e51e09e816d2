"""Each game's picture, by its usual rules and at the limits of its house rules."""

import asyncio
from functools import partial
from inspect import getfile
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from harness.table import setup_for
from tests.dialog.evening import Evening, play
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES
from voicegame.table.match import Match
from voicegame.web.host import buttons, screens
from voicegame.web.host.channel import Rota
from voicegame.web.host.files import PAGE


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("is_largest", [False, True])
def test_every_shape_exists_and_stays_in_the_picture(game, is_largest):
    artist = buttons.page_module(game.name)
    art = ElementTree.parse(Path(getfile(artist)).with_suffix(".svg"))
    shapes = {group.get("id") for group in art.getroot()}
    signs = {group.get("id") for group in ElementTree.parse(PAGE / "signs.svg").getroot()}
    assert set(buttons.SIGNS.values()) <= signs
    shapes |= signs
    assert {"emblem", *(g.get("data-shape") for g in art.iter())} - {None} <= shapes
    setup = setup_for(game.name, 1, "Ada,Ben,Cy,Di", 5)
    if is_largest:
        setup = replace(setup, parts={part: counts[-1] for part, counts in game.limits.items()})
    match, random = Match(Playthrough(game.rules, setup), None, print), Random(1)
    while not match.playthrough.winners and match.playthrough.made < 150:
        view = match.playthrough.view(match.playthrough.mover)
        faces = [artist.shape_for(move, view) for move in match.playthrough.moves()]
        assert len(set(faces)) == len(faces), "Two moves look alike."
        assert set(" ".join(faces).split()) <= shapes
        match.playthrough.play(random.choice(match.playthrough.moves()))
    *moves, rest = screens.drawings(match, range(1, match.playthrough.made + 1))
    for drawing in (*moves, rest):
        sprites = drawing.sprites
        assert len({sprite.key for sprite in sprites}) == len(sprites)
        assert {
            name for item in (*sprites, *drawing.badges) for name in item.shape.split()
        } <= shapes
        assert all(0 <= s.x <= drawing.width and 0 <= s.y <= drawing.height for s in sprites)
        assert {"Ada", "Ben", "Cy", "Di"} <= {sprite.text for sprite in sprites}
    for drawing, moment in zip(moves, match.playthrough.moments[1:], strict=True):
        keys = {sprite.key for sprite in drawing.sprites}
        assert {key for key in keys if key.startswith("turn")} == {f"turn{moment.seat}"}
        assert any(sprite.shape.endswith(drawing.still.shape) for sprite in drawing.sprites)
        assert not any("cheers" in sprite.look for sprite in drawing.sprites)
    crowned = {int(sprite.key[-1]) for sprite in rest.sprites if sprite.shape == "crown"}
    if match.winners:
        assert crowned == set(match.winners)
    else:
        marks = game.reports.standings(match.playthrough.public)
        assert all(marks[seat] == max(marks) for seat in crowned)


async def test_each_device_is_sent_its_news_before_the_next_is_drawn():
    rota, done = Rota(), []

    def draw(device):
        done.append(f"draw {device}")
        asyncio.get_running_loop().call_soon(done.append, f"send {device}")

    for device in "ab":
        rota.add(partial(draw, device))
    for _ in range(3):
        await asyncio.sleep(0)
    assert done == ["draw a", "send a", "draw b", "send b"]


@pytest.mark.parametrize("seed", range(2))
def test_kept_controls_are_those_that_would_be_made_afresh(home, monkeypatch, seed):
    keepers, kept = {}, []

    def step_and_compare(evening, act):
        step(evening, act)
        for conversation in (device.conversation for device in evening.devices):
            pair = screens.Screens(conversation), screens.Screens(conversation)
            page, terminal = keepers.setdefault(conversation, pair)
            before = page._last
            assert page.page(None) == screens.page(conversation.context, None)
            assert terminal.terminal() == screens.terminal(conversation)
            kept.append(page._last is before)

    step = Evening.step
    monkeypatch.setattr(Evening, "step", step_and_compare)
    play(home, seed, 200)
    assert any(kept)
