"""Measures the game. docs/contributors/performance.md has the commands and the figures."""
