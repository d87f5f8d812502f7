"""The list of moves, with a column for each seat."""

from collections.abc import Sequence

from pyodide.ffi import create_proxy
from pyscript import window

from diarygames.control.board.scene import Scene, listed_move
from diarygames.core import Move
from diarygames.core.words import plain
from diarygames.web.page.dom import Element, clone, listen, next_frame

LATEST = 40
"""Between this many moves and twice as many are laid out, so that a late move costs what an early one does."""


class MoveList:
    """Changes only the items that differ."""

    def __init__(self, element: Element, earlier: Element) -> None:
        """`earlier` is the button that shows the moves before the latest."""
        self._list, self._earlier = element, earlier
        self._append, self._copy_item = element.append, clone(element.querySelector("template")).cloneNode
        self._is_in_view = False
        self._scroll_in_frame = create_proxy(lambda now: self._scroll())
        window.ResizeObserver.new(create_proxy(self._resized)).observe(element)
        listen(earlier, "click", self._show_earlier)
        self.clear()

    def clear(self) -> None:
        self._list.replaceChildren()
        self._moves: Sequence[Move] = ()
        self._items: list[Element] = []
        self._current: Element = None
        self._described: set[int] = set()
        self._described_for: object = None
        self._folded, self._shows_all, self._earlier.hidden = 0, False, True

    def show(self, scene: Scene) -> None:
        moves, self._scene = scene.game.moves, scene
        kept, described_for = min(len(moves), len(self._moves)), (scene.names, scene.hides_scores)
        if moves[:kept] != self._moves[:kept] or described_for != self._described_for:
            self.clear()
            self._described_for = described_for
        while len(self._items) > len(moves):
            self._items.pop().remove()
            self._described.discard(len(self._items))
        for move in moves[len(self._items) :]:
            self._items.append(item := self._copy_item())
            item.textContent = str(move)
            self._append(item)
        self._moves = moves
        if self._current:
            self._current.removeAttribute("aria-current")
        self._current = self._items[-1] if moves else None
        if self._current:
            self._current.setAttribute("aria-current", "step")
        if self._is_in_view:
            self._lay_out()
            # Measuring now would lay the page out twice for one move.
            next_frame(self._scroll_in_frame)

    def _lay_out(self) -> None:
        """Scoring every move of a long game takes time, so it waits until the list can be seen."""
        count = len(self._items)
        folded = 0 if self._shows_all else max(count // LATEST - 1, 0) * LATEST
        if folded != self._folded:
            for index in range(min(folded, self._folded), min(max(folded, self._folded), count)):
                self._items[index].hidden = index < folded
            self._folded, self._earlier.hidden = folded, not folded
        for index in {*range(folded, count)} - self._described:
            self._describe(index)
            self._described.add(index)

    def _describe(self, index: int) -> None:
        """An item's text is its move alone, which programs rely on. The stylesheet adds the rest."""
        (seat, score, label), set_attribute = listed_move(self._scene, index), self._items[index].setAttribute
        set_attribute("data-value", index + 1)
        set_attribute("data-column", seat)
        set_attribute("aria-label", plain(label))
        if score:
            set_attribute("data-score", score)

    def _show_earlier(self, event: object) -> None:
        self._shows_all = True
        self._lay_out()
        self._list.scrollTop = 0
        self._list.focus()

    def _scroll(self) -> None:
        if self._current:
            self._list.scrollTop = self._current.offsetTop - self._list.clientHeight / 2

    def _resized(self, entries: object, observer: object) -> None:
        was_in_view, self._is_in_view = self._is_in_view, self._list.clientHeight > 0
        if self._is_in_view and not was_in_view:
            self._lay_out()
            self._scroll()
