"""Where a player's things are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The folder for settings, saves and the downloaded model. It may not exist yet."""
    chosen = os.environ.get("VOICEGAME_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("voicegame", appauthor=False)
