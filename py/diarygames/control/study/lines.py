"""The computer's view: its best moves in the position that is showing, found while the player looks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from diarygames.control.base import jobs
from diarygames.control.base.controller import Task
from diarygames.control.base.platform import Platform
from diarygames.control.study.figures import signed
from diarygames.core import Move, State
from diarygames.drawing.marks import LabelledMove
from diarygames.i18n import _
from diarygames.records.game import Game
from diarygames.search.analysis import Analysis

POSITIONS = 25_000
SECONDS = 8
"""It stops at whichever of these comes first."""
BRIEF_POSITIONS = 800
REMEMBERED = 200
_NONE = Analysis((), exact=False)


class LineRow(NamedTuple):
    move: str
    lead: str
    sequel: str
    key: int


class LinesView(NamedTuple):
    is_offered: bool
    is_on: bool
    rows: Sequence[LineRow]
    placeholder: str
    """What stands in place of the rows."""
    progress: str
    is_proved: bool


class Lines:
    def __init__(self, platform: Platform, task: Task, on_change: Callable[[], None]) -> None:
        self._platform, self._thinking, self._on_change = platform, task, on_change
        self._subject: tuple[State, int] | None = None
        self._known: dict[tuple[State, int], Analysis] = {}
        self._found = _NONE
        self.rows: Sequence[LineRow] = ()
        self.marks: Sequence[LabelledMove] = ()

    def view(self, is_offered: bool, is_on: bool) -> LinesView:
        is_thinking = self._thinking.is_running
        placeholder = "" if self.rows else _("Thinking…") if is_thinking else _("The computer’s best moves")
        progress = "thinking" if is_thinking else "proved" if self._found.exact else "estimated"
        return LinesView(is_offered, is_on, self.rows, placeholder, progress, progress == "proved")

    def follow(self, game: Game | None, is_brief: bool = False) -> None:
        """Think about a game's last position, or about none. A brief thought leaves the computer to other work."""
        earlier, positions = self._subject, min(BRIEF_POSITIONS, POSITIONS) if is_brief else POSITIONS
        self._subject = (game.state, positions) if game else None
        if self._subject == earlier:
            return
        self._thinking.cancel()
        known = self._known.get((game.state, POSITIONS)) or self._known.get((game.state, positions)) if game else _NONE
        if known or not (game and earlier and earlier[0] == game.state):
            self._take(known or _NONE)
        if game and not known:
            self._thinking.start(self._think(game, positions))

    def line_of(self, move: Move) -> Sequence[Move]:
        """The lines may have changed under the finger that chose one."""
        return next((line.moves for line in self._found.lines if line.moves[0] == move), [move])

    async def _think(self, game: Game, positions: int) -> None:
        found = await self._platform.run(jobs.best_lines, game, positions, SECONDS, on_progress=self._hear)
        self._known = dict([*self._known.items(), ((game.state, positions), found)][-REMEMBERED:])
        self._hear(found)

    def _hear(self, found: Analysis) -> None:
        self._take(found)
        self._on_change()

    def _take(self, found: Analysis) -> None:
        self._found = found
        self.marks = [LabelledMove(line.moves[0], signed(line.lead)) for line in found.lines]
        self.rows = [
            LineRow(str(line.moves[0]), signed(line.lead), " ".join(map(str, line.moves[1:])), key)
            for key, line in enumerate(found.lines, 1)
        ]
