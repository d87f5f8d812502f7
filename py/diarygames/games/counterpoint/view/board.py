"""What Counterpoint shows and says."""

from collections.abc import Sequence

from diarygames.core import Move, Point
from diarygames.drawing.board import Board, BoardDisplay
from diarygames.drawing.picture import Picture, Spot
from diarygames.games.counterpoint.rules.field import COLOURS
from diarygames.games.counterpoint.rules.scoring import FIRST_VALUE, SHAPES
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.words import just_used
from diarygames.games.counterpoint.view import drawing, icons, words
from diarygames.i18n import N_


class CounterpointBoard(Board[CounterpointState]):
    confirms_touch = False
    # Translators: the button that switches two chips.
    confirm_label = N_("Switch")
    ring = 0.46

    def draw(self, state: CounterpointState, view: BoardDisplay) -> Picture:
        return drawing.draw(state, view)

    def blank(self, size: int) -> Picture:
        return drawing.blank()

    def seats_at_risk(self, state: CounterpointState) -> Sequence[int]:
        return state.receivers if state.lowest_wins and not state.is_over else ()

    def seat_note(self, state: CounterpointState, seat: int) -> str:
        return words.seat_note(state, seat)

    def readings(self, state: CounterpointState) -> Sequence[tuple[str, str]]:
        values = [(colour, state.value(colour, shape)) for shape in SHAPES for colour in COLOURS]
        return [("\n".join(words.aim(state)), ""), *((str(n), _classes(state, colour, n)) for colour, n in values)]

    def chip_icons(self) -> dict[str, Picture]:
        """These and the next head the columns and rows of panel.html."""
        return {name: icons.chip(colour) for colour, name in COLOURS.items()}

    def shape_icons(self) -> dict[str, Picture]:
        return {shape.title(): icons.shape(shape) for shape in SHAPES}

    def scoring_spot(self, before: CounterpointState, move: Move) -> Spot:
        return next((drawing.middle(formed.place) for formed in before.formed_by(move)), move.end)

    def prompt(self, state: CounterpointState, view: BoardDisplay, names: Sequence[str]) -> str:
        if view.previewed:
            return words.preview(state, view.previewed, names, view.aids)
        return words.prompt(state, view, names)

    def narrate(self, before: CounterpointState, move: Move, names: Sequence[str], aids: bool = True) -> str:
        return words.narrate(before, move, names)

    def aside(self, state: CounterpointState) -> str:
        return words.aside(state)

    def why_not(self, state: CounterpointState, point: Point) -> str:
        return just_used(state.colour_at(point), state.barred)

    def describe(self, state: CounterpointState, aids: bool = True) -> list[str]:
        return words.describe(state)

    def describe_point(self, state: CounterpointState, point: Point, aids: bool = True) -> str:
        colour = state.colour_at(point)
        return words.describe_point(point, colour, colour in state.barred)


def _classes(state: CounterpointState, colour: str, value: int) -> str:
    marks = {"barred": colour in state.barred and not state.is_over, "fallen": value < FIRST_VALUE}
    return " ".join(name for name, is_on in marks.items() if is_on)


BOARD = CounterpointBoard()
