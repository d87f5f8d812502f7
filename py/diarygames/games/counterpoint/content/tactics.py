"""What the puzzles need of Counterpoint: their themes, and a duel that is quick to search through."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from itertools import combinations, permutations

from diarygames.core import Move
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS, index
from diarygames.games.counterpoint.rules.scoring import LAST_VALUE, SHAPES, places
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.i18n import N_
from diarygames.search.memo import Memo

THEMES = {
    "safe-threat": N_("A safe threat"),
    "double-threat": N_("A double threat"),
    "barring": N_("Barring a colour"),
    "patience": N_("Passing up points"),
    "two-shapes": N_("Two shapes at once"),
    "line": N_("Lines"),
    "cross": N_("Crosses"),
    "square": N_("Squares"),
}

_BITS = [1 << cell for cell in range(len(CELLS))]
_SWITCHES = {1 << index(one) | 1 << index(other): Move(one, other) for one, other in combinations(sorted(CELLS), 2)}
_CELLS_OF = {move: cells for cells, move in _SWITCHES.items()}
_FREE = {used: tuple(sorted({*range(len(COLOURS))} - {*used})) for used in permutations(range(len(COLOURS)), 2)}
_SPLIT: Memo[int, list[int]] = Memo(lambda chips: [bit for bit in _BITS if chips & bit])


def _shapes() -> dict[int, tuple[int, int]]:
    """For each way that a colour's five chips can stand in a shape: the shape's number, and its cells."""
    found = {}
    for place in places(diagonals=False):
        cells, moat = (sum(1 << index(cell) for cell in part) for part in (place.cells, place.moat))
        for fifth in [bit for bit in _BITS if not bit & (cells | moat)] if moat else [0]:
            found[cells | fifth] = SHAPES.index(place.shape), cells
    return found


_SHAPES = _shapes()


@cache
def _threats() -> dict[int, list[int]]:
    """For each way that a colour can be one switch from a shape, the two cells of every such switch."""
    found: dict[int, list[int]] = {}
    for chips, (_, cells) in _SHAPES.items():
        for switch in (gap | chip for gap in _BITS if gap & cells for chip in _BITS if not chip & chips):
            found.setdefault(chips ^ switch, []).append(switch)
    return found


class Duel:
    """A game for two by the diary's rules. Each colour's chips are the bits of one number."""

    __slots__ = ("chips", "free", "lead", "needs", "seat", "worths")

    def __init__(
        self, chips: list[int], free: tuple[int, ...], worths: tuple[int, ...], needs: tuple[int, int], seat: int
    ) -> None:
        """`needs` is how far each seat is from the target."""
        self.chips, self.free, self.worths, self.needs = chips, free, worths, needs
        self.seat = seat if needs[0] > 0 < needs[1] else None
        self.lead = needs[1] - needs[0]

    def moves(self) -> list[Move]:
        pairs = combinations([_SPLIT[self.chips[colour]] for colour in self.free], 2)
        scoring = self._scoring()
        rest = [_SWITCHES[one | other] for ones, others in pairs for one in ones for other in others]
        if not scoring:
            return rest
        best = [_SWITCHES[switch] for switch in sorted(scoring, key=scoring.__getitem__, reverse=True)]
        for move in best:
            rest.remove(move)
        return best + rest

    def last_replies(self) -> list[Move]:
        """The answer to a switch cannot touch its chips, so only its two colours and its points matter."""
        scoring, chips = self._scoring(), self.chips
        ranked, replies = sorted(scoring, key=scoring.__getitem__, reverse=True), list[Move]()
        for one, other in combinations(self.free, 2):
            both = chips[one] | chips[other]
            for switch in ranked:
                if switch & both == switch:
                    replies.insert(0, _SWITCHES[switch])
                    break
            else:
                replies.append(_SWITCHES[_SPLIT[chips[one]][0] | _SPLIT[chips[other]][0]])
        return replies

    def can_gain(self, points: int) -> bool:
        return points <= 0 or points <= max(self._scoring().values(), default=0)

    def _scoring(self) -> dict[int, int]:
        """The points for each switch that scores."""
        chips, threats, free = self.chips, _threats(), 0
        found: dict[int, int] = {}
        for colour in self.free:
            free |= chips[colour]
        for colour in self.free:
            for switch in threats.get(chips[colour], ()):
                if switch & free == switch:
                    points = self.worths[3 * colour + _SHAPES[chips[colour] ^ switch][0]]
                    found[switch] = found.get(switch, 0) + points
        return found

    def after(self, move: Move) -> Duel:
        switch, chips, worths, points, used = _CELLS_OF[move], self.chips.copy(), self.worths, 0, []
        for colour in self.free:
            if chips[colour] & switch:
                used.append(colour)
                held = chips[colour] = chips[colour] ^ switch
                if held in _SHAPES and _SHAPES[held][1] & switch:
                    at = 3 * colour + _SHAPES[held][0]
                    points += worths[at]
                    worths = (*worths[:at], max(worths[at] - 1, LAST_VALUE), *worths[at + 1 :])
        first, second = self.needs
        needs = (first, second - points) if self.seat else (first - points, second)
        return Duel(chips, _FREE[used[0], used[1]], worths, needs, 0 if self.seat else 1)

    def key(self) -> Hashable:
        return *self.chips, self.free, self.worths, self.needs, self.seat


def position(state: CounterpointState) -> Duel:
    first, second = (state.rules.target - total for total in state.totals)
    return Duel(
        chips=[sum(bit for bit, chip in zip(_BITS, state.field, strict=True) if chip == colour) for colour in COLOURS],
        free=tuple(number for number, colour in enumerate(COLOURS) if colour not in state.barred),
        worths=state.worths,
        needs=(first, second),
        seat=state.to_move or 0,
    )
