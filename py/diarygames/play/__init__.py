"""A game in progress: seats, undo, aids, and play with a distant friend."""
