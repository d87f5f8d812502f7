"""A study: a game with comments and variations, and its text."""
