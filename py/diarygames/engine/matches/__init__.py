"""Bots and levels played against each other. The page never imports this."""
