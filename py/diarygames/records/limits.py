"""How much a record may hold. No game or study is allowed to outgrow it, so whatever is made can be read back."""

from diarygames.i18n import N_

MAX_BYTES = 1_000_000
MAX_MOVES = 20_000
"""In a study, those of the variations count too."""
MAX_DEPTH = 100
MAX_GAMES = 2_000
TOO_BIG = N_("A record may be at most 1 MB.")
TOO_LONG = N_("A record may have at most 20,000 moves.")
TOO_DEEP = N_("Variations may lie at most 100 deep within each other.")
TOO_MANY = N_("A text may hold at most 2,000 games.")
