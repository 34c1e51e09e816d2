"""Who is at the table, and how they want to play."""
