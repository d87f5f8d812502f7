"""Saved games and studies, and what is kept beside them: clocks and reviews."""
