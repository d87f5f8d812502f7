"""The board that play, lessons, puzzles and studies compose: a position, the hand on it, and what is said of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.base.platform import Dialog
from diarygames.control.board import scene as scenes
from diarygames.control.board.motion import Moment, Motion, motion
from diarygames.control.board.scene import Scene, Scoreboard
from diarygames.core import IllegalMove, Move, Point
from diarygames.core.words import unseen
from diarygames.drawing import marks
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.marks import LabelledMove
from diarygames.drawing.picture import Picture
from diarygames.i18n import _, sentences
from diarygames.input.board_input import ARROWS, Input, Pointer
from diarygames.input.gesture import Gesture
from diarygames.storage.player.settings import SOUND, confirms_touch

if TYPE_CHECKING:
    from diarygames.learn.hints import Hint

LONG_HEADLINE = 30
STILL = Moment()


class Status(NamedTuple):
    text: str = ""
    headline: str = ""
    unseen: str = ""
    """What only a screen reader needs."""
    winners: Sequence[int] = ()
    gives_way: bool = False
    """The text is routine, such as whose move it is, so a prompt or a note may be shown in its place."""


class Drawing(NamedTuple):
    """All that the picture depends on, besides the position."""

    view: BoardDisplay
    rings: Sequence[Point]
    suggestions: Sequence[Move]
    labelled: Sequence[LabelledMove]
    cursor: Point | None
    finger: Point | None
    is_dragging_out: bool
    ringed: Sequence[Point]


class BoardView(NamedTuple):
    headline: str
    is_long: bool
    status: str
    unseen: str
    is_refused: bool
    winners: str | None
    guide: str
    is_previewing: bool
    hides_status: bool
    """The guide stands in the status's place, which only screen readers still get."""
    confirm_label: str
    is_pending: bool
    is_notebook_open: bool
    reading_title: str
    reading: Sequence[str]


