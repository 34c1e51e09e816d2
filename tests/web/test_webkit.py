"""Both games, to the end, in Safari's engine. It has none of iOS's rules for touch and sound."""

import pytest

from harness.programs import until
from harness.table import setup_for
from tests.web.webkit import webkit
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES, bot_move

pytestmark = pytest.mark.linux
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


def test_both_games_are_played_to_the_end(run, tmp_path):
    with webkit(tmp_path) as safari:
        for game in GAMES:
            seed, presses = short_game(game)
            host = run(game, f"play {game} --seed {seed} --players {PLAYERS} --text --page")
            safari.open(host.link("page"))
            until(lambda: safari.run(LOOK)["reply"], "the opening")
            safari.run(HURRY)
            if safari.run("return !document.getElementById('welcome').hidden"):
                safari.click("//button[contains(., 'read it myself')]")
            for _ in range(presses):
                before = safari.run(LOOK)
                assert before["fits"] and before["drawn"], before
                safari.click(FIRST_MOVE)
                until(lambda before=before: safari.run(LOOK)["reply"] != before["reply"], "a reply")
            [result] = until(lambda host=host: host.entries("result"))
            assert result["winners"][0] in safari.run(LOOK)["banner"]
            host.kill()
