"""Each game's picture, by its usual rules and at the limits of its house rules."""

from dataclasses import replace
from inspect import getfile
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from harness.table import setup_for
from voicegame.engine.table import Table
from voicegame.games import GAMES
from voicegame.match.match import Match
from voicegame.web import screens


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("is_largest", [False, True])
def test_every_shape_exists_and_stays_in_the_picture(game, is_largest):
    artist = screens.artist(game.name)
    art = ElementTree.parse(Path(getfile(artist)).with_suffix(".svg"))
    shapes = {group.get("id") for group in art.getroot()}
    assert {"emblem", *(g.get("data-shape") for g in art.iter())} - {None} <= shapes
    setup = setup_for(game.name, 1, "Ada,Ben,Cy,Di", 5)
    if is_largest:
        setup = replace(setup, parts={part: counts[-1] for part, counts in game.limits.items()})
    match, random = Match(Table(game.rules, setup), None), Random(1)
    while not match.table.winners and match.table.made < 150:
        view = match.table.view(match.table.mover)
        assert {artist.shape_for(move, view) for move in match.table.moves()} <= {"", *shapes}
        match.table.play(random.choice(match.table.moves()))
    for drawing in screens.drawings(match, range(match.table.made + 1)):
        sprites = drawing.sprites
        assert len({sprite.key for sprite in sprites}) == len(sprites)
        assert {item.shape for item in (*sprites, *drawing.badges)} <= shapes
        assert all(0 <= s.x <= drawing.width and 0 <= s.y <= drawing.height for s in sprites)
        assert {"Ada", "Ben", "Cy", "Di"} <= {sprite.text for sprite in sprites}
