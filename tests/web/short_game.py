"""A game that a few presses on the page bring to its end."""

from harness.table import setup_for
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES, bot_move

PLAYERS = "Ada,bot,bot,bot"
FIRST_MOVE = "//*[@id='choices']/button[1]"
LOOK = """
const box = (id) => document.getElementById(id).getBoundingClientRect();
return {
  banner: document.getElementById("banner").textContent,
  reply: document.getElementById("latest").textContent,
  fits: box("play").top >= 0 && box("play").bottom <= innerHeight,
  drawn: box("picture").height > 50 && document.querySelectorAll("#picture .sprite").length > 9,
};
"""
# Or two moves in a row would be taken for a double tap.
HURRY = """
let now = 0;
addEventListener("pointerdown", () => (now += 1000), true);
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
"""


def short_game(game):
    """A seed, and how often Ada takes her first choice before somebody wins."""
    for seed in range(500):
        table, presses = Playthrough(GAMES[game].rules, setup_for(game, 1, PLAYERS, seed)), 0
        while not table.winners and presses < 7:
            presses += table.mover == 0
            table.play(bot_move(table) if table.mover else table.moves()[0])
        if table.winners:
            return seed, presses
    raise AssertionError
