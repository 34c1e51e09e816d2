"""Builds the game as a static site, in dist/site. It needs Node.js and npm."""

import sys
from pathlib import Path

from environment import PYTHON, VENV, make_environment, use_suitable_python
from steps import ROOT, hand_over, tell

if __name__ == "__main__":
    try:
        # The page is made by the game's own code, which needs its libraries.
        if Path(sys.prefix).resolve() != VENV.resolve():
            use_suitable_python()
            make_environment(testing=False)
            hand_over([PYTHON, __file__])
        from website.building import build

        size = build(ROOT / "dist" / "site")
        tell(f"The site is in {ROOT / 'dist' / 'site'}. It is {size / 1e6:.1f} megabytes.")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to go on.")
