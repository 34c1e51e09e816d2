"""The ring of icebergs and its penguins, for the page."""

from collections.abc import Callable, Sequence
from itertools import count
from math import cos, sin, tau

from voicegame.engine.note import Note, listing, note
from voicegame.engine.record import Move
from voicegame.engine.rules import Event
from voicegame.games.dragon.parts import STRETCH, iceberg_at, space_at
from voicegame.games.dragon.state import Penguin, State, View
from voicegame.games.drawing import Badge, Button, Drawing, Sprite

WIDTH, HEIGHT = 780, 660
MIDDLE, TRACK = (390, 340), 238


def draw(
    board: State, events: Sequence[Event], names: Sequence[str], words: Callable[[Note], str]
) -> Drawing:
    """`events` are the public ones of the latest move."""
    facts = {name: fact for event in events for name, fact in event.facts.items()}
    shaken = facts.get("icebergs", ())
    x, y = MIDDLE
    sprites = [Sprite("sea", "sea", 30, 0), *_ring(board, shaken)]
    sprites.append(Sprite("dragon", "awake" if shaken else "asleep", x, y - 10))
    for egg in range(board.eggs):
        across = round((egg - (board.eggs - 1) / 2) * min(34, 170 / board.eggs))
        sprites.append(Sprite(f"egg{egg}", "egg", x + across, y + 82, 0.72))
    if roll := facts.get("roll"):
        sprites.append(Sprite("die", "die", 58, 58, text=str(roll), look="arrives"))
    fallen = {event.seat for event in events if event.kind == "fall"}
    for seat, penguin in enumerate(board.penguins):
        x, y = _place(board, penguin.spot)
        motion = "cheers" if seat in board.winners else "shakes" if seat in fallen else ""
        shape = f"penguin-{penguin.colour}"
        sprites.append(
            Sprite(f"penguin{seat}", shape, x, y - 14, 1.2, look=f"{penguin.colour} {motion}")
        )
        if penguin.has_egg:
            sprites.append(Sprite(f"carried{seat}", "egg", x + 32, y + 4, 0.72, look="arrives"))
    sprites += [_name_tag(board, seat, name) for seat, name in enumerate(names)]
    badges = [
        Badge(f"penguin-{penguin.colour}", penguin.colour, words(_progress(board, seat)))
        for seat, penguin in enumerate(board.penguins)
    ]
    places = listing(_whereabouts(seat, penguin) for seat, penguin in enumerate(board.penguins))
    description = note("dragon-page-picture", eggs=board.eggs, places=places)
    return Drawing(WIDTH, HEIGHT, sprites, badges, words(description))


def cards(view: View, words: Callable[[Note], str]) -> list[Button]:
    return []


def shape_for(move: Move, view: View) -> str:
    return move[0]


def _ring(board: State, shaken: Sequence[int]) -> list[Sprite]:
    size = round(4 / board.parts["icebergs"], 2)
    homes = {penguin.home: penguin for penguin in board.penguins}
    ice, spaces = [], []
    for spot in range(board.ring):
        x, y = _place(board, spot)
        if spot % len(STRETCH) == 1:
            number = iceberg_at(spot)
            look = "shakes" if number in shaken else ""
            angle = round((spot + 1.5) * 360 / board.ring)
            middle = _place(board, spot + 1.5)
            ice.append(Sprite(f"iceberg{number}", "iceberg", *middle, size, angle, look=look))
            flag = _place(board, spot + 1.5, TRACK - 72)
            spaces.append(Sprite(f"number{number}", "number", *flag, text=str(number)))
        if owner := homes.get(spot):
            shape = f"nest-{owner.colour}"
            spaces.append(Sprite(f"space{spot}", shape, x, y, size, look=owner.colour))
            if owner.nested:
                at = _place(board, spot, TRACK - 58)
                spaces.append(Sprite(f"nested{spot}", "nested", *at, text=str(owner.nested)))
        else:
            spaces.append(Sprite(f"space{spot}", f"space-{space_at(spot)}", x, y, size))
    return ice + spaces


def _name_tag(board: State, seat: int, name: str) -> Sprite:
    """Outside the ring, or inside it for every other penguin in a row, so that none is hidden."""
    penguin, taken = board.penguins[seat], {other.spot for other in board.penguins}
    behind = next(n for n in count(1) if (penguin.spot - n) % board.ring not in taken)
    side, angle = 1 if behind % 2 else -1, tau * penguin.spot / board.ring
    x, y = _place(board, penguin.spot)
    across, down = round(side * 94 * sin(angle)), round(-side * 68 * cos(angle))
    return Sprite(f"name{seat}", "name", x + across, y + down - 10, text=name, look=penguin.colour)


def _place(board: State, spot: float, radius: int = TRACK) -> tuple[int, int]:
    """Clockwise from the top."""
    angle = tau * spot / board.ring
    return round(MIDDLE[0] + radius * sin(angle)), round(MIDDLE[1] - radius * cos(angle))


def _progress(board: State, seat: int) -> Note:
    penguin = board.penguins[seat]
    egg = "yes" if penguin.has_egg else "no"
    return note("dragon-page-progress", egg=egg, spaces=board.to_home(seat), nested=penguin.nested)


def _whereabouts(seat: int, penguin: Penguin) -> Note:
    egg = "yes" if penguin.has_egg else "no"
    return note("dragon-page-place", seat, iceberg=penguin.iceberg or 0, egg=egg)
