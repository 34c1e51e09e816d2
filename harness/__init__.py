"""What tests and benchmarks both need to drive the game. Neither imports the other."""
