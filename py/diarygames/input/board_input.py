"""A mouse, a finger or the keys on a board, turned into one gesture. Places are in board units."""

from math import dist, floor
from typing import NamedTuple

from diarygames.core import Move, Point
from diarygames.drawing.picture import Spot
from diarygames.input.gesture import Gesture

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
KEYS = (*ARROWS, "Enter", " ", "Escape", "e")
SHORTEST_DRAG = 0.6
"""In steps. A tap that rolls over to the next point by less than this has not dragged a move out."""


class Pointer(NamedTuple):
    spot: Spot | None
    """None when it is off the board."""
    kind: str = "mouse"
    """Or "touch", or "pen"."""
    reach: float = 0
    """How far from a point it may be, and still mean that point."""


class Input:
    def __init__(self) -> None:
        self._size = 0
        self.gesture: Gesture | None = None
        """None while the player may only look."""
        self.is_pressed = False
        self.is_mouse = True
        self.square: Point | None = None
        """The square that is pointed at."""
        self.finger: Point | None = None
        """The point under a finger that is down."""
        self._pressed_at: Spot | None = None
        self._cursor: Point | None = None
        self._shows_cursor = False

    @property
    def cursor(self) -> Point | None:
        """Where the keys are, while they are in use."""
        return self._cursor if self._shows_cursor else None

    def offer(self, gesture: Gesture | None, size: int) -> None:
        """Start afresh on a new position. A press that began on the old one plays nothing."""
        self.gesture, self._size, self.is_pressed = gesture, size, False
        self.finger = self.square = None
        if self._cursor and not self._cursor.is_within(size):
            self._cursor = None

    def hover(self, pointer: Pointer) -> None:
        point = self._aim(pointer)
        if self.gesture:
            self.gesture.hover(point)
        self._inspect(pointer.spot, point)

    def press(self, pointer: Pointer) -> None:
        point = self._aim(pointer)
        self.is_pressed, self.is_mouse, self._shows_cursor, self.square = True, pointer.kind == "mouse", False, None
        self._pressed_at = pointer.spot
        if self.gesture:
            self.gesture.press(point)
        self._follow(pointer, point)

    def drag(self, pointer: Pointer) -> None:
        if pointer.spot is None:
            self.cancel()
        elif self.is_pressed and self.gesture:
            point = self._aim(pointer)
            self.gesture.drag(point)
            self._follow(pointer, point)

    def release(self, pointer: Pointer, confirm: bool) -> Move | None:
        """The move to play, if there is one now. With `confirm`, one that was not dragged out takes a second tap."""
        if pointer.spot is None or not self.is_pressed:
            self.cancel()
            return None
        point, self.is_pressed, self.finger = self._aim(pointer), False, None
        move = None
        if gesture := self.gesture:
            gesture.drag(point)
            is_far = dist(pointer.spot, self._pressed_at or pointer.spot) >= SHORTEST_DRAG
            move = gesture.release(point, confirm and not (is_far and gesture.is_dragged_out))
        self._inspect(pointer.spot, point)
        return move

    def cancel(self) -> None:
        """Forget a press, as if it had not happened."""
        self.is_pressed, self.finger = False, None
        if self.gesture:
            self.gesture.cancel()

    def focus(self, by_keys: bool) -> None:
        self._shows_cursor = by_keys and not self.is_pressed
        if self._shows_cursor:
            self._cursor = self._cursor or self._home()

    def takes(self, key: str) -> bool:
        """A board that was only clicked on leaves the arrows to the screen, such as a study."""
        return key in KEYS and bool(key not in ARROWS or self.gesture or self._shows_cursor)

    def key(self, key: str, is_repeat: bool = False) -> Move | None:
        """The move to play, if the key has completed one."""
        gesture, cursor, move = self.gesture, self._cursor or self._home(), None
        if key in ARROWS:
            ahead = Point(cursor.col + ARROWS[key][0], cursor.row + ARROWS[key][1])
            cursor = ahead if ahead.is_within(self._size) else cursor
        if gesture and key == "e":
            cursor = next((start for start in gesture.starts if start > cursor), gesture.starts[0])
        if gesture and key == "Escape":
            gesture.clear()
        elif gesture and key in ("Enter", " ") and not is_repeat:
            gesture.press(cursor)
            move = gesture.release(cursor)
        elif gesture:
            gesture.hover(cursor)
        self._cursor, self._shows_cursor, self.square = cursor, True, None if gesture else cursor
        return move

    def _home(self) -> Point:
        selected = self.gesture and self.gesture.selected
        return selected or Point(self._size // 2, self._size // 2)

    def _aim(self, pointer: Pointer) -> Point | None:
        return self.gesture.snap(pointer.spot, pointer.reach) if self.gesture and pointer.spot else None

    def _follow(self, pointer: Pointer, point: Point | None) -> None:
        is_finger = pointer.kind == "touch" and self.gesture and self.gesture.offers(point)
        self.finger = point if is_finger else None

    def _inspect(self, spot: Spot | None, point: Point | None) -> None:
        """Point at a square, unless the pointer is busy with a move."""
        is_busy = self.gesture and (self.gesture.target or self.gesture.offers(point))
        self.square = Point(floor(spot[0]), floor(spot[1])) if spot and not is_busy else None
