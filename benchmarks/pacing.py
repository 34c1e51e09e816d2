"""Words a move and their variety, the tutorials' length, and the hard bot's thought."""

import time
from itertools import combinations

import numpy as np

from harness.pacing import shapes, told, words_a_move
from harness.table import RULE_SETS, NoStore, Room, setup_for
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES, bot_move
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import RATE
from voicegame.speech.speaking.rendering import Renderer
from voicegame.speech.speaking.voice import Voice

SEEDS = range(40)
PLAYERS = ["person,bot", "Ada,Ben,Cy", "person,person,person,person"]
TELLINGS = {"story": ("normal", True), "story off": ("normal", False), "brief": ("brief", True)}
ANSWER = 3.0  # seconds allowed for a learner to make each move


def words() -> None:
    for game, eggs in RULE_SETS:
        for telling, how in TELLINGS.items():
            for players in PLAYERS:
                rooms = [told(game, eggs, players, seed, *how) for seed in SEEDS]
                counts, kinds = [*map(words_a_move, rooms)], [*map(shapes, rooms)]
                fewest = min(len(a | b | c) for a, b, c in combinations(kinds, 3))
                print(
                    f"{game} {eggs}, {telling}, {players}: mean {np.mean(counts):.1f}, "
                    f"most {max(counts):.1f}; fewest shapes in any three games {fewest}"
                )


def tutorials() -> None:
    voice = Voice()
    for game in GAMES:
        room = Room(None, NoStore()).lobby()
        start, moves = len(room.messages), 0
        room.type(f"teach me {game}")
        lesson = room.game
        while not lesson.winners:
            room.type(room.good_move())
            moves += 1
        lines = [line for message in room.messages[start:] for line in message]
        clips = [clip for line in lines for clip in Renderer(voice).clips(line, Settings())]
        seconds = sum(len(clip.samples) for clip in clips) / RATE + moves * ANSWER
        print(f"Tutorial for {game}: {seconds:.0f} seconds, with {moves} moves")
    voice.close()


def thinking() -> None:
    for players in ("bot:hard,bot:normal", "bot:hard,bot:normal,bot:normal,bot:normal"):
        times = []
        for seed in SEEDS:
            table = Playthrough(GAMES["donkey"].rules, setup_for("donkey", 1, players, seed))
            while not table.winners:
                began = time.perf_counter()
                move = bot_move(table)
                if table.mover == 0:
                    times.append(time.perf_counter() - began)
                table.play(move)
        print(f"Thinking, {players}: mean {np.mean(times):.2f} s, longest {max(times):.2f} s")


if __name__ == "__main__":
    words()
    tutorials()
    thinking()
