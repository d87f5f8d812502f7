"""Why a line is worth drawing."""

from dataclasses import replace

from diarygames.core import Move, Point
from diarygames.games.advice import Fact
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.games.enclosures.rules.threats import closes_own_end, ends_cut, threats

CUT_MERIT = 3
"""Cutting off an end is praised like a gain of this many points."""


def where_to_look(state: EnclosuresState, move: Move) -> tuple[Fact, list[Point]]:
    """A player with one end knows where the line starts, and so is told its direction."""
    if state.is_opening:
        name = "start-here"
    elif len(state.ends[state.mover]) > 1:
        name = "look-here"
    elif move.start.row == move.end.row:
        name = "look-right" if move.end > move.start else "look-left"
    else:
        name = "look-up" if move.end > move.start else "look-down"
    return Fact(name), [move.start]


def reason(state: EnclosuresState, move: Move) -> Fact:
    mover, rival, after = state.mover, 1 - state.mover, state.after(move)
    if state.is_opening:
        return Fact("leaves-room", (room(after, mover),))
    if ends_cut(state, move, rival):
        return Fact("cuts-end" if after.ends[rival] else "stops-rival")
    if (gain := lead(after, mover) - lead(state, mover)) > 0:
        return Fact("gains", (gain,))
    is_open = not closes_own_end(state, move)
    if is_open and move.start in within_reach(state, rival) and move.end not in within_reach(after, rival):
        return Fact("escapes")
    if within_reach(after, mover) - within_reach(state, mover):
        return Fact("threatens-cut")
    if is_open and (gain := best_gain(after, mover, (move.end,))):
        return Fact("prepares", (gain,))
    if best_gain(after, rival, after.ends[rival]) < best_gain(state, rival, state.ends[rival]):
        return Fact("limits-rival")
    return Fact("leaves-room", (room(after, mover),)) if is_open else Fact("gives-up-end")


def merit(state: EnclosuresState, move: Move) -> float:
    if state.is_opening:
        return -1
    gain = lead(state.after(move), state.mover) - lead(state, state.mover)
    return gain + CUT_MERIT * len(ends_cut(state, move, 1 - state.mover))


def lead(state: EnclosuresState, seat: int) -> int:
    scores = state.scores
    return scores[seat] - scores[1 - seat]


def within_reach(state: EnclosuresState, seat: int) -> set[Point]:
    """The rival's ends that a seat could cut off, were it that seat's turn."""
    return {threat.end for threat in threats(state, seat)}


def room(state: EnclosuresState, seat: int) -> int:
    """How many blank points a seat's next line could stop at."""
    return len({stop for end in state.ends[seat] for stop in state.stops(end) if state.is_blank(stop)})


def best_gain(state: EnclosuresState, seat: int, ends: tuple[Point, ...]) -> int:
    """The most that a seat could add to its lead with a line from some ends, were it that seat's turn; or 0."""
    supposed, now = replace(state, turn=seat), lead(state, seat)
    return max([0, *(lead(supposed.after(Move(end, stop)), seat) - now for end in ends for stop in state.stops(end))])
