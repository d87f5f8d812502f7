"""Choosing, analysing and reviewing moves, and matches between bots."""
