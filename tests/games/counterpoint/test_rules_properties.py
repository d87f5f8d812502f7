from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.playing import played

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=40)
PLUS, EX = {(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)}, {(0, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)}


def shape(cells, moved, diagonals):
    """What five cells of one colour make, told from their coordinates alone."""
    ways = [(1, 0), (0, 1), *([(1, 1), (1, -1)] if diagonals else [])]
    if any(len({a * x + b * y for x, y in cells}) == 1 for a, b in ways):
        return "line"
    for centre in cells:
        if {(x - centre[0], y - centre[1]) for x, y in cells} in ([PLUS, EX] if diagonals else [PLUS]):
            return "cross"
    for fifth in cells - {moved}:
        block = cells - {fifth}
        is_block = all(max(axis) - min(axis) == 1 for axis in zip(*block, strict=True))
        if is_block and all(max(abs(x - fifth[0]), abs(y - fifth[1])) > 1 for x, y in block):
            return "square"
    return None


@SEEDED
@given(st.sampled_from(["duel", "teams", "three", "four"]), st.booleans(), st.booleans(), st.integers(0, 2**32))
def test_scores_agree_with_a_naive_reading_of_the_rules(mode, diagonals, quiet, seed):
    game = played(("counterpoint", (("mode", mode), ("diagonals", diagonals), ("quietopening", quiet))), seed, 200)
    field = {(x, 4 - y): chip for y, row in enumerate(game.tags["Deal"].split("/")) for x, chip in enumerate(row)}
    scores, formed = [0] * {"duel": 2, "three": 3}.get(mode, 4), Counter()
    for turn, (one, other) in enumerate(game.moves):
        field[one], field[other] = field[other], field[one]
        for cell in (one, other):
            made = shape({each for each in field if field[each] == field[cell]}, cell, diagonals)
            if made and not (quiet and turn == 0):
                for seat in {"duel": [turn], "teams": [turn, turn + 2]}.get(mode, [turn - 1]):
                    scores[seat % len(scores)] += max(5 - formed[made, field[cell]], 1)
                formed[made, field[cell]] += 1
        assert game.states[turn + 1].scores == tuple(scores)
