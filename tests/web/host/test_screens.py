"""Each game's picture, by its usual rules and at the limits of its house rules."""

from dataclasses import replace
from inspect import getfile
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from harness.table import setup_for
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES
from voicegame.table.match import Match
from voicegame.web.host import screens


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("is_largest", [False, True])
def test_every_shape_exists_and_stays_in_the_picture(game, is_largest):
    artist = screens.page_module(game.name)
    art = ElementTree.parse(Path(getfile(artist)).with_suffix(".svg"))
    shapes = {group.get("id") for group in art.getroot()}
    assert {"emblem", *(g.get("data-shape") for g in art.iter())} - {None} <= shapes
    setup = setup_for(game.name, 1, "Ada,Ben,Cy,Di", 5)
    if is_largest:
        setup = replace(setup, parts={part: counts[-1] for part, counts in game.limits.items()})
    match, random = Match(Playthrough(game.rules, setup), None, print), Random(1)
    while not match.playthrough.winners and match.playthrough.made < 150:
        view = match.playthrough.view(match.playthrough.mover)
        assert {artist.shape_for(move, view) for move in match.playthrough.moves()} <= {"", *shapes}
        match.playthrough.play(random.choice(match.playthrough.moves()))
    for drawing in screens.drawings(match, range(match.playthrough.made + 1)):
        sprites = drawing.sprites
        assert len({sprite.key for sprite in sprites}) == len(sprites)
        assert {item.shape for item in (*sprites, *drawing.badges)} <= shapes
        assert all(0 <= s.x <= drawing.width and 0 <= s.y <= drawing.height for s in sprites)
        assert {"Ada", "Ben", "Cy", "Di"} <= {sprite.text for sprite in sprites}
