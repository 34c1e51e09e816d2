import json
import subprocess
import sys


def voicegame(*words):
    command = [sys.executable, "-m", "voicegame", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)


def test_simulate_prints_the_promised_json():
    words = ["simulate", "dragon", "--eggs", 2, "--games", 20, "--seed", 1, "--json"]
    first, second = (voicegame(*words, "--players", "bot:random,bot:easy,bot") for _ in range(2))
    figures = json.loads(first.stdout)
    assert (figures["games"], len(figures["wins"]), first.stdout) == (20, 3, second.stdout)
    assert figures["mean_turns"] > 10
    assert "Only bots" in voicegame(*words, "--players", "Ada,bot").stderr
