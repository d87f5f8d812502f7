"""The one rule against double taps: the second must not press whatever the first has put under the finger."""

from math import dist
from typing import NamedTuple

MILLISECONDS = 400
PIXELS = 24


class Tap(NamedTuple):
    time: float
    """In milliseconds: when the page had answered it, or for a later tap when it began."""
    place: tuple[float, float]
    repeats: bool
    """It is on something that is meant to be pressed in quick succession, such as Undo or the board."""


def is_slip(last: Tap, tap: Tap) -> bool:
    is_double = tap.time - last.time < MILLISECONDS and dist(tap.place, last.place) < PIXELS
    return is_double and not (last.repeats and tap.repeats)
