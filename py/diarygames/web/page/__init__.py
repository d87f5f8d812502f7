"""The document: its elements and text, binding data to them, the theme, and the events that reach them."""
