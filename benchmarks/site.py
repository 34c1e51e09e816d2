"""The built site in Chromium: its download, its start from a warm cache, and its answers."""

import argparse
import os
import statistics
import sys
import tempfile
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from harness.site import Tablet, enter, first_choice, serving

# Two people and no bot, so that no bot's thinking is counted.
DEALS = (("dragon", "no", "1", "Ada and Ben", "no bots"), ("donkey", "no", "yes"))
MOST_MOVES = 40


def measure(site: Path, profile: str, starts: int) -> list[tuple[str, float, float | None]]:
    """Each figure, with any target."""
    firsts, work, silences, freezes, moves = [], [], [], [], []
    with sync_playwright() as playwright, serving(site) as server:
        tablet = Tablet(playwright, profile)
        for deal in DEALS:
            page = tablet.open(f"{server.link}?seed=1")
            downloaded = server.sent
            enter(page, *deal)
            players = page.evaluate("answers.at(-1).update.page.players.map((one) => one.name)")
            assert players == ["Ada", "Ben"], page.inner_text("#history")
            for _ in range(MOST_MOVES):
                turn = page.evaluate("answers.at(-1).update.turn")
                first_choice(page)
                answer = page.evaluate("answers.at(-1)")
                if answer["update"]["turn"] != turn:
                    moves.append(answer["took"])
                if answer["update"]["page"]["banner"]:
                    break
            page.close()
        for _ in range(starts):
            tablet.close()
            tablet = Tablet(playwright, profile)
            page = tablet.open(server.link)
            firsts.append(first := page.evaluate("firstAt"))
            work.append(_longest_thread(tablet))
            told = [at for at in page.evaluate("announced.map((line) => line.at)") if at < first]
            silences += [after - before for before, after in pairwise([0, *told, first])]
            freezes.append(page.evaluate("longestFreeze"))
        tablet.close()
    return [
        ("Megabytes sent, by a server that compresses nothing", downloaded / 1e6, 12),
        ("Seconds to the first sentence, median", statistics.median(firsts) / 1000, 3),
        ("Seconds to the first sentence, slowest", max(firsts) / 1000, None),
        ("Seconds of processor time in its busiest thread, median", statistics.median(work), None),
        ("Seconds between announcements while loading, longest", max(silences) / 1000, None),
        ("Milliseconds that the page was busy while loading, longest", max(freezes), None),
        (f"Milliseconds to answer a move, median of {len(moves)}", statistics.median(moves), 100),
        ("Milliseconds to answer a move, slowest", max(moves), None),
    ]


def _longest_thread(tablet: Tablet) -> float:
    """That is the worker's. Unlike the clock, it leaves out waiting for a busy machine."""
    times: list[float] = []
    for process in tablet.processes():
        with suppress(psutil.Error):
            times += [thread.user_time + thread.system_time for thread in process.threads()]
    return max(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, nargs="?", default=Path("dist/site"))
    parser.add_argument("--starts", type=int, default=5)
    options = parser.parse_args()
    if not (options.site / "index.html").exists():
        sys.exit("There is no site there. Run scripts/build_site.py first.")
    with tempfile.TemporaryDirectory() as profile:
        figures = measure(options.site.resolve(), profile, options.starts)
    for name, value, target in figures:
        verdict = (
            f" The target of {target} is {'met' if value <= target else 'missed'}."
            if target
            else ""
        )
        print(f"{name}: {value:.1f}.{verdict}")
    print(f"The load was {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    return int(any(target and value > target for _, value, target in figures))


if __name__ == "__main__":
    sys.exit(main())
