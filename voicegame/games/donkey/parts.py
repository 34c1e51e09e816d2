"""Dashing Donkey's components. The rulebook gives only the totals; the mix is ours."""

FRUITS = ("apple", "pear", "orange", "plum")
CARDS = (*FRUITS, "bridge", "repair", "minus", "joker")
PIECES = (*FRUITS, "broken")
HAND_SIZE = {2: 6, 3: 5, 4: 4}

PARTS = {
    "fruit": 9,
    **{f"{fruit}_cards": 7 for fruit in FRUITS},
    "bridge_cards": 14,
    "repair_cards": 3,
    "minus_cards": 4,
    "joker_cards": 6,
    **{f"{fruit}_pieces": 2 for fruit in FRUITS},
    "broken_pieces": 1,
    "head_start": 0,
}
HEAD_START_FRUIT = 1

HOUSE_RULES = {
    "short-bridge": {f"{fruit}_pieces": 1 for fruit in FRUITS},
    "long-bridge": {f"{fruit}_pieces": 3 for fruit in FRUITS},
    "rickety-bridge": {"broken_pieces": 3, "repair_cards": 6},
    "no-minus": {"minus_cards": 0},
}

LIMITS = {
    "fruit": range(1, 31),
    **{f"{card}_cards": range(31) for card in CARDS},
    **{f"{fruit}_pieces": range(6) for fruit in FRUITS},
    "broken_pieces": range(6),
    "head_start": range(5),
}


def fault(parts: dict[str, int], seats: int) -> str | None:
    if len(deck(parts)) < (seats + 1) * HAND_SIZE[seats]:
        return "donkey-fault-cards"
    if not pieces(parts) or not parts["bridge_cards"] + parts["joker_cards"]:
        return "donkey-fault-bridge"
    if parts["broken_pieces"] and not parts["repair_cards"] + parts["joker_cards"]:
        return "donkey-fault-repair"
    return None


def deck(parts: dict[str, int]) -> tuple[str, ...]:
    return tuple(card for card in CARDS for _ in range(parts[f"{card}_cards"]))


def pieces(parts: dict[str, int]) -> tuple[str, ...]:
    return tuple(piece for piece in PIECES for _ in range(parts[f"{piece}_pieces"]))
