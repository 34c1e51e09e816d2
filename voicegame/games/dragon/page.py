"""The ring of icebergs and its penguins, for the page."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import cos, sin, tau

from voicegame.engine.note import Note, listing, note
from voicegame.engine.record import Move
from voicegame.games.dragon.parts import STRETCH, iceberg_at, space_at
from voicegame.games.dragon.state import Penguin, State, View
from voicegame.games.drawing import Badge, Button, Drawing, Spotlight, Sprite

WIDTH, HEIGHT = 780, 660
MIDDLE, TRACK = (390, 340), 238
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))  # by seat, clockwise


def draw(
    board: State, light: Spotlight, names: Sequence[str], words: Callable[[Note], str]
) -> Drawing:
    facts = {name: fact for event in light.events for name, fact in event.facts.items()}
    shaken = facts.get("icebergs", ())
    x, y = MIDDLE
    homes = tuple((penguin.home, penguin.colour) for penguin in board.penguins)
    sprites = [Sprite("sea", "sea", 30, 0), *_ring(board.parts["icebergs"], homes, tuple(shaken))]
    sprites.append(Sprite("dragon", "awake" if shaken else "asleep", x, y - 10))
    for egg in range(board.eggs):
        across = round((egg - (board.eggs - 1) / 2) * min(34, 170 / board.eggs))
        sprites.append(Sprite(f"egg{egg}", "egg", x + across, y + 82, 0.72))
    sprites += _penguins(board, light)
    still = _still(light.move, facts.get("roll", 0)) if light.move else None
    for seat, name in enumerate(names):
        sprites += _corner(board, light, seat, name, still)
    badges = [
        Badge(f"penguin-{penguin.colour}", penguin.colour, words(_progress(board, seat)))
        for seat, penguin in enumerate(board.penguins)
    ]
    places = listing(_whereabouts(seat, penguin) for seat, penguin in enumerate(board.penguins))
    description = note("dragon-page-picture", eggs=board.eggs, places=places)
    return Drawing(WIDTH, HEIGHT, sprites, badges, words(description), still)


def cards(view: View, words: Callable[[Note], str]) -> list[Button]:
    return []


def shape_for(move: Move, view: View) -> str:
    return move[0]


@lru_cache(32)
def _ring(
    icebergs: int, homes: tuple[tuple[int, str], ...], shaken: tuple[int, ...]
) -> tuple[Sprite, ...]:
    ring, size, colours = icebergs * len(STRETCH), round(4 / icebergs, 2), dict(homes)
    ice, spaces = [], []
    for spot in range(ring):
        x, y = _place(ring, spot)
        if spot % len(STRETCH) == 1:
            number = iceberg_at(spot)
            look = "shakes" if number in shaken else ""
            angle = round((spot + 1.5) * 360 / ring)
            middle = _place(ring, spot + 1.5)
            ice.append(Sprite(f"iceberg{number}", "iceberg", *middle, size, angle, look=look))
            flag = _place(ring, spot + 1.5, TRACK - 72)
            spaces.append(Sprite(f"number{number}", "number", *flag, text=str(number)))
        if colour := colours.get(spot):
            shape = f"nest-{colour}"
            spaces.append(Sprite(f"space{spot}", shape, x, y, size, look=colour))
        else:
            spaces.append(Sprite(f"space{spot}", f"space-{space_at(spot)}", x, y, size))
    return (*ice, *spaces)


def _penguins(board: State, light: Spotlight) -> list[Sprite]:
    """The one that matters now is in front of the others, and every egg is in front of them all."""
    fallen = {event.seat for event in light.events if event.kind == "fall"}
    usual = max(4.8 / board.parts["icebergs"], 0.85)
    behind, front, eggs = list[Sprite](), list[Sprite](), list[Sprite]()
    for seat, penguin in enumerate(board.penguins):
        (x, y), has_won = _place(board.ring, penguin.spot), seat in light.winners
        size = 1.6 if has_won else round(usual, 2)
        motion = "cheers" if has_won else "shakes" if seat in fallen else ""
        shape, look = f"penguin-{penguin.colour}", f"{penguin.colour} {motion}"
        sprite = Sprite(f"penguin{seat}", shape, x, y - 10, size, look=look)
        if has_won or seat == light.seat:
            front += [Sprite(f"turn{seat}", "turn", x, y - 10, size), sprite]
        else:
            behind.append(sprite)
        if penguin.has_egg:
            hat = y - round(52 * size)
            eggs.append(Sprite(f"carried{seat}", "egg", x, hat, 0.9, look="arrives"))
        for egg in range(penguin.nested):
            at = _place(board.ring, penguin.home, TRACK - 82 - 34 * egg)
            eggs.append(Sprite(f"nested{seat}-{egg}", "nested", *at, look=penguin.colour))
    return behind + front + eggs


def _corner(
    board: State, light: Spotlight, seat: int, name: str, still: Badge | None
) -> list[Sprite]:
    """Names keep to the corners, where they hide nothing. Beside each is that player's die."""
    colour, (across, down) = board.penguins[seat].colour, CORNERS[seat]
    x, y = MIDDLE[0] + across * 264, HEIGHT // 2 + down * 296
    outer, inner = x + across * 72, y - down * 80
    sprites = [
        Sprite(f"name{seat}", "name", x, y, text=name, look=colour),
        Sprite(f"face{seat}", f"penguin-{colour}", x - 94, y, 0.7, look=colour),
    ]
    if seat in light.leaders:
        size = 1.2 if seat in light.winners else 0.8
        sprites.append(Sprite(f"crown{seat}", "crown", x - across * 6, y - down * 54, size))
    if seat == light.seat and still:
        die = Sprite(f"die{seat}", still.shape, outer, inner, 1.2, text=still.text, look="arrives")
        sprites.append(die)
    elif seat == light.seat:
        angle = 0 if down > 0 else 180
        sprites.append(Sprite(f"pointer{seat}", "pointer", outer, inner, 1.1, angle, look="floats"))
    return sprites


def _still(move: Move, roll: int) -> Badge:
    """A die has spots as far as six."""
    if roll > 6:
        return Badge("die number-on-die", "", str(roll))
    return Badge(f"die spots-{roll}" if roll else move[0], "", "")


@lru_cache(256)
def _place(ring: int, spot: float, radius: int = TRACK) -> tuple[int, int]:
    """Clockwise from the top."""
    angle = tau * spot / ring
    return round(MIDDLE[0] + radius * sin(angle)), round(MIDDLE[1] - radius * cos(angle))


def _progress(board: State, seat: int) -> Note:
    penguin = board.penguins[seat]
    egg = "yes" if penguin.has_egg else "no"
    return note("dragon-page-progress", egg=egg, spaces=board.to_home(seat), nested=penguin.nested)


def _whereabouts(seat: int, penguin: Penguin) -> Note:
    egg = "yes" if penguin.has_egg else "no"
    return note("dragon-page-place", seat, iceberg=penguin.iceberg or 0, egg=egg)
