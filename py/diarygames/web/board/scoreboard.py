"""What stands round the board: the seats with their scores, the game's own panel, and the list of moves."""

from collections.abc import Sequence
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from diarygames.core import Move, State
from diarygames.display.board import Board
from diarygames.records.game import Game
from diarygames.web.platform.dom import Element, Text, by_id, clone, next_frame, set_class


class Seats:
    def __init__(self) -> None:
        self._names: Sequence[str] = ()
        self._cards: list[Element] = []
        self._texts: list[list[Text]] = []

    def clear(self) -> None:
        self._seat(())

    def _seat(self, names: Sequence[str]) -> None:
        self._names, self._cards = names, [clone("seat", name=name) for name in names]
        self._texts = [
            [Text(card.querySelector(f'[data-text="{part}"]')) for part in ("note", "score")] for card in self._cards
        ]
        for card, name in zip(self._cards, names, strict=True):
            card.title = name
        by_id("seats").replaceChildren(*self._cards)
        by_id("seats").dataset.count = len(names)

    def show(self, board: Board[Any], game: Game, names: Sequence[str], hide_scores: bool) -> None:
        if names != self._names:
            self._seat(names)
        state, result = game.state, game.result
        lit = result.winners if result else (state.to_move,)
        for seat, (card, (note, score), points) in enumerate(zip(self._cards, self._texts, state.scores, strict=True)):
            card.className = f"seat {board.seat_ink(seat)}{' lit' * (seat in lit)}"
            note.write(board.seat_note(state, seat))
            score.write("?" if hide_scores else str(points))

    def token(self, seat: int, gain: int) -> Element:
        """The token that carries points to a seat."""
        element = self._cards[seat].querySelector(".token")
        element.textContent = f"+{gain}"
        return element


class Panel:
    def __init__(self) -> None:
        self._game = ""
        self._cells: list[tuple[Element, Text]] = []
        self._readings: Sequence[tuple[str, str] | None] = ()

    def _open(self, game: str) -> None:
        for panel in by_id("panels").children:
            panel.hidden = panel.dataset.game != game
        cells = by_id("panels").querySelectorAll(f'[data-game="{game}"] [data-reading]')
        self._game, self._cells = game, [(cell, Text(cell)) for cell in cells]
        self._readings = [None] * len(self._cells)

    def show(self, game: str, board: Board[Any], state: State) -> None:
        if game != self._game:
            self._open(game)
        readings = board.readings(state)
        set_class("table", "has-panel", bool(readings))
        for (cell, text), reading, shown in zip(self._cells, readings, self._readings, strict=True):
            if reading != shown:
                text.write(reading[0])
                cell.className = reading[1]
        self._readings = readings


class MoveList:
    """Changes only the items that differ."""

    def __init__(self) -> None:
        self._list = by_id("moves")
        self._append, self._copy_item = self._list.append, clone("listed-move").cloneNode
        self._moves: Sequence[Move] = ()
        self._items: list[Element] = []
        self._current: Element = None
        self._is_in_view = False
        self._scroll_in_frame = create_proxy(lambda now: self.scroll())
        window.ResizeObserver.new(create_proxy(self._resized)).observe(self._list)

    def show(self, moves: Sequence[Move], upto: int) -> None:
        kept = min(len(moves), len(self._moves))
        if kept == 0 or moves[:kept] != self._moves[:kept]:
            kept, self._items = 0, []
            self._list.replaceChildren()
        while len(self._items) > kept:
            self._items.pop().remove()
        for number, move in enumerate(moves[kept:], kept + 1):
            item = self._copy_item()
            item.textContent = str(move)
            item.setAttribute("data-number", number)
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

    def scroll(self) -> None:
        if self._current:
            self._list.scrollTop = self._current.offsetTop - self._list.clientHeight / 2

    def _resized(self, entries: object, observer: object) -> None:
        was_in_view, self._is_in_view = self._is_in_view, self._list.clientHeight > 0
        if self._is_in_view and not was_in_view:
            self.scroll()
