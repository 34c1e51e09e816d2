"""The bridge, the basket and a hand of cards, for the page."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from voicegame.engine.note import Note, listing, note
from voicegame.engine.record import Move
from voicegame.games.donkey.rules import BUILD, FIX, PLAY, SWAP, without_joker
from voicegame.games.donkey.state import Board, View
from voicegame.games.drawing import Badge, Button, Drawing, Spotlight, Sprite

WIDTH, HEIGHT = 720, 560
BANK, DECK = 108, 228  # how wide each bank is, and how far down the bridge lies
PIECE = 56  # the width at which a piece is drawn
_COMMANDS = {"bridge": "build", "repair": "fix", "minus": "remove", "joker": "joker"}


def draw(
    board: Board, light: Spotlight, names: Sequence[str], words: Callable[[Note], str]
) -> Drawing:
    counts = [
        note("donkey-number-of", fruit=fruit, count=count)
        for fruit, count in zip(board.fruits, board.basket, strict=True)
    ]
    description = note(
        "donkey-page-picture",
        laid=len(board.laid),
        length=len(board.laid) + len(board.unlaid),
        state="broken" if board.broken else "sound",
        counts=listing(counts),
    )
    sprites = [Sprite("land", "land", 0, 0), *_bridge(board, light, words)]
    sprites += _basket(board, light, names)
    still = None
    if light.seat is not None:
        x = _column(board, light.seat)
        if light.move:
            still = Badge(_face(light.move, board.fruits[light.seat]), "", "")
            card = f"card {still.shape}"
            sprites.append(Sprite(f"card{light.seat}", card, x, 366, 1.3, look="arrives"))
        else:
            above_heap = max(392 - 11 * board.basket[light.seat], 326)
            sprites.append(Sprite("pointer", "pointer", x, above_heap, look="floats"))
    badges = [Badge(f, f, words(count)) for f, count in zip(board.fruits, counts, strict=True)]
    return Drawing(WIDTH, HEIGHT, sprites, badges, words(description), still)


def cards(view: View, words: Callable[[Note], str]) -> list[Button]:
    """Each has the move that it makes, or the start of one."""
    commands = _COMMANDS | {view.fruit: "play fruit"}
    return [
        Button(words(note("donkey-card", card=card)), commands.get(card, f"discard {card}"), card)
        for card in view.hand
    ]


def shape_for(move: Move, view: View) -> str:
    return _face(move, view.fruit)


def _face(move: Move, own_fruit: str) -> str:
    """What a move acts on, with a sign for what it does, and a star if it takes a joker."""
    plain = without_joker(move)
    faces = {SWAP: "swap", PLAY: f"{own_fruit} adds", BUILD: "bridge", FIX: "repair"}
    face = faces.get(plain) or f"{plain[1]} {'takes' if plain[0] == 'remove' else 'drops'}"
    return face if plain == move else f"{face} wild"


def _column(board: Board, seat: int) -> int:
    step = (WIDTH - 80) // len(board.fruits)
    return 40 + step * seat + step // 2


def _bridge(board: Board, light: Spotlight, words: Callable[[Note], str]) -> list[Sprite]:
    length, reached = len(board.laid) + len(board.unlaid), len(board.laid)
    step = (WIDTH - 2 * BANK) / length
    size = round(min(step / PIECE, 1.3), 2)
    sprites = []
    for place in range(length):
        x = round(BANK + step * (place + 0.5))
        if place >= reached:
            sprites.append(Sprite(f"gap{place}", "gap", x, DECK, size, text=str(place + 1)))
        elif board.laid[place] != "broken":
            sprites.append(Sprite(f"piece{place}", "piece", x, DECK, size, look="arrives"))
            sprites.append(
                Sprite(f"on{place}", board.laid[place], x, round(DECK + 31 * size), size * 0.62)
            )
        elif board.broken and place == reached - 1:
            sprites.append(Sprite(f"broken{place}", "broken", x, DECK, size, look="shakes"))
            warning = words(note("donkey-page-broken"))
            sprites.append(Sprite("warning", "warning", x, DECK + 88, text=warning))
        else:
            sprites.append(Sprite(f"mended{place}", "mended", x, DECK, size))
    x = round(BANK + step * (reached - 0.5)) if reached else BANK - 38
    look = "cheers" if light.winners else ""
    return [
        *sprites,
        Sprite("donkey", "donkey", x if board.unlaid else WIDTH - 92, DECK, look=look),
    ]


@lru_cache(32)
def _heap(fruit: str, count: int, x: int, across: int) -> tuple[Sprite, ...]:
    heap, gap = [], 132 // across
    for place in reversed(range(count)):
        row, column = divmod(place, across)
        at = x + (0, -1, 1, -2, 2, 3)[column] * gap + row % 2 * 6 - 3, 432 - row * gap * 3 // 4
        heap.append(Sprite(f"{fruit}{place}", fruit, *at, gap / 54, look="arrives"))
    return tuple(heap)


def _basket(board: Board, light: Spotlight, names: Sequence[str]) -> list[Sprite]:
    """One basket, with a heap for each farmer."""
    heaps, labels = list[Sprite](), list[Sprite]()
    for seat, (fruit, count) in enumerate(zip(board.fruits, board.basket, strict=True)):
        x = _column(board, seat)
        heaps += _heap(fruit, count, x, 3 if board.parts["fruit"] <= 9 else 6)
        if seat == light.seat or seat in light.winners:
            labels.append(Sprite(f"turn{seat}", "turn", x, 504))
        labels += [
            Sprite(f"count{seat}", "count", x, 480, text=str(count), look=fruit),
            Sprite(f"kind{seat}", fruit, x - 27, 480, 0.6),
            Sprite(f"name{seat}", "name", x, 530, text=names[seat], look=fruit),
        ]
        if seat in light.winners:
            labels.append(Sprite(f"crown{seat}", "crown", x, 352, 1.8, look="cheers"))
        elif seat in light.leaders:
            labels.append(Sprite(f"crown{seat}", "crown", x + 56, 448, 0.8, 18))
    return [Sprite("inside", "inside", 0, 0), *heaps, Sprite("basket", "basket", 0, 0), *labels]
