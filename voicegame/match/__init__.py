"""A game in progress, with no device and no English in it."""
