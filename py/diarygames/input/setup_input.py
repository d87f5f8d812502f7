"""Taps, drags and keys on a board that is being set up, where no move limits them."""

from diarygames.core import Move, Point
from diarygames.input.board_input import KEYS, Input, Pointer


class Strokes(Input):
    """A release or a key gives the two points of a stroke. For a tap they are one, unless it goes on with a line."""

    def __init__(self, draws_lines: bool) -> None:
        super().__init__()
        self._draws_lines = draws_lines
        self.anchor: Point | None = None
        """Where the next tap in its row or column draws a line from."""
        self._down: Point | None = None
        self._at: Point | None = None

    @property
    def preview(self) -> Move | None:
        """The stroke that a release, a click or Enter would make now, if it is more than a tap."""
        stroke = self._stroke(self._down or self._at, self._at)
        return stroke if stroke and stroke.start != stroke.end else None

    def begin(self, size: int) -> None:
        self.offer(None, size)
        self.anchor = self._down = self._at = None

    def hover(self, pointer: Pointer) -> None:
        super().hover(pointer)
        self._at = self._point(pointer)

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._down = self._point(pointer)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        super().drag(pointer)
        if self.is_pressed:
            self._at = self._point(pointer)
            stroke = self.preview
            self.finger = (stroke.end if stroke else self._at) if pointer.kind == "touch" else None

    def release(self, pointer: Pointer, confirm: bool = False) -> Move | None:
        down = self._down
        super().release(pointer, confirm)
        self._down = self._at = None
        return self._made(down, self._point(pointer))

    def cancel(self) -> None:
        super().cancel()
        self._down = self._at = None

    def takes(self, key: str) -> bool:
        return key in KEYS

    def key(self, key: str, is_repeat: bool = False) -> Move | None:
        super().key(key, is_repeat)
        self._at = self.cursor
        if key == "Escape":
            self.anchor = None
        return self._made(self._at, self._at) if key in ("Enter", " ") and not is_repeat else None

    def _point(self, pointer: Pointer) -> Point | None:
        if pointer.spot is None:
            return None
        return Point(*(min(max(round(place), 0), self._size - 1) for place in pointer.spot))

    def _stroke(self, start: Point | None, end: Point | None) -> Move | None:
        if not (start and end):
            return None
        if start == end:
            anchor = self.anchor
            return Move(anchor if anchor and (anchor.col == end.col or anchor.row == end.row) else end, end)
        if not self._draws_lines:
            return Move(start, end)
        is_across = abs(end.col - start.col) >= abs(end.row - start.row)
        return Move(start, Point(end.col, start.row) if is_across else Point(start.col, end.row))

    def _made(self, start: Point | None, end: Point | None) -> Move | None:
        stroke = self._stroke(start, end)
        if stroke and self._draws_lines:
            self.anchor = end if start == end != self.anchor else None
        return stroke
