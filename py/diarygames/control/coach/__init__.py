"""What the coach does across games: the player's habits, and their own mistakes for the trainer."""
