"""The catalog, and a folder for each game."""
