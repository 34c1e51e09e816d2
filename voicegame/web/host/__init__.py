"""The server, and who gets in."""
