"""In real games, the player says a move, pauses, and takes it back. Does a move still stand?"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.corpus import Corpus, reverberate, silence
from benchmarks.games import LONGEST_REPLY, ROOMS, Run, Turn, home_for, take_turn
from benchmarks.listening import row, share
from benchmarks.players import Player
from benchmarks.voices import VOICES

CASES = [*(f"plain/{room}" for room in ROOMS), "young/quiet"]
WORDS = {
    "tune": "no; wait; no wait; not yet; hang on; oh no; cancel; later; stop",
    "report": "no; wait; no no; not that one; hold on; wait a minute; oops; no don't; never mind",
}
PAUSES = [0.15, 0.3, 0.5, 0.7, 0.9]  # seconds


def moves_made(run: Run, case: str) -> Iterator[bool]:
    """For each try. The game has heard the player before."""
    kind, room = case.split("/")
    for number, voice in enumerate(VOICES[run.corpus.half]):
        player = Player(kind, voice, run.corpus.half, number)
        chance = np.random.default_rng(number)
        with home_for(run, room, number) as home:
            game = home.game
            take_turn(home, player, Turn(*game.good_move()), chance, wet=room != "quiet")
            for words in WORDS[run.corpus.half].split("; "):
                if game.is_over:
                    break
                before, move, pause = game.moves_made, game.good_move()[1], chance.choice(PAUSES)
                home.wait(LONGEST_REPLY + 1)
                speech = np.r_[player.say(move), silence(pause), player.say(words), silence(2.5)]
                home.play(speech if room == "quiet" else reverberate(speech, chance))
                if run.lists_misses and game.moves_made != before:
                    print(f"  {voice}: {move} ({pause}) {words}")
                yield game.moves_made != before
                if game.is_paused:
                    home.type("i'm back")
                elif game.offered:
                    home.type("no")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--half", choices=VOICES, default="report")
    parser.add_argument("--cases", nargs="+", default=CASES, metavar="PLAYER/ROOM")
    parser.add_argument("--misses", action="store_true", help="list the tries that made a move")
    given = parser.parse_args()
    run = Run("voicegame", given.model, Corpus(given.speech, given.half), 1, given.misses)
    row("Case", "Made a move")
    for case in given.cases:
        row(case, share(moves_made(run, case)))


if __name__ == "__main__":
    main()
