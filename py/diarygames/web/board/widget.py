"""The one board of the page and what stands round it. Play, lessons, puzzles and review take turns on it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from pyscript import when

from diarygames.core import IllegalMove, Move, Point
from diarygames.display import marks
from diarygames.display.board import View
from diarygames.display.gesture import Gesture
from diarygames.display.picture import Picture
from diarygames.records.game import Game
from diarygames.web.board import scoreboard
from diarygames.web.board.canvas import Easel
from diarygames.web.board.input import Hands
from diarygames.web.platform import sound as effects
from diarygames.web.platform.dom import Event, Text, by_id, set_class, speak, wants_motion
from diarygames.web.screens import settings as preferences

MOVE_MILLISECONDS = 300
LONG_HEADLINE = 30


class Scene(NamedTuple):
    game: Game
    """The board shows its last state."""
    names: Sequence[str]
    active: bool = False
    """The player may move."""
    aids: bool = True
    coach: bool = False
    listed: Sequence[Move] | None = None
    """The moves to list, where they go on beyond the game's."""


class Stage:
    def __init__(self) -> None:
        self.scene: Scene | None = None
        self.easel = Easel(self.picture, on_resize=lambda: self._hands.cancel())
        self.move_list = scoreboard.MoveList()
        self._seats, self._panel = scoreboard.Seats(), scoreboard.Panel()
        self._texts = {name: Text(by_id(name)) for name in ("headline", "news", "unseen", "guide", "confirm")}
        self._winners: Sequence[int] = ()
        self._hands = Hands(self.easel, self._update, lambda move: self._on_move(move), self._speak_cursor)
        self._on_move: Callable[[Move], None] = lambda move: None
        self._rings: Sequence[Point] = ()
        self._arrow: Move | None = None
        self._note = self._news = self._refusal = ""
        self._shown: object = None
        when("submit", "#move-form")(self._typed)

    def open(self, mode: str, title: str, on_move: Callable[[Move], None]) -> None:
        """Take the stage. Parts of the section with a `data-mode` show only in the modes that it lists."""
        self.scene, self._on_move = None, on_move
        section = by_id("table")
        section.dataset.mode = mode
        section.classList.remove("notebook-open")
        set_class("table", "over", False)
        by_id("moves-button").setAttribute("aria-expanded", "false")
        for part in section.querySelectorAll("[data-mode]"):
            part.hidden = mode not in part.dataset.mode.split()
        by_id("table-title").textContent = title
        by_id("move").value = ""
        self._seats.clear()
        self.lead_back()

    def close(self) -> None:
        self.scene = self._hands.cursor = None
        self._hands.offer(None, 0)

    def show(self, scene: Scene, animate: float = 0) -> None:
        """Show a position. With `animate`, its last move is played out, at that multiple of the usual length."""
        is_first, self.scene = self.scene is None, scene
        game, board = scene.game, scene.game.kind.board
        gesture = Gesture(board, game.state) if scene.active else None
        self._hands.offer(gesture, game.state.size, lambda: preferences.confirms_touch(game.kind))
        self._rings, self._arrow, self._note, self._refusal, self._shown = (), None, "", "", None
        self._seats.show(board, game, scene.names, hide_scores=board.counting_is_skill and not scene.aids)
        self._panel.show(game.kind.key, board, game.state)
        self.move_list.show(game.moves if scene.listed is None else scene.listed, len(game.moves))
        self._update()
        self.easel.animate(MOVE_MILLISECONDS * animate)
        if is_first:
            by_id("rules-link").href = f"#/{game.kind.key}/rules"
            by_id("strategy-link").href = f"#/{game.kind.key}/strategy"
            self.easel.paint()
        if animate and game.moves:
            self._celebrate(scene)

    def say(self, news: str, headline: str = "", unseen: str = "", winners: Sequence[int] = ()) -> None:
        """Set the status, a live region. Only screen readers get what is `unseen`."""
        self._news = news
        self._texts["headline"].write(headline and f"{headline}. ")
        set_class("headline", "long", len(headline) > LONG_HEADLINE)
        self._texts["unseen"].write(unseen and f" {unseen}")
        self.refuse("")
        if winners:
            by_id("status").dataset.winners = " ".join(map(str, winners))
        elif self._winners:
            by_id("status").removeAttribute("data-winners")
        self._winners = winners

    def refuse(self, reason: str) -> None:
        """Say why a move was refused, or with no reason go back to the news."""
        self._texts["news"].write(reason or self._news)
        set_class("status", "refused", bool(reason))

    def lead_back(self, label: str = "Games", address: str = "#/") -> None:
        """Say where the bar's first link goes."""
        by_id("table-back").textContent, by_id("table-back").href = f"‹ {label}", address

    def point_at(self, square: Point) -> None:
        """Point at a square as the player might, until the player points elsewhere."""
        self._hands.square = square
        self._update()

    def point_out(self, note: str = "", rings: Sequence[Point] = (), arrow: Move | None = None) -> None:
        """Until the next scene: ring some points, suggest a move, and put a note in place of the usual prompt."""
        self._note, self._rings, self._arrow = note, tuple(rings), arrow
        # What a finger chose stays after it has lifted, and its words would hide the note.
        self._hands.square = None
        if self._hands.gesture and self._hands.gesture.is_pending:
            self._hands.gesture.clear()
        self._update()

    def confirm(self) -> None:
        gesture = self._hands.gesture
        if gesture and (move := gesture.move if gesture.is_pending else gesture.join):
            self._on_move(move)

    def picture(self, progress: float = 1) -> Picture | None:
        if self.scene is None:
            return None
        state, board, hands = self.scene.game.state, self.scene.game.kind.board, self._hands
        frame, parts = board.draw(state, self._view(self.scene)._replace(progress=progress))
        over = [*marks.rings(self._rings, board.ring, frame)]
        if self._arrow:
            over += marks.arrow(self._arrow, board.ring, frame)
        if hands.cursor and hands.shows_cursor:
            over += marks.cursor(hands.cursor, board.ring, frame)
        if hands.finger:
            over += marks.sight(hands.finger, state.size, frame)
        return Picture(frame, [*parts, *over])

    def _view(self, scene: Scene) -> View:
        game, gesture = scene.game, self._hands.gesture
        before, last = (game.states[-2], game.moves[-1]) if game.moves else (None, None)
        selected, target = (gesture.selected, gesture.target) if gesture else (None, None)
        square = self._hands.square
        if square and not (scene.aids and game.kind.board.inspect(game.state, square)):
            square = None
        return View(before, last, 1, scene.active, selected, target, square, scene.aids, scene.coach)

    def _update(self) -> None:
        """Bring the picture, the prompt and the button in line with the gesture."""
        scene, hands, gesture = self.scene, self._hands, self._hands.gesture
        if scene is None:
            return
        view, board = self._view(scene), scene.game.kind.board
        is_pending = bool(gesture and gesture.is_pending)
        # A tap that counts an enclosure's sides is no attempt at a move.
        refusal = gesture.refusal if gesture and not (view.square and not hands.is_mouse) else ""
        if refusal != self._refusal:
            self._refusal = refusal
            self.refuse(refusal)
        cursor = hands.shows_cursor and hands.cursor
        shown = (view, is_pending, cursor, hands.finger, self._note, self._rings, self._arrow)
        if shown == self._shown:
            return
        self._shown = shown
        prompt = board.prompt(scene.game.state, view, scene.names)
        if view.square:
            prompt = board.inspect(scene.game.state, view.square)
        elif self._note and not view.target:
            prompt = self._note
        self._texts["guide"].write(prompt + " Tap again to play it." * is_pending)
        label = board.confirm_label if is_pending else board.join_label if gesture and gesture.join else ""
        self._texts["confirm"].write(label)
        by_id("confirm").hidden = not label
        set_class("confirm", "primary", is_pending)
        set_class("guide", "previewing", bool(view.target))
        set_class("table", "confirming", is_pending)
        self.easel.redraw()

    def _speak_cursor(self) -> None:
        scene, cursor, gesture = self.scene, self._hands.cursor, self._hands.gesture
        if scene and cursor:
            said = scene.game.kind.board.describe_point(scene.game.state, cursor, scene.aids)
            if gesture and cursor in (gesture.selected, gesture.target):
                said += f"{' Chosen.' * (cursor == gesture.selected)} {by_id('guide').textContent}"
            speak(said)

    def _celebrate(self, scene: Scene) -> None:
        game, board = scene.game, scene.game.kind.board
        gains = [now - was for was, now in zip(game.states[-2].scores, game.state.scores, strict=True)]
        scored = max(gains) > 0 and (scene.aids or not board.counting_is_skill)
        effects.sound(effects.END if game.result else effects.SCORE if scored else effects.MOVE)
        for seat, gain in enumerate(gains):
            if scored and gain > 0 and wants_motion():
                origin = self.easel.in_window(board.scoring_spot(game.states[-2], game.moves[-1]))
                effects.fly(self._seats.token(seat, gain), origin)

    def _typed(self, event: Event) -> None:
        event.preventDefault()
        box, scene = by_id("move"), self.scene
        if scene is None or not box.value.strip():
            return
        if not scene.active:
            waiting = "It is not your turn." if by_id("table").dataset.mode == "play" else "No move is wanted just now."
            self.refuse("The game is over." if scene.game.result else waiting)
            return
        try:
            move = scene.game.state.read(box.value)
        except IllegalMove as refusal:
            box.select()
            self.refuse(str(refusal))
            return
        box.value = ""
        self._on_move(move)


@cache
def the_stage() -> Stage:
    return Stage()
