"""Both games, to the end, in Safari's engine. It has none of iOS's rules for touch and sound."""

import pytest

from harness.programs import until
from tests.web.short_game import FIRST_MOVE, HURRY, LOOK, PLAYERS, short_game
from tests.web.webkit import webkit
from voicegame.games import GAMES

pytestmark = pytest.mark.linux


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
