"""Positions that tests of the screens start from."""

# Red's row is one switch, e2-e4, from complete.
DEAL = "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"
# The only score is c3-e5, a Red line, and it wins.
LAST_SWITCH = {"deal": "GPPYR/GBYGG/RRBRR/GPYYP/BYPBB", "target": "5"}
MIDDLE_GAME = (
    "d6-i6 f4-f9 i6-i7 f9-g9 d6-d11 f4-h4 i7-c7 g9-g3 c7-c10 g3-g2 c10-h10 h4-h9 "
    "h10-h12 h9-l9 h12-e12 l9-l5 d11-i11 l5-i5 e12-e8 i5-d5 e8-a8 g2-c2 i11-k11 d5-d1"
)