class BoardController:
    scene: Scene
    _scoreboard: Scoreboard | None
    motion: Motion
    """A new one comes with each scene."""

    def __init__(self, device: Device, on_move: Callable[[Move], None], no_move_wanted: str) -> None:
        """`on_move` gets each legal move that the player chooses, by whatever means."""
        self._device, self._on_move, self._no_move_wanted = device, on_move, no_move_wanted
        self.input = Input()
        self._previous: Scene | None = None
        self._ringed: Sequence[Point] = ()
        self.labelled: Sequence[LabelledMove] = ()
        """Moves to draw over the position. Changing them leaves a move that is being made alone."""
        self._status, self._refusal, self._gesture_refusal = Status(), "", ""
        self._note = ""
        self._rings: Sequence[Point] = ()
        self._suggestions: Sequence[Move] = ()
        self._is_notebook_open = False
        self._reading: tuple[str, Sequence[str]] = "", ()
        self._last_prompt: tuple[BoardDisplay | None, str] = None, ""

    def show(self, scene: Scene, animate: float = 0) -> None:
        """Show a position. With `animate`, its last move is played out, at that multiple of the usual length."""
        self.scene, self._scoreboard, game = scene, None, scene.game
        is_heard = bool(animate or game.result) and self._device.settings.get(SOUND)
        self.motion, self._previous = motion(scene, self._previous, animate, is_heard), scene
        self._ringed = self.motion.ringed
        self.input.offer(Gesture(game.kind.board, game.state) if scene.active else None, game.state.size)
        self._rings, self._suggestions, self._note, self._gesture_refusal = (), (), "", ""
        self._last_prompt = None, ""

    def say(self, status: Status) -> None:
        self._status, self._refusal = status, ""

    def refuse(self, reason: str) -> None:
        """Say why a move was refused, in place of the status."""
        self._refusal = reason

    def point_out(self, note: str = "", rings: Sequence[Point] = (), suggestions: Sequence[Move] = ()) -> None:
        """Until the next scene: ring some points, suggest moves, and put a note in place of the usual prompt."""
        self._note, self._rings, self._suggestions = note, rings, suggestions
        # What a finger chose stays after it has lifted, and its words would hide the note.
        self.input.square = None
        if self.input.gesture and self.input.gesture.is_pending:
            self.input.gesture.clear()

    def note(self, note: str) -> None:
        """Change the note alone, which leaves a move that is being made as it is."""
        self._note = note

    def tell(self, note: str, rings: Sequence[Point] = (), suggestions: Sequence[Move] = ()) -> None:
        """Point something out, to a screen reader too."""
        self.point_out(note, rings, suggestions)
        self._device.platform.announce(note)

    def show_hint(self, hint: Hint, in_full: bool) -> None:
        from diarygames.learn import wording  # It arrives with the code that found the hint.

        if in_full:
            self.tell(wording.full_hint(self.scene.game.state, hint), suggestions=[hint.move])
        else:
            self.tell(wording.nudge(self.scene.game.state, hint), hint.rings)

    def press(self, pointer: Pointer) -> None:
        self._ringed = ()
        self.input.press(pointer)
        self._follow_gesture()

    def move(self, pointer: Pointer) -> None:
        (self.input.drag if self.input.is_pressed else self.input.hover)(pointer)
        self._follow_gesture()

    def release(self, pointer: Pointer) -> None:
        confirm = not self.input.is_mouse and self._device.settings.get(confirms_touch(self.scene.game.kind))
        if move := self.input.release(pointer, confirm):
            self._on_move(move)
        self._follow_gesture()

    def cancel(self) -> None:
        self.input.cancel()
        self._follow_gesture()

    def takes(self, key: str) -> bool:
        """Where the arrows step through moves, a board that was only clicked on leaves them to the screen."""
        is_left = self.scene.is_study and key in ARROWS and not self.input.cursor
        return self.input.takes(key) and not is_left

    def key(self, key: str, is_repeat: bool = False) -> None:
        if move := self.input.key(key, is_repeat):
            self._on_move(move)
        elif cursor := self.input.cursor:
            self._device.platform.announce(self._about(cursor))
        self._follow_gesture()

    def confirm(self) -> None:
        gesture = self.input.gesture
        if gesture and (move := gesture.move if gesture.is_pending else gesture.join):
            self._on_move(move)

    def type_move(self, text: str) -> bool:
        """Play a move that was typed, or say why not. Returns whether it was taken."""
        if not text.strip():
            return False
        if not self.scene.active:
            self.refuse(_("The game is over.") if self.scene.game.result else self._no_move_wanted)
            return False
        try:
            move = self.scene.game.state.read(text)
        except IllegalMove as refusal:
            self.refuse(refusal.shown)
            return False
        self._on_move(move)
        return True

    def toggle_notebook(self) -> None:
        self._is_notebook_open = not self._is_notebook_open

    def read_position(self) -> None:
        self._reading = _("The position"), scenes.position_in_words(self.scene)
        self._device.platform.open_dialog(Dialog.READING)

    def read_legal_moves(self) -> None:
        self._reading = _("Legal moves"), scenes.moves_in_words(self.scene)
        self._device.platform.open_dialog(Dialog.READING)

    @property
    def scoreboard(self) -> Scoreboard:
        self._scoreboard = self._scoreboard or scenes.scoreboard(self.scene)
        return self._scoreboard

    @property
    def view(self) -> BoardView:
        status, gesture, board = self._status, self.input.gesture, self.scene.game.kind.board
        is_pending, display = bool(gesture and gesture.is_pending), self._board_view()
        guide = "" if self._refusal and not (display.target or display.square) else self._guide(display)
        label = board.confirm_label if is_pending else board.join_label if gesture and gesture.join else ""
        return BoardView(
            # Translators: the full stop after a headline, such as "You win".
            headline=status.headline and _("{headline}.", headline=status.headline) + " ",
            is_long=len(status.headline) > LONG_HEADLINE,
            status=self._refusal or status.text,
            unseen=status.unseen and f" {status.unseen}",
            is_refused=bool(self._refusal),
            winners=" ".join(map(str, status.winners)) or None,
            guide=sentences(guide, unseen(_("Tap again to play it."))) if is_pending else guide,
            is_previewing=bool(gesture and gesture.target),
            hides_status=bool(guide and (status.gives_way or display.target or display.square)),
            confirm_label=label and _(label),
            is_pending=is_pending,
            is_notebook_open=self._is_notebook_open,
            reading_title=self._reading[0],
            reading=self._reading[1],
        )

    @property
    def drawing(self) -> Drawing:
        view, hand = self._board_view(), self.input
        labelled = () if view.target else self.labelled
        is_dragging = bool(hand.finger and hand.gesture and hand.gesture.is_dragged_out)
        return Drawing(
            view, self._rings, self._suggestions, labelled, hand.cursor, hand.finger, is_dragging, self._ringed
        )

    def picture(self, moment: Moment = STILL) -> Picture:
        state, board = self.scene.game.state, self.scene.game.kind.board
        view, rings, suggestions, labelled, cursor, finger, is_dragging_out, ringed = self.drawing
        frame, parts = board.draw(
            state, view._replace(progress=moment.progress, effect=moment.effect, counted=moment.counted)
        )
        over = [*marks.rings(rings, board.ring, frame), *marks.suggestions(suggestions, board.ring, frame)]
        over += marks.labelled(labelled, board.ring, frame)
        if cursor:
            over += marks.cursor(cursor, board.ring, frame)
        if ringed:
            over += marks.pen_ring(ringed, moment.effect, frame)
        if finger:
            over += marks.lens(finger, frame) if is_dragging_out else marks.sight(finger, state.size, frame)
        return Picture(frame, [*parts, *over])

    def _board_view(self) -> BoardDisplay:
        scene, gesture, square = self.scene, self.input.gesture, self.input.square
        game = scene.game
        if square and not (scene.aids and game.kind.board.inspect(game.state, square)):
            square = None
        before, last = (game.states[-2], game.moves[-1]) if game.moves and not scene.hides_last_move else (None, None)
        selected, target = (gesture.selected, gesture.target) if gesture else (None, None)
        return BoardDisplay(
            before,
            last,
            1,
            scene.active,
            selected,
            target,
            square,
            scene.aids,
            scene.coach,
            is_simplified=scene.is_simplified,
        )

    def _guide(self, view: BoardDisplay) -> str:
        state, board = self.scene.game.state, self.scene.game.kind.board
        if view.square:
            return board.inspect(state, view.square)
        if self._note and not view.target:
            return self._note
        if not (view.target or (view.active and self._status.gives_way)):
            return ""
        if view != self._last_prompt[0]:  # A preview scores its move, which is too slow for every event.
            self._last_prompt = view, board.prompt(state, view, self.scene.names)
        return self._last_prompt[1]

    def _follow_gesture(self) -> None:
        refusal = self.input.gesture.refusal if self.input.gesture else ""
        if refusal and not self.input.is_mouse and self._board_view().square:
            refusal = ""  # A tap that counts an enclosure's sides is no attempt at a move.
        if refusal != self._gesture_refusal:
            self._refusal = self._gesture_refusal = refusal

    def _about(self, cursor: Point) -> str:
        game, gesture = self.scene.game, self.input.gesture
        said = game.kind.board.describe_point(game.state, cursor, self.scene.aids)
        if gesture and cursor == gesture.selected:
            return sentences(said, _("Chosen."), self.view.guide)
        return sentences(said, self.view.guide) if gesture and cursor == gesture.target else said


class BoardScreenController(Controller):
    """The controller of a screen that has a board."""

    def __init__(self, device: Device, no_move_wanted: str = "") -> None:
        super().__init__(device)
        self.board = BoardController(device, self.play, no_move_wanted or _("No move is wanted just now."))

    def play(self, move: Move) -> None:
        """The player has chosen a legal move."""
