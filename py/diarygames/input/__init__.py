"""Gestures: presses, drags and keys become a move."""
