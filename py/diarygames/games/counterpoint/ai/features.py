"""Every switch in a position, with what it scores and the sum of the weight rows of the features after it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import combinations
from operator import add
from typing import NamedTuple

from diarygames.core import Move
from diarygames.games.counterpoint.ai.patterns import (
    BARRED,
    FIELD,
    FREE,
    ON_OFFER,
    SHAPE_BITS,
    ColourRows,
    Pattern,
    ShapeValues,
    pattern_table,
    standing_shape,
)
from diarygames.games.counterpoint.ai.replies import Threat, replies
from diarygames.games.counterpoint.rules.field import CELLS
from diarygames.games.counterpoint.rules.scoring import LAST_VALUE
from diarygames.search.memo import Memo

COLOURS = range(5)
MOVES = {1 << one | 1 << other: Move(CELLS[one], CELLS[other]).in_order() for one, other in combinations(range(25), 2)}
"""Each switch, by its two cells."""
MAX_CACHED_PAIRS = 600
"""Past this many, the cache of pairs of colours is emptied."""

Pair = tuple[int, int, ShapeValues, ShapeValues, bool]
"""Two colours' chips, what their shapes are worth, and whether a shape would score."""


class Switches(NamedTuple):
    moves: list[Move]
    scores: list[int]
    vectors: list[int]


def scored(values: ShapeValues, shape: int) -> ShapeValues:
    """What a colour's shapes are worth once one of them has been made."""
    return (*values[:shape], max(values[shape] - 1, LAST_VALUE), *values[shape + 1 :])


def cells_in(chips: int) -> list[int]:
    cells = []
    while chips:
        cells.append(chips & -chips)
        chips &= chips - 1
    return cells


class FeatureExtractor:
    def __init__(self, rows: Mapping[int, int], diagonals: bool, sides: int) -> None:
        self.rows, self.has_reply_features = rows, sides > 2
        self.patterns = pattern_table(diagonals)
        self.colour_rows: Memo[tuple[int, ShapeValues], ColourRows] = Memo(partial(ColourRows, rows))
        self._pairs: Memo[Pair, tuple[Switches, list[Threat]]] = Memo(self._pair)

    def switches(
        self, chips: Sequence[int], values: Sequence[ShapeValues], free: Sequence[int], scoring: bool
    ) -> Switches:
        moves, scores, vectors = found = Switches([], [], [])
        for first, second in combinations(free, 2):
            rest = [colour for colour in COLOURS if colour != first and colour != second]
            their_chips, their_values = [chips[colour] for colour in rest], [values[colour] for colour in rest]
            patterns = [self.patterns[own] for own in their_chips]
            # Whichever two chips are switched, the other three colours have the same features.
            base = self._free_colours(their_chips, their_values, patterns)
            pair, threats = self._pairs[chips[first], chips[second], values[first], values[second], scoring]
            moves += pair.moves
            scores += pair.scores
            if self.has_reply_features:
                seen = replies(self.rows, their_chips, their_values, patterns, {*threats})
                bases = {threat: base + vector for threat, vector in seen.items()}
                vectors += map(add, map(bases.__getitem__, threats), pair.vectors)
            else:
                vectors += [base + vector for vector in pair.vectors]
        return found

    def _pair(self, key: Pair) -> tuple[Switches, list[Threat]]:
        """The 25 switches of two colours. Their vectors hold only those two colours' features, and so can be cached."""
        if len(self._pairs) >= MAX_CACHED_PAIRS:
            self._pairs.clear()
        (one, other, one_values, other_values, scoring), patterns = key, self.patterns
        one_rows, other_rows = self.colour_rows[BARRED, one_values], self.colour_rows[BARRED, other_values]
        found, threats, other_cells = Switches([], [], []), [], cells_in(other)
        for leaving in cells_in(one):
            for landing in other_cells:
                switch, points, vector, threat = leaving | landing, 0, 0, 0
                for own, partner, rows, values in (
                    (one ^ switch, other ^ switch, one_rows, one_values),
                    (other ^ switch, one ^ switch, other_rows, other_values),
                ):
                    summary, gaps, near_places, one_away, formed = patterns[own]
                    if formed and scoring and formed & own & switch:
                        shape = standing_shape(summary)
                        points += values[shape]
                        rows = self.colour_rows[BARRED, scored(values, shape)]
                    vector += rows.summaries[summary] + rows.gaps[(gaps & partner).bit_count()]
                    primed, unheld = 0, FIELD ^ partner
                    for place in near_places:
                        if not place & unheld:
                            primed |= place
                    if primed:
                        vector += rows.primed[primed >> SHAPE_BITS]
                    for shape, cells in one_away:
                        kind = cells & partner != cells if cells & partner else 3 if cells & cells - 1 else 2
                        vector += rows.one_away[shape][kind]
                        # If the partner holds a cell, the shape can be made whichever colour joins them.
                        threat |= (FIELD if kind < 2 else cells) << SHAPE_BITS * values[shape]
                found.moves.append(MOVES[switch])
                found.scores.append(points)
                found.vectors.append(vector)
                threats.append(threat)
        return found, threats

    def switched(
        self, chips: list[int], values: list[ShapeValues], switch: int, scoring: bool
    ) -> tuple[list[int], list[ShapeValues], list[int], int]:
        """The chips, the values and the free colours after a switch, and its points."""
        after, values, free, points = chips.copy(), values.copy(), [], 0
        for colour, held in enumerate(chips):
            if not held & switch:
                free.append(colour)
                continue
            after[colour] = held ^ switch
            summary, _, _, _, formed = self.patterns[held ^ switch]
            if formed & switch & ~held and scoring:
                points += values[colour][standing_shape(summary)]
                values[colour] = scored(values[colour], standing_shape(summary))
        return after, values, free, points

    def _free_colours(self, chips: list[int], values: list[ShapeValues], patterns: list[Pattern]) -> int:
        vector = on_offer = 0
        for colour in range(3):
            summary, gaps, near_places, one_away, _ = patterns[colour]
            rows, left, right = self.colour_rows[FREE, values[colour]], chips[colour - 1], chips[colour - 2]
            vector += rows.summaries[summary] + rows.gaps[(gaps & (left | right)).bit_count()]
            primed = 0
            for place in near_places:
                if not place & (FIELD ^ left) or not place & (FIELD ^ right):
                    primed |= place
            vector += rows.primed[primed >> SHAPE_BITS]
            for shape, cells in one_away:
                holders = (cells & left > 0) + (cells & right > 0)
                vector += rows.one_away[shape][holders or (3 if cells & cells - 1 else 0)]
                if holders and values[colour][shape] > on_offer:
                    on_offer = values[colour][shape]
        return vector + self.rows[ON_OFFER + on_offer]
