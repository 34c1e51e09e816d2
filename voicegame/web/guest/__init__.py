"""`voicegame join`: playing at another computer's table."""
