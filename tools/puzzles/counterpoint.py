"""Counterpoint's kinds of puzzle, their themes, and what makes two of them alike."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations

from diarygames.core import Move
from diarygames.games.counterpoint.rules.field import CELLS, index
from diarygames.games.counterpoint.rules.scoring import SHAPES
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.threats import is_playable, threats
from tools.puzzles.recipes import GameAdapter, Recipe, Turn, symmetries


def _makes_no_square(state: CounterpointState, move: Move) -> bool:
    return all(formed.place.shape != "square" for formed in state.formed_by(move))


RECIPES = (
    Recipe(1, 10, least_gain=4, greedy=True, tempting=True),
    Recipe(2, 14, least_gain=7, greedy=True),
    Recipe(2, 23, least_gain=4),
    Recipe(2, 18, least_gain=3, tempting=True),
    Recipe(2, 10, least_gain=3, surprising=True),
    Recipe(3, 19, least_gain=5, greedy=None, budget=60_000),
    Recipe(3, 6, least_gain=4, surprising=True, budget=60_000),
)
# A weak level overlooks about half of the 75 switches, so no puzzle with a single solution is easy for it.
EASY_RECIPES = (
    Recipe(1, 60, least_gain=4, greedy=True, solutions=range(2, 4)),
    Recipe(1, 40, least_gain=4, greedy=True, solutions=range(2, 4), first_move_test=_makes_no_square),
)


def themes(solution: Sequence[Turn], turns: int | None) -> Iterator[str]:
    """The solution's themes, the most specific first."""
    formed = [turn.before.formed_by(turn.move) for turn in solution]
    before, _, after = solution[0]
    # The threats that the solver's next move could carry out for as much as it does score.
    prepared = [_worth_at_least(turn.after, _points(following)) for turn, following in pairwise(solution)]
    is_safe = [
        any(colours == turn.after.barred for colours in pairs) for turn, pairs in zip(solution, prepared, strict=False)
    ]
    standing = {(threat.colour, threat.place) for threat in threats(before)}
    barred = [each for each in threats(after) if (each.colour, each.place) in standing and not is_playable(after, each)]
    tests = {
        "two-shapes": any(len(shapes) == 2 for shapes in formed),
        "double-threat": any(len(pairs) > 1 and not safe for pairs, safe in zip(prepared, is_safe, strict=True)),
        "patience": not formed[0] and any(is_playable(before, threat) for threat in threats(before)),
        # Only the colour of the chip in the gap is barred, so the switch was not made for this shape's sake.
        "barring": len(solution) > 1 and any(threat.colour not in after.barred for threat in barred),
        "safe-threat": any(is_safe),
        **{shape: any(each.place.shape == shape for shapes in formed for each in shapes) for shape in SHAPES},
    }
    return (theme for theme, holds in tests.items() if holds)


def _points(turn: Turn) -> int:
    return sum(shape.points for shape in turn.before.formed_by(turn.move))


def _worth_at_least(state: CounterpointState, points: int) -> set[frozenset[str]]:
    """The two colours of each switch that would score so much."""
    switches = (threat.switch for threat in threats(state) if points)
    return {frozenset(map(state.colour_at, move)) for move in switches if _points(Turn(state, move, None)) >= points}


def fingerprints(state: CounterpointState) -> list[int]:
    """A feature is two cells that hold the same colour, whichever it is."""
    pairs = [(a, b) for a, b in permutations(range(len(CELLS)), 2) if state.field[a] == state.field[b]]
    return [sum(1 << index(cells[a]) * len(CELLS) + index(cells[b]) for a, b in pairs) for cells in symmetries(CELLS)]


ADAPTER = GameAdapter(RECIPES, EASY_RECIPES, 2, 30, themes, fingerprints, duplicate_overlap=0.35)
