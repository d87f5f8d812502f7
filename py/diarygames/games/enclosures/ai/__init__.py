"""How the computer judges a position of Enclosures."""
