"""The components of Don't Wake the Dragon! The track, the die and the waker's odds are ours."""

COLOURS = ("red", "blue", "green", "yellow")
STRETCH = ("safe", "egg", "dragon", "egg", "dragon")  # a safe space, then one iceberg

_BOTH = {"icebergs": 4, "die": 6, "single_shakes": 2, "double_shakes": 1, "head_start": 0}
ONE_EGG = {**_BOTH, "eggs": 4, "eggs_to_win": 1, "pushes": 1}
TWO_EGG = {**_BOTH, "eggs": 5, "eggs_to_win": 2, "pushes": 2}
HEAD_START_SPACES = 6  # to an egg space, which is never another penguin's home

HOUSE_RULES = {
    "sleepy": {"single_shakes": 2, "double_shakes": 0},
    "grumpy": {"single_shakes": 1, "double_shakes": 3},
}

LIMITS = {
    "icebergs": range(4, 9),  # each penguin needs a safe space
    "die": range(1, 13),
    "single_shakes": range(1, 10),
    "double_shakes": range(10),
    "eggs": range(1, 13),
    "eggs_to_win": range(1, 3),
    "pushes": range(1, 3),
    "head_start": range(5),
}


def fault(parts: dict[str, int], seats: int) -> str | None:
    # Nested eggs never come back, so one must be left when every penguin needs just one more.
    return "dragon-fault-eggs" if parts["eggs"] <= seats * (parts["eggs_to_win"] - 1) else None


def space_at(spot: int) -> str:
    return STRETCH[spot % len(STRETCH)]


def iceberg_at(spot: int) -> int | None:
    """Icebergs are numbered from 1. A safe space is on none."""
    return None if space_at(spot) == "safe" else spot // len(STRETCH) + 1


def homes(seats: int, icebergs: int) -> tuple[int, ...]:
    stretches = (0, icebergs // 2) if seats == 2 else range(seats)
    return tuple(stretch * len(STRETCH) for stretch in stretches)
