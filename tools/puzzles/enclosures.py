"""Enclosures' kinds of puzzle, their themes, and what makes two of them alike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from diarygames.core import Move, Point
from diarygames.games.enclosures.rules.paper import length
from diarygames.games.enclosures.rules.state import LONGEST, EnclosuresState
from diarygames.games.enclosures.rules.threats import closes_own_end, ends_cut, threats
from diarygames.learn.proof import lead_of
from tools.puzzles.recipes import GameAdapter, Recipe, Turn, symmetries


def _cuts(state: EnclosuresState, move: Move) -> bool:
    return bool(ends_cut(state, move, 1 - state.mover))


def _escapes(state: EnclosuresState, move: Move) -> bool:
    return any(cut.end == move.start for cut in threats(state, 1 - state.mover)) and not closes_own_end(state, move)


SMALL, MEDIUM, FULL = ({"size": size} for size in ("8", "10", "12"))
ANY = SMALL, MEDIUM, FULL
ENDING = slice(-10, -3)
RECIPES = (
    Recipe(1, 12, least_gain=2, greedy=True, options=ANY),
    Recipe(2, 10, least_gain=3, greedy=True, options=ANY),
    Recipe(2, 5, least_gain=2, greedy=None, first_move_test=_cuts, options=ANY),
    Recipe(2, 4, least_gain=2, greedy=None, first_move_test=_escapes, options=ANY),
    Recipe(2, 15, least_gain=2, options=ANY),
    Recipe(2, 13, least_gain=2, tempting=True, options=ANY),
    Recipe(2, 11, least_gain=2, surprising=True, options=ANY),
    Recipe(3, 12, least_gain=3, choices=range(8, 22), options=(SMALL, MEDIUM), budget=5000),
    Recipe(3, 5, least_gain=3, surprising=True, choices=range(8, 22), options=(SMALL, MEDIUM), budget=5000),
    Recipe(None, 9, choices=range(5, 20), moves=ENDING, options=(SMALL, MEDIUM)),
    Recipe(None, 4, surprising=True, choices=range(5, 20), moves=ENDING, options=(SMALL, MEDIUM)),
)
FEW = range(6, 24)
EASY_RECIPES = (
    Recipe(1, 40, least_gain=1, greedy=True, choices=FEW, options=(SMALL, MEDIUM)),
    Recipe(1, 15, least_gain=1, greedy=True, first_move_test=_cuts, choices=FEW, options=(SMALL, MEDIUM)),
    Recipe(1, 15, least_gain=1, greedy=True, first_move_test=_escapes, choices=FEW, options=(SMALL, MEDIUM)),
    Recipe(2, 20, least_gain=2, greedy=None, choices=range(5, 16), options=(SMALL, MEDIUM)),
    Recipe(None, 10, greedy=None, choices=range(4, 12), moves=slice(-6, -1), options=(SMALL, MEDIUM)),
)


def themes(solution: Sequence[Turn], turns: int | None) -> Iterator[str]:
    """The solution's themes, the most specific first."""
    before, first, after = solution[0]
    cuts = any(_cuts(turn.before, turn.move) for turn in solution[:-1] or solution)
    gained, fenced = sum(map(_gain, solution)), sum(map(_fenced, solution))
    tests = {
        "ending": turns is None,
        "long-line": any(length(turn.move) > LONGEST for turn in solution),
        "double-threat": bool(turns) and len(solution) > 1 and _threatens_from_both_ends(solution[-2], solution[-1]),
        "cutting-off": cuts,
        "escaping": _escapes(before, first),
        "quiet-move": len(solution) > 1 and not cuts and before.enclosures() == after.enclosures(),
        # Nearly every solution does a little of both, so these go by where its points come from.
        "splitting": gained > 0 and 2 * fenced <= gained,
        "enclosing": gained > 0 and 2 * fenced > gained,
    }
    return (theme for theme, holds in tests.items() if holds)


def _gain(turn: Turn) -> int:
    return lead_of(turn.after, turn.before.mover) - lead_of(turn.before, turn.before.mover)


def _fenced(turn: Turn) -> int:
    """The enclosures that the solver wins from the outside."""
    inside = sum(enclosure.area for enclosure in turn.before.enclosures())
    return sum(each.owner == turn.before.mover and not each.area & inside for each in turn.after.enclosures())


def _threatens_from_both_ends(threat: Turn, last: Turn) -> bool:
    """Were it the solver's turn again, either end would reach the lead that the last move does."""
    solver = threat.before.mover
    again, goal = replace(threat.after, turn=solver), lead_of(last.after, solver)
    ends = {move.start for move in again.legal_moves() if lead_of(again.after(move), solver) >= goal}
    return len(ends) == 2 and _gain(last) > 0


def fingerprints(state: EnclosuresState) -> list[int]:
    """A feature is a step in a colour, at its place on the paper."""
    seats = [seat for seat, steps in enumerate(state.steps) for _ in steps]
    found, corners = [], [Point(0, 0), Point(state.size - 1, state.size - 1)]
    for _, _, *points in symmetries(corners + [point for steps in state.steps for step in steps for point in step]):
        middles = [(a.col + b.col) * 24 + a.row + b.row for a, b in zip(points[::2], points[1::2], strict=True)]
        found += [sum(1 << 2 * at + (seat ^ swap) for at, seat in zip(middles, seats, strict=True)) for swap in (0, 1)]
    return found


ADAPTER = GameAdapter(RECIPES, EASY_RECIPES, 8, 60, themes, fingerprints, duplicate_overlap=0.5)
