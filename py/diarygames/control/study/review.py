"""The review of a study's main line: finding it, keeping it, and what the screen shows of it as a whole."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from diarygames.control.base import jobs
from diarygames.control.base.controller import Task
from diarygames.control.base.device import Device
from diarygames.control.study.figures import points
from diarygames.control.study.graph import Graph, graph
from diarygames.control.study.session import StudySession
from diarygames.control.study.words import side_names
from diarygames.i18n import _, ngettext
from diarygames.learn.review import Finding, Look, Review
from diarygames.play.player import HERE
from diarygames.storage.games import findings

REDRAWS = 20
"""Of the graph, while it grows."""


class ReviewSummary(NamedTuple):
    name: str
    mistakes: str
    cost: str


class ReviewView(NamedTuple):
    graph: Graph
    judged: int
    moves: int
    side_count: int
    upper_name: str
    lower_name: str
    style: str
    """The first seat's, which decides the graph's inks."""
    verdict: str
    summaries: Sequence[ReviewSummary]
    analyse_label: str
    has_mistakes: bool
    learn_label: str


class Reviewer:
    review: Review
    view: ReviewView

    def __init__(self, device: Device, session: StudySession, task: Task, on_change: Callable[[], None]) -> None:
        """A saved game's review begins by itself."""
        self._device, self._session, self._working, self._on_change = device, session, task, on_change
        self._ban, self._game, self.is_running = session.aids.ban, session.study.game, False
        self._found = {} if self._ban else findings.read(device.store, session.id, self._game)
        self._kept = session.id, dict(self._found)
        task.cancel()
        self._describe()
        if session.table and self.view.analyse_label:
            self.toggle()

    @property
    def own_mistakes(self) -> list[int]:
        """Those of the people who played at this device, or else everybody's."""
        players = self._session.source.players if self._session.source else ()
        return [
            at for at in self.review.mistakes if HERE not in players or players[self._game.states[at].mover] == HERE
        ]

    def follow(self) -> None:
        """The main line may have changed. What is known of the moves before the change still holds."""
        if (game := self._session.study.game).moves != self._game.moves:
            self._stop()
            self.keep()
            same = len([*takewhile(lambda pair: pair[0] == pair[1], zip(game.moves, self._game.moves, strict=False))])
            self._found = {at: finding for at, finding in self._found.items() if at < same}
            self._game = game
            self._found |= {} if self._ban else findings.read(self._device.store, self._session.id, game)
            self._describe()
        if self._kept[0] != self._session.id or not self.is_running:
            self.keep()

    def toggle(self) -> None:
        if self.is_running:
            self._stop()
            self.keep()
        else:
            self.is_running = True
            self._working.start(self._work())
        self._describe()

    def keep(self) -> None:
        if self._session.is_kept and self._found and self._kept != (self._session.id, self._found):
            self._kept = self._session.id, dict(self._found)
            findings.write(self._device.store, self._session.id, self._game, self._found)

    def _stop(self) -> None:
        self._working.cancel()
        self.is_running = False

    async def _work(self) -> None:
        try:
            await self._device.platform.run(jobs.review, self._game, self._found, on_progress=self._hear)
        except Exception:
            self.is_running = False
            raise
        self.is_running = False
        self._tell(is_kept=True)

    def _hear(self, judged: tuple[int, Finding]) -> None:
        (at, finding), moves = judged, len(self._game.moves)
        if finding.look is Look.GLANCE and at in self._found:
            return  # The job has been started again.
        self._found[at] = finding
        if (has_all := len(self._found) == moves) or at % (moves // REDRAWS + 1) == 0:
            self._tell(is_kept=has_all)

    def _tell(self, is_kept: bool) -> None:
        if is_kept:
            self.keep()
        self._describe()
        self._on_change()

    def _describe(self) -> None:
        table = self._session.table
        self.review = review = Review(self._game, dict(self._found), table.copied if table else 0)
        names, moves, is_complete = side_names(review, self._session.names), len(self._game.moves), review.is_complete
        is_done, is_duel = bool(moves) and is_complete and not self.is_running, len(names) == 2
        is_own = self._session.source and HERE in self._session.source.players
        learn_label = _("Learn from my mistakes") if is_own else _("Learn from the mistakes")
        self.view = ReviewView(
            graph=graph(review),
            judged=len(self._found),
            moves=moves,
            side_count=len(names),
            upper_name=names[0] if is_duel else "",
            lower_name=names[1] if is_duel else "",
            style=self._game.kind.board.seat_style(0),
            verdict=self._verdict(is_done),
            summaries=[_summary(review, side, name) for side, name in enumerate(names)] if is_done else (),
            analyse_label=_("Stop") if self.is_running else "" if is_complete or self._ban else _("Analyse"),
            has_mistakes=is_done and bool(review.mistakes),
            learn_label=learn_label if is_done and self.own_mistakes else "",
        )

    def _verdict(self, is_done: bool) -> str:
        if self._ban:
            return _(self._ban.value)
        if is_done and (count := len(self.review.mistakes)):
            return ngettext("{count} mistake.", "{count} mistakes.", count)
        if is_done:
            return _("No clear mistake.")
        if self.is_running:
            return _("Checking the costliest moves…") if len(self._found) == len(self._game.moves) else _("Analysing…")
        return _("The computer can judge each move of the main line.") if self._game.moves else _("No moves yet.")


def _summary(review: Review, side: int, name: str) -> ReviewSummary:
    mistakes = sum(review.side_of(at) == side for at in review.mistakes)
    cost = _("In all, the moves cost {points} points.", points=points(review.lost_by(side)))
    return ReviewSummary(name, ngettext("{count} mistake", "{count} mistakes", mistakes), cost)
