import pytest

from voicegame.dialog.telling.wording import Wording
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES, bot_move
from voicegame.table.seating import new_setup
from voicegame.terminal.picture import Painter

# For each size of window, the fewest and the most rows of picture.
HEIGHTS = {
    (32, 9): (4, 5),
    (54, 16): (4, 5),
    (40, 24): (12, 16),
    (80, 24): (12, 16),
    (100, 40): (26, 32),
}


def table_of_four(name):
    return Playthrough(GAMES[name].rules, new_setup(GAMES[name], 1, ["bot"] * 4, "easy", 5))


def painted(name, table, size):
    return "".join(run[1] for run in Painter().paint(name, table.public, *size)).splitlines()


@pytest.mark.parametrize("name", ["donkey", "dragon"])
@pytest.mark.parametrize("size", HEIGHTS)
def test_the_picture_fits_and_follows_a_whole_game(name, size):
    table, seen = table_of_four(name), set()
    while not table.winners:
        table.play(bot_move(table))
        lines = painted(name, table, size)
        assert HEIGHTS[size][0] <= len(lines) <= HEIGHTS[size][1]
        assert max(map(len, lines)) < size[0]
        seen.add(tuple(lines))
    assert len(seen) > 8


@pytest.mark.parametrize("size", [(12, 40), (80, 6), (1, 1), (0, 0)])
def test_with_no_room_there_is_no_picture(size):
    assert not any(painted(name, table_of_four(name), size) for name in ("donkey", "dragon"))


def test_the_picture_names_every_penguin_in_words():
    rows = GAMES["dragon"].picture(table_of_four("dragon").public, 39, Wording().words)
    lit = {text.strip() for row in rows for is_lit, text in row if is_lit}
    assert lit >= {"RED", "BLUE", "GREEN", "YELLOW"}
