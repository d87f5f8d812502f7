"""Lessons, puzzles and the player's level."""
