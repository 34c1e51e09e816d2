"""Where a player can be: the first run, the lobby, a game or a tutorial."""
