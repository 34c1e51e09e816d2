"""A keyboard, a phone, a voice at another computer and a bot play each game to its end."""

import time

import pytest

from harness.programs import PATIENCE, until
from harness.table import setup_for
from tests.conftest import ROOT
from tests.web.browser import MOVES, PHONE, assert_accessible, later, named, says
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES, bot_move

pytestmark = [pytest.mark.linux, pytest.mark.slow]
PLAYERS = "Ada,Ben,Cy,bot"
CLIPS = {
    "roll": "slt-roll-the-dice",
    "push": "slt-press-the-button",
    "build": "slt-build-the-bridge",
    "fix": "rms-mend-the-bridge",
    "discard plum": "rms-discard-plum",
    "joker fruit": "slt-joker-fruit",
}


def short_game(game):
    """A seed, and the people's moves. Cy makes only moves that there is a recording of."""
    for seed in range(2000):
        table, moves = Playthrough(GAMES[game].rules, setup_for(game, 1, PLAYERS, seed)), []
        while not table.winners and table.made < 22 and len(moves) < 14:
            legal = [m for m in table.moves() if table.mover != 2 or " ".join(m) in CLIPS]
            if table.mover == 3:
                table.play(bot_move(table))
            elif legal:
                move = max(legal, key=lambda move: move[-1] in ("build", "fix"))
                moves.append((table.mover, " ".join(move), table.made))
                table.play(move)
            else:
                break
        if table.winners:
            return seed, moves
    raise AssertionError


@pytest.mark.parametrize("game", GAMES)
def test_two_pages_and_a_join_finish_a_game(game, run, visit, room, model_path, tmp_path):
    seed, moves = short_game(game)
    words = f"play {game} --seed {seed} --players {PLAYERS} --text --share --listen 127.0.0.1:0"
    host = run("host", words)
    (tmp_path / "cy").mkdir()
    (tmp_path / "cy" / "settings.toml").write_text('rate = 450\ndetail = "brief"\n', "utf-8")
    env = room.env | {"VOICEGAME_HOME": str(tmp_path / "cy")}
    cy = run("cy", f"join {host.link()} --name Cy --model {model_path}", **env)
    ada, ben = visit(named(host.link(), "Ada")), visit(named(host.link(), "Ben"), **PHONE)
    cy.expect("Welcome")

    def speak(clip, made):
        """Again if there is no answer, as a person would while the model is loading."""
        room.play(ROOT / "audio" / "clips" / f"{clip}.flac")
        deadline = time.monotonic() + 4
        until(lambda: len(host.entries("move")) > made or time.monotonic() > deadline)
        return len(host.entries("move")) > made

    for seat, move, made in moves:
        button = f'{MOVES}[data-command="{move}"], {MOVES}[data-command="yes"]'
        if seat == 0:
            ada.locator(button).wait_for()
            ada.keyboard.press("/")  # to the field, and back through the choices
            while not ada.locator(button).evaluate("button => button === document.activeElement"):
                ada.keyboard.press("Shift+Tab")
            ada.keyboard.press("Enter")
        elif seat == 1:
            ben.locator(button).wait_for()
            later(ben)
            ben.locator(button).tap()
        else:
            assert any(speak(CLIPS[move], made) for _ in range(PATIENCE // 5)), cy.printed
        until(lambda made=made: len(host.entries("move")) > made, f"{move} by seat {seat}")

    [result] = until(lambda: host.entries("result"))
    people = [entry["command"] for entry in host.entries("move") if entry["player"] != "Robin"]
    assert people == [move for _, move, _ in moves]
    assert until(lambda: cy.entries("result"))[0]["winners"] == result["winners"]
    assert not cy.entries("typed")
    for page in (ada, ben):
        says(page, "win")
        assert result["winners"][0] in page.locator("#banner").text_content()
    assert_accessible(ben)
