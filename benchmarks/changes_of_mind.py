"""In real games, the player says a move, pauses, and takes it back. Does a move still stand?"""

from collections.abc import Iterator

import numpy as np

from benchmarks.corpus import silence
from benchmarks.games import ROOMS, Run, after_one_turn, makes_a_move, run_and_cases
from benchmarks.listening import row, share

CASES = [*(f"plain/{room}" for room in ROOMS), "young/quiet"]
WORDS = {
    "tune": "no; wait; no wait; not yet; hang on; oh no; cancel; later; stop",
    "report": "no; wait; no no; not that one; hold on; wait a minute; oops; no don't; never mind",
}
PAUSES = [0.15, 0.3, 0.5, 0.7, 0.9]  # seconds


def moves_made(run: Run, case: str) -> Iterator[bool]:
    for voice, home, player, chance in after_one_turn(run, case):
        game = home.game
        for words in WORDS[run.corpus.half].split("; "):
            if game.is_over:
                break
            move, pause = game.good_move()[1], chance.choice(PAUSES)
            speech = np.r_[player.say(move), silence(pause), player.say(words)]
            has_moved = makes_a_move(home, speech, case, chance)
            if run.lists_misses and has_moved:
                print(f"  {voice}: {move} ({pause}) {words}")
            yield has_moved
            if game.is_paused:
                home.type("i'm back")
            elif game.offered:
                home.type("no")


def main() -> None:
    run, cases = run_and_cases(__doc__, CASES)
    row("Case", "Made a move")
    for case in cases:
        row(case, share(moves_made(run, case)))


if __name__ == "__main__":
    main()
