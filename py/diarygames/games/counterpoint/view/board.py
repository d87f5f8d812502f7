"""What Counterpoint shows and says."""

from collections.abc import Sequence

from diarygames.core import Move, Point
from diarygames.drawing.board import Board, BoardDisplay
from diarygames.drawing.picture import Picture, Spot
from diarygames.games.counterpoint.rules.field import COLOURS, SIZE
from diarygames.games.counterpoint.rules.scoring import FIRST_VALUE, SHAPES
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.threats import is_playable, threats
from diarygames.games.counterpoint.view import drawing, icons
from diarygames.i18n import join_list


class CounterpointBoard(Board[CounterpointState]):
    confirms_touch = False
    confirm_label = "Switch"
    ring = 0.46

    def draw(self, state: CounterpointState, view: BoardDisplay) -> Picture:
        return drawing.draw(state, view)

    def blank(self, size: int) -> Picture:
        return drawing.blank()

    def seats_at_risk(self, state: CounterpointState) -> Sequence[int]:
        return state.receivers if state.lowest_wins and not state.is_over else ()

    def seat_note(self, state: CounterpointState, seat: int) -> str:
        if state.lowest_wins:
            return "at risk" if seat in self.seats_at_risk(state) else ""
        return f"team {'AB'[seat % 2]}" if state.rules.mode.partners else ""

    def readings(self, state: CounterpointState) -> Sequence[tuple[str, str]]:
        rules = state.rules
        aim = f"Lowest wins.\nEnds at {rules.target}." if state.lowest_wins else f"First to {rules.target}."
        if rules.rounds:
            aim += f"\nRound {min(state.played // rules.mode.seats + 1, rules.rounds)} of {rules.rounds}."
        if rules.diagonals:
            aim += "\nDiagonals count."
        values = [(colour, state.value(colour, shape)) for shape in SHAPES for colour in COLOURS]
        return [
            (aim, ""),
            *((str(n), _classes(state, colour, n)) for colour, n in values),
        ]

    def chip_icons(self) -> dict[str, Picture]:
        """These and the next head the columns and rows of panel.html."""
        return {name: icons.chip(colour) for colour, name in COLOURS.items()}

    def shape_icons(self) -> dict[str, Picture]:
        return {shape.title(): icons.shape(shape) for shape in SHAPES}

    def scoring_spot(self, before: CounterpointState, move: Move) -> Spot:
        return next((drawing.middle(formed.place) for formed in before.formed_by(move)), move.end)

    def prompt(self, state: CounterpointState, view: BoardDisplay, names: Sequence[str]) -> str:
        if not view.active:
            return ""
        if view.previewed:
            move = view.previewed.in_order()
            if not view.aids:
                return f"{move}."
            scoring = _scoring(state, move, names)
            return f"{move} makes {scoring}." if scoring else f"{move} bars {_colours(state, move)}."
        barred = f"{_named(state.barred)} are barred. " if state.barred else ""
        if view.selected:
            return f"{barred}Choose a second chip."
        if state.played == 0 and state.rules.quiet_opening:
            return "Switch any two chips. The first move scores nothing."
        if view.coach and (warning := _warning(state)):
            return barred + warning
        return f"{barred}Switch two chips{'' if barred else ' of different colours'}."

    def narrate(self, before: CounterpointState, move: Move, names: Sequence[str], aids: bool = True) -> str:
        name, scoring = names[before.mover], _scoring(before, move, names)
        return f"{name} made {scoring}." if scoring else f"{name} switched {move}."

    def aside(self, state: CounterpointState) -> str:
        barred = f"{_named(state.barred)} are barred." if state.barred and not state.is_over else ""
        has_scored = state.played > 0 and state.quiet == 0
        return f"{barred} The score is {', '.join(map(str, state.scores))}." if has_scored else barred

    def why_not(self, state: CounterpointState, point: Point) -> str:
        return f"{COLOURS[state.colour_at(point)]} was just used. Switch two of {join_list(state.free_colours)}."

    def describe(self, state: CounterpointState, aids: bool = True) -> list[str]:
        said = [self.readings(state)[0][0].replace("\n", " "), self.aside(state) or "No colour is barred."]
        for row in reversed(range(SIZE)):
            chips = ", ".join(COLOURS[state.colour_at(Point(col, row))] for col in range(SIZE))
            said.append(f"Row {row + 1}, a to e: {chips}.")
        for colour, name in COLOURS.items():
            cells = [Point(col, row) for col in range(SIZE) for row in range(SIZE)]
            own = join_list(cell for cell in cells if state.colour_at(cell) == colour)
            worth = ", ".join(f"{shape} {state.value(colour, shape)}" for shape in SHAPES)
            said.append(f"{name} is on {own}. Worth: {worth}.")
        return said

    def describe_point(self, state: CounterpointState, point: Point, aids: bool = True) -> str:
        colour = state.colour_at(point)
        return f"{point}, {COLOURS[colour]}{', barred' if colour in state.barred else ''}."


def _classes(state: CounterpointState, colour: str, value: int) -> str:
    marks = {"barred": colour in state.barred and not state.is_over, "fallen": value < FIRST_VALUE}
    return " ".join(name for name, is_on in marks.items() if is_on)


def _named(colours: str | frozenset[str]) -> str:
    return join_list(name for colour, name in COLOURS.items() if colour in colours)


def _colours(state: CounterpointState, move: Move) -> str:
    return _named("".join(map(state.colour_at, move)))


def _scoring(state: CounterpointState, move: Move, names: Sequence[str]) -> str:
    """What a switch forms, and who gets how much for it; or nothing."""
    formed = state.formed_by(move)
    if not formed:
        return ""
    shapes = join_list(f"a {COLOURS[each.colour]} {each.place.shape}" for each in formed)
    points = sum(each.points for each in formed)
    if state.receivers == (state.to_move,):
        return f"{shapes} for {points}"
    return (
        f"{shapes}: {points} to {join_list('you' if names[seat] == 'You' else names[seat] for seat in state.receivers)}"
    )


def _warning(state: CounterpointState) -> str:
    near = threats(state)
    if now := "".join(threat.colour for threat in near if is_playable(state, threat)):
        return f"Coach: you can score in {_named(now)}."
    later = "".join({threat.colour for threat in near})
    return f"Coach: {_named(later)} {'is' if len(later) == 1 else 'are'} one switch from a shape." if later else ""


BOARD = CounterpointBoard()
