"""The board widget: its canvas, its renderer and its input."""
