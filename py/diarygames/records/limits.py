"""How much a record may hold. No game is allowed to outgrow it, so whatever can be played can be read back."""

MAX_BYTES = 1_000_000
MAX_MOVES = 20_000
TOO_BIG = "A record may be at most 1 MB."
TOO_LONG = f"A record may have at most {MAX_MOVES:,} moves."
