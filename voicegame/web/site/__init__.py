"""The game in a browser alone: the host's own page, with the table in a worker behind it."""
