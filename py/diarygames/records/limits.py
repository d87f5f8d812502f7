"""How much a record may hold. No game or study is allowed to outgrow it, so whatever is made can be read back."""

MAX_BYTES = 1_000_000
MAX_MOVES = 20_000
"""In a study, those of the variations count too."""
MAX_DEPTH = 100
MAX_GAMES = 2_000
TOO_BIG = "A record may be at most 1 MB."
TOO_LONG = f"A record may have at most {MAX_MOVES:,} moves."
TOO_DEEP = f"Variations may lie at most {MAX_DEPTH} deep within each other."
TOO_MANY = f"A text may hold at most {MAX_GAMES:,} games."
