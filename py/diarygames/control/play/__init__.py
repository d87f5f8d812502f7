"""A game in progress, and the new-game form."""
