"""A sheet of graph paper while it is being copied."""

from functools import cached_property
from typing import Self

from diarygames.core import Move, Point
from diarygames.core.starts import whole_numbers
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.draft import COUNT, Count, Detail, Draft, Field, Tool
from diarygames.drawing.picture import Label, Picture, Shape, circles
from diarygames.games.enclosures.rules import position
from diarygames.games.enclosures.rules.paper import Steps, length, points_along
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.games.enclosures.rules.words import colour_name
from diarygames.games.enclosures.view import drawing, words
from diarygames.games.enclosures.view.board import BOARD
from diarygames.i18n import _, sentences

SEATS = ("green", "red")
RUBBER = "rubber"


class EnclosuresDraft(Draft[EnclosuresState]):
    draws_lines = True

    @property
    def sides(self) -> list[str]:
        return [colour_name(seat) for seat in (0, 1)]

    @property
    def tools(self) -> list[Tool]:
        # Translators: "Rub out" and "Count" are tools for setting up a position, on narrow buttons.
        labels = zip((*SEATS, RUBBER, COUNT), (*self.sides, _("Rub out"), _("Count")), strict=True)
        return [Tool(name, label, label) for name, label in labels]

    @cached_property
    def _state(self) -> EnclosuresState:
        """Only for showing: it may have any number of open ends."""
        size = int(self.parts["size"])
        green, red = (position.read_drawing(self.parts.get(seat, ""), size) for seat in SEATS)
        given = [*whole_numbers(self.parts.get("headstart", "")), 0, 0]
        return self.state_type(size, (green, red), position.open_ends((green, red)), None, 2, (given[0], given[1]))

    @property
    def size(self) -> int:
        return self._state.size

    @property
    def scores(self) -> dict[str, str]:
        return dict(zip(self.sides, map(str, self._state.scores), strict=True))

    @property
    def details(self) -> list[Detail]:
        turn = self.parts.get("turn", SEATS[0])
        seats = [Field("turn", colour, seat, seat == turn) for seat, colour in zip(SEATS, self.sides, strict=True)]
        return [Detail("choices", _("To move"), seats)] if all(self._state.ends) else []

    @cached_property
    def counts(self) -> list[Count]:
        """In the order of reading, each with its squares in that order."""

        def reading(square: Point) -> tuple[int, int]:
            return -square.row, square.col

        enclosures = [(sorted(each.squares, key=reading), each) for each in self._state.enclosures()]
        counts, scores = [], [*self._state.head_start]
        for number, (squares, each) in enumerate(sorted(enclosures, key=lambda pair: reading(pair[0][0])), 1):
            if each.owner is not None:
                scores[each.owner] += 1
            place = _(
                "Enclosure {number} of {total}, at {point}.", number=number, total=len(enclosures), point=squares[0]
            )
            score = _("That makes it {green} to {red}.", green=scores[0], red=scores[1])
            counts.append(Count(squares, sentences(place, words.tally(each), score)))
        return counts

    def picture(self, counting: bool, square: Point | None) -> Picture:
        frame, parts = drawing.draw(self._state, BoardDisplay(square=square))
        if not counting or square:
            return Picture(frame, parts)
        spots = [(each.squares[0].col + 0.5, each.squares[0].row + 0.5) for each in self.counts]
        numbers = [Label(str(number), spot, 0.42, "ink") for number, spot in enumerate(spots, 1)]
        return Picture(frame, [*parts, Shape(circles(spots, 0.33), fill="card"), *numbers])

    def guide(self, tool: str, is_begun: bool) -> str:
        if tool == COUNT:
            return _("Choose an enclosure, or go through them all.") if self.counts else _("Nothing is enclosed yet.")
        if is_begun:
            return _("Choose the next corner, or this point again to stop.")
        if tool == RUBBER:
            return _("Drag along a line to rub it out, or choose its two ends.")
        return _(
            "Choose the corners of {colour}'s line one by one, or drag out each side.",
            colour=colour_name(SEATS.index(tool)),
        )

    def describe_point(self, point: Point) -> str:
        return BOARD.describe_point(self._state, point, aids=False)

    def stroked(self, tool: str, stroke: Move) -> Self:
        """A colour replaces the other where it runs along it."""
        if not length(stroke):
            return self
        line = Steps.along(stroke)
        seats = zip(SEATS, self._state.drawings, strict=True)
        return self._drawn(*(steps.plus(line) if seat == tool else steps.minus(line) for seat, steps in seats))

    def entered(self, name: str, value: str) -> Self:
        if name != "size":
            return super().entered(name, value)
        return self._drawn(*(_cropped(steps, int(value)) for steps in self._state.drawings)).with_parts(size=value)

    def _drawn(self, green: Steps, red: Steps) -> Self:
        """There is a choice of turn only while both can move."""
        turn = self.parts.get("turn", "") if all(position.open_ends((green, red))) else ""
        return self.with_parts(green=position.paths(green), red=position.paths(red), turn=turn)


def _cropped(steps: Steps, size: int) -> Steps:
    kept = Steps()
    for line in steps.lines():
        if len(points := [point for point in points_along(line) if point.is_within(size)]) > 1:
            kept = kept.plus(Steps.along(Move(points[0], points[-1])))
    return kept
