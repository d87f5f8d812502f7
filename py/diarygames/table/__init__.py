"""A game being played, and what is kept of it between visits."""
