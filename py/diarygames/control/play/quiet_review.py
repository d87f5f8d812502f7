"""Judging a game's moves while it is played, so that its review is ready when it ends. Nothing of it is shown."""

from diarygames.control.base import jobs
from diarygames.control.play.part import Part, Play
from diarygames.play.player import HERE
from diarygames.play.table import Table
from diarygames.storage.games import reviews

FEWEST_MOVES = 4
"""A game that is only glanced at is not worth starting the worker for."""


class QuietReview(Part):
    """It handles findings only as their stored texts, so the play screen loads none of the review's code."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._table, self._judging = play.table, play.new_task()
        self._found: dict[str, str] = {}

    def follow(self, table: Table) -> None:
        """It begins with a move, and not when a game is only looked at. A search that is under way goes on."""
        has_changed, self._table = table.game is not self._table.game, table
        if table.game.result:
            self._save()
        is_worth_it = has_changed and HERE in table.players and len(table.game.moves) >= FEWEST_MOVES
        if is_worth_it and not self._judging.is_running:
            self._judging.start(self._judge())

    async def _judge(self) -> None:
        judged, has_more = None, True
        try:
            while has_more or judged is not self._table.game:
                judged, known = self._table.game, reviews.texts(self._device.store, self._table.id) | self._found
                has_more = await self._platform.run(jobs.judge_quietly, judged, known, on_progress=self._take)
        finally:
            self._save()

    def _take(self, texts: dict[str, str]) -> None:
        self._found |= texts
        if self._table.game.result:
            self._save()

    def _save(self) -> None:
        reviews.add(self._device.store, self._table.id, self._found)
