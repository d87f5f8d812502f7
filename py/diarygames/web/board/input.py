"""The player's hands on the board: a mouse, a finger or the keys, turned into one gesture."""

from collections.abc import Callable
from contextlib import suppress
from math import floor

from pyodide.ffi import JsException
from pyscript import when

from diarygames.core import Move, Point
from diarygames.display.gesture import Gesture
from diarygames.display.picture import Spot
from diarygames.web.board.canvas import Easel
from diarygames.web.platform.dom import Event, by_id

FINGER_REACH_PIXELS = 24
# Under one step, so that a touch right on a point never snaps to its neighbour.
LONGEST_REACH = 0.8
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class Hands:
    def __init__(
        self, easel: Easel, on_change: Callable[[], None], on_move: Callable[[Move], None], on_key: Callable[[], None]
    ) -> None:
        self._easel, self._on_change, self._on_move, self._on_key = easel, on_change, on_move, on_key
        self._pointer: int | None = None
        self._has_focus = False
        self._size = 0
        self._confirms: Callable[[], bool] = bool
        self.gesture: Gesture | None = None
        """None while the player may only look."""
        self.square: Point | None = None
        self.finger: Point | None = None
        """The point under a finger that is down."""
        self.cursor: Point | None = None
        self.shows_cursor = False
        self.is_mouse = True
        when("pointerdown", "canvas#board")(self._down)
        when("pointermove", "canvas#board")(self._move)
        when("pointerup", "canvas#board")(self._up)
        when("touchend", "canvas#board")(self._touch_end)
        when("pointercancel", "canvas#board")(self.cancel)
        when("lostpointercapture", "canvas#board")(self.cancel)
        when("pointerleave", "canvas#board")(self._leave)
        when("contextmenu", "canvas#board")(self._context_menu)
        when("keydown", "canvas#board")(self._key)
        when("focus", "canvas#board")(self._focus)
        when("blur", "canvas#board")(self._focus)
        when("pointerdown", "body")(self._second_finger)

    def offer(self, gesture: Gesture | None, size: int, confirms: Callable[[], bool] = bool) -> None:
        """Start afresh on a new position. A press that began on the old one plays nothing."""
        self.gesture, self._size, self._confirms = gesture, size, confirms
        self._pointer = self.finger = self.square = None
        if self.cursor and not self.cursor.is_within(size):
            self.cursor = None

    def cancel(self) -> None:
        if self._pointer is not None:
            self._pointer = self.finger = None
            if self.gesture:
                self.gesture.cancel()
            self._on_change()

    def _second_finger(self, event: Event) -> None:
        if event.pointerId != self._pointer:
            self.cancel()

    def _touch_end(self, event: Event) -> None:
        """The browser would follow a tap with mouse events and a click. Their only use is to bring the focus."""
        if self._has_focus and event.cancelable:
            event.preventDefault()

    def _context_menu(self, event: Event) -> None:
        if self.finger:
            event.preventDefault()

    def _aim(self, event: Event) -> tuple[Spot | None, Point | None]:
        spot, step = self._easel.locate(event)
        reach = 0 if event.pointerType == "mouse" else min(FINGER_REACH_PIXELS / step, LONGEST_REACH)
        return spot, self.gesture.snap(spot, reach) if self.gesture and spot else None

    def _inspect(self, spot: Spot | None, point: Point | None) -> None:
        """Point at a square, unless the pointer is busy with a move."""
        is_busy = self.gesture and (self.gesture.target or self.gesture.offers(point))
        self.square = Point(floor(spot[0]), floor(spot[1])) if spot and not is_busy else None

    def _down(self, event: Event) -> None:
        if not event.isPrimary or event.button != 0 or self._pointer is not None:
            return
        _, point = self._aim(event)
        self._pointer, self.is_mouse, self.shows_cursor = event.pointerId, event.pointerType == "mouse", False
        if event.pointerType != "touch":  # The browser captures a finger unasked.
            with suppress(JsException):  # The pointer may be gone already.
                by_id("board").setPointerCapture(self._pointer)
        self.square = None
        if self.gesture:
            self.gesture.press(point)
        self._follow(event, point)
        self._on_change()

    def _follow(self, event: Event, point: Point | None) -> None:
        is_finger = event.pointerType == "touch" and self.gesture and self.gesture.offers(point)
        self.finger = point if is_finger else None

    def _move(self, event: Event) -> None:
        spot, point = self._aim(event)
        if event.pointerId == self._pointer:
            if spot is None:
                self.cancel()
                return
            if self.gesture:
                self.gesture.drag(point)
            self._follow(event, point)
        elif event.pointerType == "mouse":
            if self.gesture:
                self.gesture.hover(point)
            self._inspect(spot, point)
        self._on_change()

    def _up(self, event: Event) -> None:
        if event.pointerId != self._pointer:
            return
        spot, point = self._aim(event)
        if spot is None:
            self.cancel()
            return
        self._pointer = self.finger = None
        move = self.gesture.release(point, not self.is_mouse and self._confirms()) if self.gesture else None
        self._inspect(spot, point)
        self._finish(move)

    def _finish(self, move: Move | None) -> None:
        if move:
            self._on_move(move)
        else:
            self._on_change()

    def _leave(self, event: Event) -> None:
        if event.pointerType == "mouse" and self._pointer is None:
            self.square = None
            if self.gesture:
                self.gesture.hover(None)
            self._on_change()

    def _focus(self, event: Event) -> None:
        self._has_focus = event.type == "focus"
        self.shows_cursor = self._has_focus and event.target.matches(":focus-visible") and self._pointer is None
        if self.shows_cursor:
            self.cursor = self.cursor or self._home()
        self._on_change()

    def _home(self) -> Point:
        selected = self.gesture and self.gesture.selected
        return selected or Point(self._size // 2, self._size // 2)

    def _key(self, event: Event) -> None:
        key, gesture, move = "e" if event.key == "E" else event.key, self.gesture, None
        if event.ctrlKey or event.metaKey or event.altKey or key not in (*ARROWS, "Enter", " ", "Escape", "e"):
            return
        if key in ARROWS and not (gesture or self.shows_cursor):
            return  # A board that was only clicked on leaves the arrows to the screen, such as a review.
        event.preventDefault()
        event.stopPropagation()
        self.cursor, self.shows_cursor = self.cursor or self._home(), True
        if key in ARROWS:
            ahead = Point(self.cursor.col + ARROWS[key][0], self.cursor.row + ARROWS[key][1])
            self.cursor = ahead if ahead.is_within(self._size) else self.cursor
        if gesture and key == "e":
            self.cursor = next((start for start in gesture.starts if start > self.cursor), gesture.starts[0])
        if gesture and key == "Escape":
            gesture.clear()
        elif gesture and key in ("Enter", " ") and not event.repeat:
            gesture.press(self.cursor)
            move = gesture.release(self.cursor)
        elif gesture:
            gesture.hover(self.cursor)
        self.square = None if gesture else self.cursor
        self._finish(move)
        if not move:
            self._on_key()
