"""Shared code names no game, so a third one gets the lobby, saves, undo and scripts for nothing."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def voicegame(*words, lines=()):
    command = [sys.executable, "-c", "from tests.games.race import main; main()", *map(str, words)]
    run = subprocess.run(
        command, input="\n".join(lines), cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 0 and "went wrong" not in run.stdout, run.stdout + run.stderr
    return run.stdout


def test_the_third_game_is_learnt_chosen_played_saved_and_resumed():
    lesson = ["snail race", "yes", "slither", "slither"]
    asides = ["undo", "slither", "score", "hint", "help", "rules", "sounds", "am I winning"]
    said = voicegame("--text", lines=[*lesson, "2", "Ada and a bot", "slither along", *asides])
    assert "Well done.\nOne lap, or two?" in said
    assert "Snail Race, two laps. Ada is brown and Robin is stripy." in said
    assert "Took back your move, slither" in said and "reach 8 wins" in said
    said = voicegame("resume", "--text", lines=[*["slither"] * 8, "I want to play the dragon one"])
    assert "wins the race!" in said and "You are red and Robin is blue" in said


def test_the_third_game_has_its_flag_its_rule_and_scripts(tmp_path):
    figures = voicegame("simulate", "race", "--laps", 2, "--rule", "goal=1", "--games", 5, "--json")
    assert json.loads(figures)["wins"] == [1, 0]
    script = tmp_path / "race.txt"
    script.write_text("game: race\nlaps: 2\nexpect: two laps\ntype: slither\nexpect: slithers to")
    assert "passed" in voicegame("script", script)


def test_no_shared_file_names_a_game():
    package = ROOT / "voicegame"
    shared = [
        file
        for file in package.rglob("*")
        if file.suffix in (".py", ".js") and file.parent.parent != package / "games"
    ]
    words = re.compile(r"donkey|dragon|\beggs?\b|penguin|iceberg", re.IGNORECASE)
    naming = [file for file in shared if words.search(file.read_text("utf-8"))]
    assert naming == [package / "games" / "__init__.py"] and len(shared) > 50
