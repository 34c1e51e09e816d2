"""What each house rule does to a game's length and fairness. Prints a Markdown table."""

import argparse

from voicegame.cli.simulate import simulate
from voicegame.games import GAMES
from voicegame.table.seating import new_setup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    print("| Game | Rule | Turns, 2 players | Wins by seat | Turns, 4 players | Wins by seat |")
    print("|---|---|---|---|---|---|")
    for game in GAMES.values():
        for version in game.versions:
            for rule in ("none", *game.house_rules, "head start"):
                counts = {"head_start": 1} if rule == "head start" else {}
                named = [rule] * (rule in game.house_rules)
                cells = [f"{game.name} {version}", rule]
                for seats in (2, 4):
                    setup = new_setup(game, version, ["bot"] * seats, "normal", 1, counts, named)
                    turns, wins = simulate(setup, games, swap=False)
                    cells += [f"{turns:.0f}", ", ".join(f"{share * 100:.0f}" for share in wins)]
                print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
