"""Sound in and out. Knows no game. Importing this package alone loads no audio library."""
