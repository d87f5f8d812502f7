"""The rules of Enclosures."""
