"""What stands round the board: the seats with their scores, the game's own panel, and the list of moves."""

from collections.abc import Sequence
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from diarygames.core import Move, State
from diarygames.core.board import Board
from diarygames.records.game import Game
from diarygames.web.dom import Element, by_id, clone, write


def show_seats(board: Board[Any], game: Game, names: Sequence[str], hide_scores: bool) -> None:
    seats, state, result = by_id("seats"), game.state, game.result
    if seats.childElementCount != len(names):
        seats.replaceChildren(*(clone("seat") for _ in names))
        seats.dataset.count = len(names)
    lit = result.winners if result else (state.to_move,)
    for seat, (card, name, score) in enumerate(zip(seats.children, names, state.scores, strict=True)):
        card.className = f"seat {board.seat_ink(seat)}{' lit' * (seat in lit)}"
        card.title = name
        texts = (name, board.seat_note(state, seat), "?" if hide_scores else str(score))
        for part, text in zip(card.querySelectorAll("[data-text]"), texts, strict=True):
            write(part, text)


def token(seat: int, gain: int) -> Element:
    """The token that carries points to a seat."""
    element = by_id("seats").children[seat].querySelector(".token")
    element.textContent = f"+{gain}"
    return element


def show_panel(key: str, board: Board[Any], state: State) -> None:
    readings = board.readings(state)
    by_id("table").classList.toggle("has-panel", bool(readings))
    for panel in by_id("panels").children:
        panel.hidden = panel.dataset.game != key
        if not panel.hidden:
            for cell, (text, classes) in zip(panel.querySelectorAll("[data-reading]"), readings, strict=True):
                write(cell, text)
                cell.className = classes


class MoveList:
    """Changes only the items that differ, so that a move costs the same however long the game is."""

    def __init__(self) -> None:
        self._list = by_id("moves")
        self._moves: Sequence[Move] = ()
        self._current: Element = None
        self._scroll_in_frame = create_proxy(lambda now: self.scroll())

    def show(self, moves: Sequence[Move], upto: int) -> None:
        kept = min(len(moves), len(self._moves))
        if moves[:kept] != self._moves[:kept]:
            kept = 0
        if kept == 0:
            self._list.replaceChildren()
        for _ in range(self._list.childElementCount - kept):
            self._list.lastElementChild.remove()
        for number, move in enumerate(moves[kept:], kept + 1):
            item = clone("listed-move")
            item.textContent, item.dataset.number = str(move), number
            self._list.append(item)
        self._moves = moves
        if self._current:
            self._current.removeAttribute("aria-current")
        self._current = self._list.children[upto - 1] if upto else None
        if self._current:
            self._current.setAttribute("aria-current", "step")
        # Measuring now would lay the page out twice for one move.
        window.requestAnimationFrame(self._scroll_in_frame)

    def scroll(self) -> None:
        if self._current:
            self._list.scrollTop = self._current.offsetTop - self._list.clientHeight / 2
