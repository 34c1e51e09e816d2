"""In real games, the player says a word that is no command on their turn. Does it make a move?"""

from collections.abc import Iterator

from benchmarks.games import REMARK_CASES, Run, after_one_turn, makes_a_move, run_and_cases
from benchmarks.listening import row, share

# The game knows the first eight as cries, and not the rest.
CRIES = (
    "no; wow; mum; hello; oh no; ouch; dad; cool; nope; hooray; nana; goal; yuck; boring; bye; phew"
)


def moves(run: Run, case: str) -> Iterator[bool]:
    for voice, home, player, chance in after_one_turn(run, case):
        for words in CRIES.split("; "):
            if home.game.is_over:
                break
            home.heard = []
            has_moved = makes_a_move(home, player.say(words), case, chance)
            if run.lists_misses and has_moved:
                print(f"  {voice}: {words}: {[(h.outcome, h.text, h.command) for h in home.heard]}")
            yield has_moved
            if home.game.offered:
                home.type("no")


def main() -> None:
    run, cases = run_and_cases(__doc__, REMARK_CASES)
    row("Case", "Made a move")
    for case in cases:
        row(case, share(moves(run, case)))


if __name__ == "__main__":
    main()
