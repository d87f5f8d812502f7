"""The words for what the rules of Enclosures find: the colours' names, and why a line is refused."""

from collections.abc import Sequence

from diarygames.core import Point
from diarygames.i18n import N_, _, join_choices

COLOURS = (N_("Green"), N_("Red"))


def colour_name(seat: int) -> str:
    return _(COLOURS[seat])


def all_ends_closed() -> str:
    return _("All four ends are closed.")


def off_the_paper(place: object, size: int) -> str:
    corner = Point(size - 1, size - 1)
    return _("{place} is off the paper, which runs from a1 to {corner}.", place=place, corner=corner)


def one_point() -> str:
    return _("A line joins two different points.")


def not_straight() -> str:
    return _("A line is straight, and runs along a row or a column.")


def along_the_edge() -> str:
    return _("The first line cannot run along the edge of the paper.")


def opening_length(steps: int) -> str:
    return _("An opening line is 2 to 5 steps long, not {steps}.", steps=steps)


def not_crossing() -> str:
    return _("The second line must cross the first, and not at an end of either.")


def not_from_own_end(seat: int, ends: Sequence[Point]) -> str:
    colour, points = colour_name(seat), join_choices(ends)
    return _("A line starts from an open end of {colour}'s own: {points}.", colour=colour, points=points)


def along_a_line() -> str:
    return _("A line may cross other lines, but may not run along one that is already drawn.")


def too_long() -> str:
    return _("A line is at most 5 steps long, unless its fifth step lands on another line.")


def long_line_misses_its_stop() -> str:
    return _("A line longer than 5 steps must stop at the first point that no line touches.")
