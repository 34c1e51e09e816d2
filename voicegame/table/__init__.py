"""Who is here, on which device and in which seat, and the match that they are playing."""
