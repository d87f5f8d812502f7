"""The teacher: lessons, hints, review and puzzles, for any game that brings its own data and reasons."""
