"""The lessons, puzzles, advice and pages of Counterpoint."""
