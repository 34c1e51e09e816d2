"""Which effect a sound gets, and which pitch a character. It loads no audio library."""

import tomllib
from functools import cache
from pathlib import Path

from voicegame.language.locale import locale_files
from voicegame.settings import Settings

EFFECTS = Path(__file__).parent / "effects"


def effect_for(name: str, settings: Settings) -> str | None:
    """None for a sound that would not be heard, and so must not hold up the words."""
    if not settings.effects_volume:
        return None
    return (
        {"full": name, "soft": "roar-soft", "off": None}[settings.roar] if name == "roar" else name
    )


def pitch_for(character: str) -> float:
    """The narrator's is 1, and so is that of a character who has none."""
    return _pitches().get(character.casefold(), 1)


@cache
def _pitches() -> dict[str, float]:
    files = locale_files("voices.toml", "*-voices.toml")
    tables = [tomllib.loads(file.read_text(encoding="utf-8"))["pitch"] for file in files]
    return {name.casefold(): pitch for table in tables for name, pitch in table.items()}
