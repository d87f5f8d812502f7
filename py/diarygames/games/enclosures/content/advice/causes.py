"""Why one line is worse than another."""

from collections.abc import Iterator
from math import inf

from diarygames.core import Move
from diarygames.games.advice import Fact
from diarygames.games.enclosures.content.advice.reasons import best_gain, lead, room, within_reach
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.games.enclosures.rules.threats import ends_cut

CAUSES = ("closed-end", "exposed-end", "missed-cut", "missed-points", "cramped-end", "missed-setup")
NOISE = 1.5
CLEAR_GAIN = 2
"""A single point is so often won back that it explains a mistake only when nothing else does."""
CLEARLY_MORE_ROOM = 3
"""In blank points. A smaller difference favours the worse line too often to explain a mistake."""


def noise(state: EnclosuresState) -> float:
    """The opening lines have more replies than a review can try, so what they seem to lose is mostly luck."""
    return inf if state.is_opening else NOISE


def causes(state: EnclosuresState, move: Move, best: Move) -> Iterator[Fact]:
    if state.is_opening:
        return
    mover, rival, bad, good = state.mover, 1 - state.mover, state.after(move), state.after(best)
    if len(bad.ends[mover]) < len(good.ends[mover]) == len(state.ends[mover]):
        yield Fact("closed-end")
    if within_reach(bad, rival) and not within_reach(good, rival):
        yield Fact("exposed-end")
    if ends_cut(state, best, rival) and not ends_cut(state, move, rival):
        yield Fact("missed-cut")
    if (missed := lead(good, mover) - lead(bad, mover)) >= CLEAR_GAIN:
        yield Fact("missed-points", (missed,))
    if (less := room(bad, mover)) + CLEARLY_MORE_ROOM <= (more := room(good, mover)):
        yield Fact("cramped-end", (less, more))
    if (prepared := best_gain(good, mover, good.ends[mover])) > best_gain(bad, mover, bad.ends[mover]):
        yield Fact("missed-setup", (prepared,))
    if 0 < missed < CLEAR_GAIN:
        yield Fact("missed-points", (missed,))
