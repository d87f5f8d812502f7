"""A screen that uses the board."""

from diarygames.core import Move, Point
from diarygames.core.words import counted, spoken
from diarygames.web.board.widget import the_stage
from diarygames.web.platform import navigation
from diarygames.web.platform.dom import Element, by_id, clone, is_shown
from diarygames.web.platform.navigation import Route
from diarygames.web.screens.screen import Screen


class BoardScreen(Screen):
    def __init__(self, route: Route) -> None:
        super().__init__(route)
        self.stage = the_stage()

    def take_stage(self, mode: str, title: str) -> None:
        self.stage.open(mode, title, self.on_move)
        self.reveal("table", title)

    def on_move(self, move: Move) -> None:
        """The player has chosen a legal move, by whatever means."""

    def leave(self) -> None:
        self.stage.close()

    def do_confirm(self, button: Element) -> None:
        self.stage.confirm()

    def do_moves(self, button: Element) -> None:
        is_open = by_id("table").classList.toggle("notebook-open")
        by_id("moves-button").setAttribute("aria-expanded", "true" if is_open else "false")
        self.stage.move_list.scroll()

    def do_type(self, button: Element) -> None:
        navigation.close_dialogs()
        if not is_shown(by_id("move")):
            self.do_moves(button)
        by_id("move").focus()

    def do_board(self, button: Element) -> None:
        navigation.close_dialogs()
        by_id("board").focus()

    def do_position(self, button: Element) -> None:
        if scene := self.stage.scene:
            state, board = scene.game.state, scene.game.kind.board
            seats = zip(state.seat_names, scene.names, state.scores, strict=True)
            scores = [f"{seat}{f' ({name})' * (name != seat)}: {score}." for seat, name, score in seats]
            turn = scene.game.result.reason if scene.game.result else f"To move: {scene.names[state.mover]}."
            is_secret = board.counting_is_skill and not scene.aids
            _read_out("The position", [turn, *(() if is_secret else scores), *board.describe(state, scene.aids)])

    def do_legal_moves(self, button: Element) -> None:
        if scene := self.stage.scene:
            moves = () if scene.game.result else sorted(scene.game.state.legal_moves())
            ends: dict[Point, list[Point]] = {}
            for move in moves:
                ends.setdefault(move.start, []).append(move.end)
            lines = [f"From {start} to {spoken(stops, 'or')}." for start, stops in ends.items()]
            _read_out("Legal moves", [f"{counted(len(moves), 'move')} can be played.", *lines])


def _read_out(title: str, lines: list[str]) -> None:
    by_id("reading-title").textContent = title
    by_id("reading-lines").replaceChildren(*(clone("reading-line", line=line) for line in lines))
    navigation.open_dialog("reading")
