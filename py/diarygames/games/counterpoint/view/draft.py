"""Chips on a table while they are being copied."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from diarygames.core import Move, Point, RecordError
from diarygames.core.starts import whole_numbers
from diarygames.drawing.draft import Detail, Draft, Field, Tool
from diarygames.drawing.picture import Picture, Spot
from diarygames.games.counterpoint.rules import position
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS, SIZE, from_deal, index, to_deal
from diarygames.games.counterpoint.rules.scoring import FIRST_VALUE, LAST_VALUE, SHAPES, slot
from diarygames.games.counterpoint.rules.state import MODES, CounterpointState, Mode
from diarygames.games.counterpoint.rules.words import SEATS, colour_name
from diarygames.games.counterpoint.view import drawing, icons, words
from diarygames.i18n import N_, _, ngettext

EMPTY = "."
_WORTHS = {"line": N_("A line is worth"), "cross": N_("A cross is worth"), "square": N_("A square is worth")}


@dataclass(frozen=True)
class CounterpointDraft(Draft[CounterpointState]):
    filled_with: str = ""
    """The colour that the last stroke laid in every empty cell, because no other colour was left."""

    size = SIZE

    @staticmethod
    def position_in(text: str) -> str:
        """A deal may stand alone or after its tag's name, with its rows parted by slashes, spaces or lines."""
        deal = re.fullmatch(r"(?i)(?:deal\W+)?([RYGBP.]{2}[A-Z./\s]*)", text.strip())
        return f"chips {'/'.join(deal[1].replace('/', ' ').split())}" if deal else text

    @cached_property
    def _field(self) -> str:
        deal = "".join(self.parts.get("chips", to_deal(EMPTY * len(CELLS))).upper().split())
        if not re.fullmatch(r"([RYGBP.]{5}/){5}", f"{deal}/"):
            raise RecordError(
                _("The chips must be 5 rows of 5 letters from R, Y, G, B and P, with / between the rows.")
            )
        return from_deal(deal)

    @cached_property
    def _worths(self) -> tuple[int, ...]:
        return position.read_worths(self.parts.get("values", str(FIRST_VALUE) * len(COLOURS) * len(SHAPES)))

    @property
    def _mode(self) -> Mode:
        return MODES[self.parts["mode"]]

    @property
    def _barred(self) -> str:
        return "".join(letter for letter in self.parts.get("barred", "").upper() if letter in COLOURS)

    @property
    def tools(self) -> list[Tool]:
        placed = {colour: self._field.count(colour) for colour in COLOURS}
        return [
            Tool(
                colour,
                _("{colour}, {count} of 5", colour=_(name), count=placed[colour]),
                str(placed[colour]),
                icons.chip(colour),
            )
            for colour, name in COLOURS.items()
        ]

    @property
    def sides(self) -> list[str]:
        return [_(team) for team in words.TEAMS] if self._mode.partners else self._seats

    @property
    def _seats(self) -> list[str]:
        return [_(name) for name in SEATS[: self._mode.seats]]

    @property
    def scores(self) -> dict[str, str]:
        pairs = zip(self.numbers("points"), self.numbers("headstart"), strict=True)
        totals = [str(sum(whole_numbers(" ".join(pair)))) for pair in pairs]
        return {name: totals[seat % len(totals)] for seat, name in enumerate(self._seats)}

    @property
    def details(self) -> list[Detail]:
        played = self.parts.get("played", "")
        turn = self.parts.get("turn") or str(sum(whole_numbers(played)) % self._mode.seats + 1)
        seats = [Field("turn", name, str(seat), str(seat) == turn) for seat, name in enumerate(self._seats, 1)]
        barred = [Field("barred", colour_name(colour), colour, colour in self._barred) for colour in COLOURS]
        rows = [
            Detail("choices", _("To move"), seats),
            Detail("choices", _("Barred: the colours of the last switch"), barred),
            self.row_of_numbers("points", _("Points scored")),
        ]
        for shape in SHAPES:
            slots = {colour_name(colour): slot(colour, shape) for colour in COLOURS}
            values = [Field(f"values {at}", name, str(self._worths[at])) for name, at in slots.items()]
            rows.append(Detail("counters", _(_WORTHS[shape]), values))
        if "rounds" in self.parts:
            rows.append(Detail("numbers", _("Towards the rounds"), [Field("played", _("Moves played"), played)]))
        return rows

    @property
    def lack(self) -> str:
        missing = self._field.count(EMPTY)
        return ngettext("{count} chip to go.", "{count} chips to go.", missing) if missing else ""

    def picture(self, counting: bool, square: Point | None) -> Picture:
        frame, grid = drawing.blank()
        chips: dict[Spot, str] = {cell: chip for cell, chip in zip(CELLS, self._field, strict=True) if chip != EMPTY}
        return Picture(frame, [*grid, *drawing.draw_chips(chips, self._barred)])

    def guide(self, tool: str, is_begun: bool) -> str:
        if self.lack:
            return _("Choose the cells that have a {colour} chip.", colour=colour_name(tool))
        if self.filled_with:
            return _(
                "Only {colour} was left, so it is laid for you. Drag a chip to switch it.",
                colour=colour_name(self.filled_with),
            )
        return _("Drag a chip to switch it. The turn, the scores and the values are under Details.")

    def describe_point(self, point: Point) -> str:
        chip = self._field[index(point)]
        return _("{cell}, empty.", cell=point) if chip == EMPTY else words.describe_point(point, chip)

    def stroked(self, tool: str, stroke: Move) -> Self:
        """A drag switches two cells. A tap lays a chip, or lifts one of its colour. The last colour lays itself."""
        chips, one, other, filled_with = [*self._field], index(stroke.start), index(stroke.end), ""
        if one != other:
            chips[one], chips[other] = chips[other], chips[one]
        elif chips[one] == tool == self.filled_with:
            return self  # The player is going on to lay the colour that has just laid itself.
        elif chips[one] == tool:
            chips[one] = EMPTY
        else:
            chips[one] = tool
            left = [colour for colour in COLOURS if chips.count(colour) != SIZE]
            if len(left) == 1 and tool not in left:
                (filled_with,) = left
                chips = [filled_with if chip == EMPTY else chip for chip in chips]
        return replace(self.with_parts(chips=to_deal("".join(chips))), filled_with=filled_with)

    def tool_after(self, tool: str) -> str:
        return next(
            (colour for colour in (tool, *COLOURS) if self._field.count(colour) < SIZE), self.filled_with or tool
        )

    def entered(self, name: str, value: str) -> Self:
        """The turn and the moves played must agree, so each takes the other away."""
        part, __, place = name.partition(" ")
        if part == "values":
            worths = [*self._worths]
            worths[int(place)] = FIRST_VALUE if worths[int(place)] == LAST_VALUE else worths[int(place)] - 1
            return self.with_parts(values=position.written_worths(worths))
        if part == "barred":
            barred = self._barred.replace(value, "") if value in self._barred else self._barred[-1:] + value
            return self.with_parts(barred=barred, played=self.parts.get("played", "") if "rounds" in self.parts else "")
        if part == "mode":
            other = self.with_parts(mode=value, turn="", played="")
            other = other if len(other.sides) == 2 else other.with_parts(headstart="")
            return other.entered("points 0", other.numbers("points")[0])
        draft = self.with_parts(turn="", played="") if part in ("turn", "played") else self
        return Draft.entered(draft, name, value)
