"""A game or a study as a link."""
