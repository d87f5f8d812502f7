"""What is kept about the players: their settings, progress, results and tallies."""
