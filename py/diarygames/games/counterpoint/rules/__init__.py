"""The rules of Counterpoint."""
