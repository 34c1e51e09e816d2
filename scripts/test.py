"""Sets up whatever is missing, then runs the tests. Arguments go to pytest.

With --orca, it runs the slow tests in which a real screen reader reads the game.
With --slow, it runs the longest of the rest.
With --site, it runs those that build the site and play it in browsers.
"""

import os
import sys

import system_packages
from environment import PYTHON, prepare
from fetching import fetch_model, fetch_voice
from steps import ROOT, hand_over

if __name__ == "__main__":
    try:
        prepare(testing=True)
        if "--orca" in sys.argv and not system_packages.provide(system_packages.ORCA):
            sys.exit("I cannot go on without them.")
        if "--site" in sys.argv and not system_packages.provide(system_packages.SITE):
            sys.exit("I cannot go on without them.")
        fetch_model()
        fetch_voice()
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to go on.")
    os.chdir(ROOT)
    # The tests start the game hundreds of times, and it would be compiled afresh for each.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Many tests wait on sound in real time, so even two cores can keep three busy.
    hand_over([PYTHON, "-m", "pytest", "-n", "3", "--dist", "worksteal", *sys.argv[1:]])
