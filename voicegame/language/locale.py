"""Where a language's files are."""

from pathlib import Path

LOCALE = Path(__file__).parent.parent / "locales" / "en"
FOLDERS = [LOCALE]  # A game that lives outside the package adds its own.


def locale_files(*patterns: str) -> list[Path]:
    return [file for p in patterns for folder in FOLDERS for file in sorted(folder.glob(p))]
