"""A game's history, its text form and its link form."""
