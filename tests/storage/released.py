"""Where the files that releases wrote are kept."""

from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
