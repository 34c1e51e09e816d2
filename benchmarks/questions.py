"""In real games, the player asks a question on their turn. Is it answered, or taken for a move?"""

from collections.abc import Iterator

from benchmarks.games import REMARK_CASES, Run, after_one_turn, makes_a_move, run_and_cases
from benchmarks.listening import row, share

# Lone words are most of them, since they are the most like a move.
QUESTIONS = (
    "score; help; rules; repeat; board; hint; moves; turn; history; options; pardon; the score; "
    "the rules; help me; what's the score; whose turn is it; say that again; what can i do"
)


def replies(run: Run, case: str) -> Iterator[tuple[bool, bool]]:
    """Whether each question was answered at once, and whether it made a move."""
    for voice, home, player, chance in after_one_turn(run, case):
        game = home.game
        for words in QUESTIONS.split("; "):
            if game.is_over:
                break
            command, home.heard = game.expectation.grammar.parse(words), []
            has_moved = makes_a_move(home, player.say(words), case, chance)
            obeyed = [hearing.command for hearing in home.heard if hearing.outcome == "act"]
            if run.lists_misses and obeyed != [command]:
                heard = [(h.outcome, h.text, h.command) for h in home.heard]
                print(" ", "WRONG " * has_moved + f"{voice}: {words}: {heard}")
            yield obeyed == [command], has_moved
            if game.offered:
                home.type("no")


def main() -> None:
    run, cases = run_and_cases(__doc__, REMARK_CASES)
    row("Case", "Answered at the first try", "Made a move")
    for case in cases:
        row(case, *map(share, zip(*replies(run, case), strict=True)))


if __name__ == "__main__":
    main()
