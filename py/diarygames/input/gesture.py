"""Turning presses, drags and releases into a move. Tap-then-tap and drag are one gesture, in every game."""

from collections.abc import Iterable
from functools import cached_property
from math import dist
from typing import Any, NamedTuple

from diarygames.core.errors import IllegalMove
from diarygames.core.moves import Move, Point
from diarygames.core.state import State
from diarygames.drawing.board import Board
from diarygames.drawing.picture import Spot


class Press(NamedTuple):
    """A pointer that is down, and the gesture as it was before."""

    point: Point | None
    selected: Point | None
    pending: Point | None
    dragged: bool = False


class Gesture:
    """The move that is being chosen in one state. It offers legal moves only, and plays only on a release."""

    def __init__(self, board: Board[Any], state: State) -> None:
        self._board, self._state = board, state
        self._either_way = board.either_way(state)
        self._press: Press | None = None
        self.selected: Point | None = None
        self.target: Point | None = None
        self.is_pending = False
        """The target was chosen, and waits for a second tap or the button."""
        self.refusal = ""
        self.clear()

    @cached_property
    def _moves(self) -> dict[Point, dict[Point, Move]]:
        moves: dict[Point, dict[Point, Move]] = {}
        for move in self._state.legal_moves():
            moves.setdefault(move.start, {})[move.end] = move
            if self._either_way:
                moves.setdefault(move.end, {})[move.start] = move
        return moves

    @property
    def starts(self) -> list[Point]:
        return sorted(self._moves)

    @property
    def move(self) -> Move | None:
        """The previewed move."""
        return self._moves[self.selected][self.target] if self.selected and self.target else None

    @property
    def join(self) -> Move | None:
        """A move from the selected point to another start. Pointing there only selects, so it takes a button."""
        if self.selected is None or self._either_way:
            return None
        return next((move for end, move in self._moves[self.selected].items() if end in self._moves), None)

    @property
    def is_dragged_out(self) -> bool:
        """A pointer that went down on the move's start has been dragged away, in a game where that plays the move."""
        press = self._press
        return bool(self._board.plays_on_drag and press and press.dragged and press.point == self.selected)

    def clear(self) -> None:
        """Choose nothing, unless there is only one point to start from."""
        self.selected = next(iter(self._moves)) if not self._either_way and len(self._moves) == 1 else None
        self.target, self.is_pending, self._press, self.refusal = None, False, None, ""

    def offers(self, point: Point | None) -> bool:
        return point in self._moves or point in self._targets()

    def snap(self, spot: Spot, reach: float = 0) -> Point | None:
        """The nearest point on offer within reach, or else the point of the board that the spot is on."""
        # Where nearly every point could start a move, finishing the one that was begun is the likelier wish.
        begun = [self.selected, *self._targets()] if self.selected and self._either_way else []
        choices: tuple[Iterable[Point], ...] = (begun, [*self._moves, *self._targets()]) if reach else ()
        for points in choices:
            nearest = min(points, key=lambda point: dist(point, spot), default=None)
            if nearest and dist(nearest, spot) <= reach:
                return nearest
        point = Point(round(spot[0]), round(spot[1]))
        return point if point.is_within(self._state.size) else None

    def hover(self, point: Point | None) -> None:
        if not self.is_pending:
            self._aim(point)

    def press(self, point: Point | None) -> None:
        self._press = Press(point, self.selected, self.target if self.is_pending else None)
        self.is_pending, self.refusal = False, ""
        self._aim(point)
        if self.target is None and point in self._moves:
            if self._either_way and point != self.selected:
                self.refusal = self._reason(self.selected, point) if self.selected else ""
            self.selected = point

    def drag(self, point: Point | None) -> None:
        if self._press and (self._press.dragged or point != self._press.point):
            self._press = self._press._replace(dragged=True)
            self.refusal = ""
            self._aim(point)

    def release(self, point: Point | None, confirm: bool = False) -> Move | None:
        """The move to play, if there is one now. With `confirm`, it takes a second tap on the same point."""
        self.drag(point)
        press, self._press = self._press, None
        if press is None:
            return None
        if self.target:
            self.is_pending = confirm and (press.dragged or self.target != press.pending)
            return None if self.is_pending else self.move
        if point and point == press.selected and not press.dragged:
            if self._either_way and not press.pending:
                self.clear()
        elif point and point != self.selected and not press.pending:
            self.refusal = self._reason(self.selected, point) if self.selected else self._why_not(press.point)
        return None

    def cancel(self) -> None:
        """Forget a press, as if it had not happened."""
        if self._press:
            self.selected, self.target = self._press.selected, self._press.pending
            self.is_pending, self._press, self.refusal = self.target is not None, None, ""

    def _targets(self) -> list[Point]:
        ends = self._moves[self.selected] if self.selected else ()
        return [end for end in ends if self._either_way or end not in self._moves]

    def _aim(self, point: Point | None) -> None:
        self.target = point if point in self._targets() else None

    def _why_not(self, point: Point | None) -> str:
        return self._board.why_not(self._state, point) if point else ""

    def _reason(self, start: Point, end: Point) -> str:
        try:
            self._state.read(Move(start, end))
        except IllegalMove as refusal:
            return refusal.shown
        return ""
