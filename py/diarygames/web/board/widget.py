"""The board and what stands round it, for a screen whose markup has the parts of screens/board.html."""

from collections.abc import Callable, Sequence
from math import inf

from diarygames.control.board.controller import BoardController
from diarygames.control.board.motion import Motion
from diarygames.control.board.scene import Scoreboard
from diarygames.drawing.picture import Picture
from diarygames.web.board.canvas import Canvas
from diarygames.web.board.effects import Effects
from diarygames.web.board.input import CanvasInput
from diarygames.web.board.moves import MoveList
from diarygames.web.page.binding import Bound
from diarygames.web.page.dom import Element, FrameLater, by_id, clone, wants_motion
from diarygames.web.page.text import write
from diarygames.web.platform import sound


class BoardWidget:
    _board: BoardController

    def __init__(self, root: Element, on_change: Callable[[], None]) -> None:
        """`on_change` is called after input, which may have changed the whole screen."""
        self._root, self._on_change, self._soon = root, on_change, FrameLater(on_change)
        self.canvas = Canvas(root.querySelector("canvas"), self._picture, self.cancel)
        self._effects = Effects(root, self.canvas, self._finish)
        earlier = root.querySelector("#earlier")
        self._moves = MoveList(root.querySelector("#moves"), earlier) if earlier else None
        """A study lists its moves itself."""
        self._input = CanvasInput(self.canvas, self._after_input)
        self._words, self._scores = Bound(root, "data-board"), Bound(root, "data-scores")
        self._panel = _Panel(root.querySelector("#panels"))

    def open(self, board: BoardController) -> None:
        self._board = board
        self._input.attach(board)
        # The latest motion that the scores show, and that the canvas does. Under a finger the canvas is a frame ahead.
        self._scored: Motion | None = None
        self._animated: Motion | None = None
        self._drawing: object = None
        self._was_active = False
        self._scores.clear()
        if self._moves:
            self._moves.clear()
        self.show()
        self.canvas.open()

    def close(self) -> None:
        self._effects.stop()
        self.canvas.close()

    def cancel(self) -> None:
        """Forget a press."""
        self._input.cancel()

    def show(self) -> None:
        board = self._board
        if board.motion is not self._scored:
            self._scored = board.motion
            self._scores.show(board.scoreboard)
            self._panel.show(board.scoreboard)
            if self._moves:
                self._moves.show(board.scene)
            self._play_out(board.motion)
        self._words.show(board.view)
        self._draw()

    def _after_input(self) -> None:
        """The board answers a finger first. Words are slow to lay out on a phone, so they wait a frame.

        The list of moves and the result never wait, because programs read them.
        """
        hand, motion, scene = self._board.input, self._board.motion, self._board.scene
        is_new = motion is not self._scored
        if hand.is_pressed and not is_new:
            self._finish()
        is_moving = hand.is_pressed or (is_new and motion.milliseconds and wants_motion())
        if hand.is_mouse or not is_moving or scene.game.state.is_over:
            self._on_change()
            return
        if is_new and self._moves:
            self._moves.show(scene)
        self._draw()
        self._soon.request()

    def _draw(self) -> None:
        board = self._board
        if board.motion is not self._animated:
            self._animated = board.motion
            self.canvas.animate(board.motion.milliseconds if wants_motion() else 0)
        if (drawing := board.drawing) != self._drawing:
            self._drawing = drawing
            self.canvas.redraw()

    def _play_out(self, motion: Motion) -> None:
        board = self._board
        self._effects.start(motion, board.scoreboard.seats, is_still=not wants_motion())
        self.canvas.redraw()  # Frames drive the effects, and the canvas may have finished ahead of them.
        if self._was_active and motion.move and motion.sounds and not board.input.is_mouse:
            sound.vibrate(is_strong=bool(motion.gains))
        self._was_active = board.scene.active

    def _picture(self, elapsed: float) -> Picture:
        board = self._board
        if board.motion is self._scored:
            self._effects.follow(elapsed)
        return board.picture(board.motion.at(elapsed))

    def _finish(self) -> None:
        self.canvas.finish()
        self._effects.follow(inf)


class _Panel:
    """What a game shows beside its board: its `view/panel.html`."""

    def __init__(self, holder: Element) -> None:
        self._holder, self._game = holder, ""
        self._cells: list[Element] = []
        self._shown: Sequence[object] = ()

    def show(self, scoreboard: Scoreboard) -> None:
        if scoreboard.game != self._game:
            self._holder.replaceChildren(clone(by_id(f"panel-{scoreboard.game}")))
            self._game, self._cells = scoreboard.game, [*self._holder.querySelectorAll("[data-reading]")]
            self._shown = [None] * len(self._cells)
        for cell, reading, shown in zip(self._cells, scoreboard.readings, self._shown, strict=True):
            if reading != shown:
                write(cell, reading[0])
                cell.className = reading[1]
        self._shown = scoreboard.readings
