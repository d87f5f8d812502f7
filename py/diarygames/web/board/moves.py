"""The list of moves."""

from collections.abc import Sequence

from pyodide.ffi import create_proxy
from pyscript import window

from diarygames.core import Move
from diarygames.web.platform.dom import Element, clone, next_frame


class MoveList:
    """Changes only the items that differ."""

    def __init__(self, element: Element) -> None:
        self._list = element
        self._append, self._copy_item = element.append, clone(element.firstElementChild).cloneNode
        self._moves: Sequence[Move] = ()
        self._items: list[Element] = []
        self._marked: set[int] = set()
        self._current: Element = None
        self._is_in_view = False
        self._scroll_in_frame = create_proxy(lambda now: self.scroll())
        window.ResizeObserver.new(create_proxy(self._resized)).observe(self._list)

    def show(self, moves: Sequence[Move], upto: int) -> None:
        kept = min(len(moves), len(self._moves))
        if kept == 0 or moves[:kept] != self._moves[:kept]:
            kept, self._items, self._marked = 0, [], set()
            self._list.replaceChildren()
        while len(self._items) > kept:
            self._items.pop().remove()
        for number, move in enumerate(moves[kept:], kept + 1):
            item = self._copy_item()
            item.textContent = str(move)
            item.setAttribute("data-value", number)
            self._append(item)
            self._items.append(item)
        self._moves = moves
        if self._current:
            self._current.removeAttribute("aria-current")
        self._current = self._items[upto - 1] if upto else None
        if self._current:
            self._current.setAttribute("aria-current", "step")
        if self._is_in_view:
            # Measuring now would lay the page out twice for one move.
            next_frame(self._scroll_in_frame)

    def mark(self, mistakes: Sequence[int]) -> None:
        for index in {*mistakes} ^ self._marked:
            self._items[index].classList.toggle("mistake")
        self._marked = {*mistakes}

    def scroll(self) -> None:
        if self._current:
            self._list.scrollTop = self._current.offsetTop - self._list.clientHeight / 2

    def _resized(self, entries: object, observer: object) -> None:
        was_in_view, self._is_in_view = self._is_in_view, self._list.clientHeight > 0
        if self._is_in_view and not was_in_view:
            self.scroll()
