"""The canvas's events, in board units, for its controller."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from pyodide.ffi import JsException
from pyscript import when

from diarygames.input.board_input import Input, Pointer
from diarygames.web.board.canvas import Canvas
from diarygames.web.page.dom import Event
from diarygames.web.page.keyboard import key_of

FINGER_REACH_PIXELS = 24
# Under one step, so that a touch right on a point never snaps to its neighbour.
LONGEST_REACH = 0.8


class Handler(Protocol):
    """The controller of a board, whether in play or being set up."""

    @property
    def input(self) -> Input: ...
    def press(self, pointer: Pointer) -> None: ...
    def move(self, pointer: Pointer) -> None: ...
    def release(self, pointer: Pointer) -> None: ...
    def cancel(self) -> None: ...
    def takes(self, key: str) -> bool: ...
    def key(self, key: str, is_repeat: bool) -> None: ...


class CanvasInput:
    board: Handler

    def __init__(self, canvas: Canvas, on_change: Callable[[], None]) -> None:
        self._canvas, self._on_change = canvas, on_change
        self._pointer_id: int | None = None
        self._has_focus = False
        for event, handler in {
            "pointerdown": self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "mouseleave": self._leave,
            "pointercancel": self.cancel,
            "lostpointercapture": self.cancel,
            "touchend": self._touch_end,
            "contextmenu": self._context_menu,
            "keydown": self._key,
            "focus": self._focus,
            "blur": self._focus,
        }.items():
            when(event, canvas.element)(handler)

    def attach(self, board: Handler) -> None:
        self.board, self._has_focus = board, False

    def cancel(self) -> None:
        if self.board.input.is_pressed:
            self.board.cancel()
            self._on_change()

    def _pointer(self, event: Event) -> Pointer:
        (spot, step), kind = self._canvas.locate(event), event.pointerType
        return Pointer(spot, kind, 0 if kind == "mouse" else min(FINGER_REACH_PIXELS / step, LONGEST_REACH))

    def _holds(self, event: Event) -> bool:
        return self.board.input.is_pressed and event.pointerId == self._pointer_id

    def _down(self, event: Event) -> None:
        if not event.isPrimary or event.button != 0 or self.board.input.is_pressed:
            return
        self._pointer_id, pointer = event.pointerId, self._pointer(event)
        if pointer.kind != "touch":  # The browser captures a finger unasked.
            with suppress(JsException):  # The pointer may be gone already.
                self._canvas.element.setPointerCapture(self._pointer_id)
        self.board.press(pointer)
        self._on_change()

    def _move(self, event: Event) -> None:
        if self._holds(event) or (event.pointerType == "mouse" and not self.board.input.is_pressed):
            self.board.move(self._pointer(event))
            self._on_change()

    def _up(self, event: Event) -> None:
        if self._holds(event):
            self.board.release(self._pointer(event))
            self._on_change()

    def _leave(self, event: Event) -> None:
        if not self.board.input.is_pressed:
            self.board.move(Pointer(None))
            self._on_change()

    def _touch_end(self, event: Event) -> None:
        """The browser would follow a tap with mouse events and a click. Their only use is to bring the focus."""
        if self._has_focus and event.cancelable:
            event.preventDefault()

    def _context_menu(self, event: Event) -> None:
        if self.board.input.finger:
            event.preventDefault()

    def _focus(self, event: Event) -> None:
        self._has_focus = event.type == "focus"
        self.board.input.focus(by_keys=self._has_focus and event.target.matches(":focus-visible"))
        self._on_change()

    def _key(self, event: Event) -> None:
        key = key_of(event)
        if not (event.ctrlKey or event.metaKey or event.altKey) and self.board.takes(key):
            event.preventDefault()
            event.stopPropagation()
            self.board.key(key, event.repeat)
            self._on_change()
