"""Sets up whatever is missing, then starts the game. Arguments go to the game."""

import sys

from environment import PYTHON, hand_over, prepare

# Not the voicegame launcher, which breaks if the clone is moved.
START = "import sys; from voicegame.cli import main; sys.exit(main())"

if __name__ == "__main__":
    prepare(testing=False)
    hand_over([PYTHON, "-P", "-c", START, *sys.argv[1:]])
