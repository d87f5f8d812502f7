"""The rules of Counterpoint: which chips may be switched, who gets the points, and when the game ends."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, Self

from diarygames.core import IllegalMove, Move, Point, State
from diarygames.games.counterpoint.rules import words
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS, SIZE, index
from diarygames.games.counterpoint.rules.scoring import FIRST_VALUE, LAST_VALUE, SHAPES, Formed, shape_at, slot
from diarygames.i18n import join_list


class Mode(NamedTuple):
    seats: int
    target: int
    partners: bool = False
    lowest_wins: bool = False
    """The points go to the player just before the mover, and the least wins."""

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.seats


MODES = {
    "duel": Mode(seats=2, target=75),
    "teams": Mode(seats=4, target=75, partners=True),
    "three": Mode(seats=3, target=50, lowest_wins=True),
    "four": Mode(seats=4, target=40, lowest_wins=True),
}


class Rules(NamedTuple):
    mode: Mode
    target: int
    rounds: int | None = None
    diagonals: bool = False
    quiet_opening: bool = False
    head_start: tuple[int, int] = (0, 0)

    @property
    def first_totals(self) -> tuple[int, ...]:
        return tuple(self.head_start[seat % 2] for seat in range(self.mode.seats))


@dataclass(frozen=True, repr=False)
class CounterpointState(State):
    rules: Rules
    field: str
    """The colour letters, row by row from a1."""
    totals: tuple[int, ...]
    barred: frozenset[str] = frozenset()
    """The two colours of the move just before."""
    worths: tuple[int, ...] = (FIRST_VALUE,) * (len(COLOURS) * len(SHAPES))
    """What each shape is worth now in each colour; see `slot`."""
    played: int = 0
    quiet: int = dataclasses.field(default=0, compare=False)
    """Moves since the last score, on which no rule depends."""

    size = SIZE

    @property
    def scores(self) -> tuple[int, ...]:
        return self.totals

    @property
    def to_move(self) -> int | None:
        rounds, seat = divmod(self.played, self.rules.mode.seats)
        return None if max(self.totals) >= self.rules.target or rounds == self.rules.rounds else seat

    @property
    def ending(self) -> str:
        if max(self.totals) >= self.rules.target:
            return words.target_reached(self.rules.target)
        return words.rounds_played(self.rules.rounds or 0)

    @property
    def seat_names(self) -> tuple[str, ...]:
        return words.SEATS[: self.rules.mode.seats]

    @property
    def lowest_wins(self) -> bool:
        return self.rules.mode.lowest_wins

    def team(self, seat: int) -> tuple[int, ...]:
        """Partners sit opposite each other."""
        return (seat % 2, seat % 2 + 2) if self.rules.mode.partners else (seat,)

    @property
    def receivers(self) -> tuple[int, ...]:
        """The seats that get the points of the next move."""
        seats = self.rules.mode.seats
        return ((self.played - 1) % seats,) if self.lowest_wins else self.team(self.played % seats)

    @property
    def chips(self) -> dict[str, str]:
        """The colour letter on each cell, by the cell's name."""
        return dict(zip(map(str, CELLS), self.field, strict=True))

    @property
    def values(self) -> dict[tuple[str, str], int]:
        """What each shape is worth now in each colour."""
        return {(shape, colour): self.value(colour, shape) for shape in SHAPES for colour in COLOURS}

    def colour_at(self, cell: Point) -> str:
        return self.field[index(cell)]

    def value(self, colour: str, shape: str) -> int:
        return self.worths[slot(colour, shape)]

    def legal_moves(self) -> tuple[Move, ...]:
        if self.is_over:
            return ()
        free = sorted((cell, chip) for cell, chip in zip(CELLS, self.field, strict=True) if chip not in self.barred)
        return tuple(Move(one, other) for (one, colour), (other, second) in combinations(free, 2) if colour != second)

    def formed_by(self, move: Move) -> list[Formed]:
        """The shapes that a switch scores: those in which a moved chip lands."""
        if self.played == 0 and self.rules.quiet_opening:
            return []
        chips, formed = self._switched(move), []
        for cell in move:
            if place := shape_at(chips, cell, self.rules.diagonals):
                colour = chips[index(cell)]
                formed.append(Formed(colour, place, self.value(colour, place.shape)))
        return formed

    def _switched(self, move: Move) -> str:
        chips, one, other = list(self.field), index(move.start), index(move.end)
        chips[one], chips[other] = chips[other], chips[one]
        return "".join(chips)

    def after(self, move: Move) -> Self:
        totals, values, quiet = self.totals, self.worths, self.quiet + 1
        for colour, place, points in self.formed_by(move):
            totals = tuple(total + points * (seat in self.receivers) for seat, total in enumerate(totals))
            at = slot(colour, place.shape)
            values = (*values[:at], max(points - 1, LAST_VALUE), *values[at + 1 :])
            quiet = 0
        barred = frozenset(map(self.colour_at, move))
        return type(self)(self.rules, self._switched(move), totals, barred, values, self.played + 1, quiet)

    def _judge(self, move: Move) -> Move:
        for cell in move:
            if not cell.is_within(SIZE):
                raise IllegalMove(words.off_the_field(cell))
        for cell in move:
            if self.colour_at(cell) in self.barred:
                raise IllegalMove(words.just_used(self.colour_at(cell), self.barred))
        if move.start == move.end:
            raise IllegalMove(words.one_chip())
        if self.colour_at(move.start) == self.colour_at(move.end):
            raise IllegalMove(words.one_colour(self.colour_at(move.start)))
        return move.in_order()

    def __str__(self) -> str:
        shown = [chip.lower() if chip in self.barred else chip for chip in self.field]
        notes = ["       " + " ".join(COLOURS)]
        notes += [f"{shape:7}" + " ".join(str(self.value(colour, shape)) for colour in COLOURS) for shape in SHAPES]
        notes.append(f"barred: {join_list(COLOURS[colour] for colour in sorted(self.barred))}" if self.barred else "")
        rows = [f"{row + 1}  {' '.join(shown[row * SIZE : (row + 1) * SIZE])}" for row in reversed(range(SIZE))]
        lines = [f"{row}    {note}".rstrip() for row, note in zip(rows, notes, strict=True)]
        return "\n".join([*lines, "   a b c d e"])
