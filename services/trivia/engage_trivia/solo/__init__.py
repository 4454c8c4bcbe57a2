"""Self-paced trivia, run by the engine."""
