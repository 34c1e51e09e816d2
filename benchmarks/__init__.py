"""Measures the game. docs/performance.md has the commands and the figures."""
