"""What a line does to the open ends."""

from diarygames.core import Move, Point
from diarygames.games.enclosures.rules.paper import points_along
from diarygames.games.enclosures.rules.state import EnclosuresState


def closes_own_end(state: EnclosuresState, move: Move) -> bool:
    return not state.is_blank(move.end)


def ends_cut(state: EnclosuresState, move: Move, seat: int) -> list[Point]:
    """The open ends of a seat that a line passes through or stops on."""
    return [point for point in points_along(move)[1:] if point in state.ends[seat]]


def own_ends_closed(state: EnclosuresState, move: Move) -> int:
    """How many open ends the mover loses by a line."""
    return closes_own_end(state, move) + len(ends_cut(state, move, state.mover))


def threats(state: EnclosuresState, seat: int) -> list[Move]:
    """The lines from a seat's ends to each of the other's ends that it could cut off, were it that seat's turn."""
    lines = [Move(end, stop) for end in state.ends[seat] for stop in state.stops(end)]
    return sorted({Move(line.start, cut) for line in lines for cut in ends_cut(state, line, 1 - seat)})
