"""The shapes that are one switch away."""

from functools import lru_cache
from typing import NamedTuple

from diarygames.core import Move, Point
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS
from diarygames.games.counterpoint.rules.scoring import Place, places
from diarygames.games.counterpoint.rules.state import CounterpointState


class Threat(NamedTuple):
    colour: str
    place: Place
    switch: Move
    """From the chip that must move to the gap in the shape."""


@lru_cache(maxsize=4)
def threats(state: CounterpointState) -> tuple[Threat, ...]:
    """Every shape that one switch would form, whether or not its colours are barred just now."""
    found = []
    for colour in COLOURS:
        held: set[Point] = {cell for cell, chip in zip(CELLS, state.field, strict=True) if chip == colour}
        for place in places(state.rules.diagonals):
            gaps = [cell for cell in place.cells if cell not in held]
            if len(gaps) == 1:
                spare = held.difference(place.cells)
                movers = [chip for chip in sorted(spare) if (spare - {chip}).isdisjoint(place.moat)]
                found += [Threat(colour, place, Move(chip, gaps[0])) for chip in movers]
    return tuple(found)


def is_playable(state: CounterpointState, threat: Threat) -> bool:
    """The player to move can make the switch, and it would score."""
    return all(state.colour_at(cell) not in state.barred for cell in threat.switch) and bool(
        state.formed_by(threat.switch)
    )
