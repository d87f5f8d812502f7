"""The habits on the level page: judging the games that were never reviewed, and saying what keeps going wrong."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from diarygames.control.base import jobs
from diarygames.control.base.controller import BREATH_SECONDS
from diarygames.control.base.device import Device, address_of
from diarygames.control.coach.collecting import collect_mistakes
from diarygames.core import RecordError
from diarygames.drawing import marks
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Picture
from diarygames.games.game_type import GameType
from diarygames.i18n import N_, _, decimal, ngettext, sentences
from diarygames.learn import wording
from diarygames.learn.habits import FEWEST_GAMES, GAMES, Habit, Mistake, Trend, habits, mistakes_of, own_seats
from diarygames.learn.lessons import lesson_address
from diarygames.learn.review import Finding, Review
from diarygames.play.table import Table
from diarygames.storage.games import findings, saved

HABITS_SHOWN = 3
EXAMPLES_SHOWN = 2
GAMES_READ = 5 * GAMES
"""The search for the player's own games goes no further back than this many finished games."""
GAMES_COLLECTED_FROM = 5
_TRENDS = {
    Trend.TOO_SOON: N_("Too soon to see a change"),
    Trend.BETTER: N_("Getting better"),
    Trend.STEADY: N_("No clear change"),
    Trend.WORSE: N_("Getting worse"),
}


class Example(NamedTuple):
    picture: Picture
    label: str
    address: str


class HabitRow(NamedTuple):
    game: str
    cause: str
    points: float
    title: str
    cost: str
    trend: str
    trend_style: str
    examples: Sequence[Example]
    lesson_address: str


class HabitsView(NamedTuple):
    game: str
    summary: str = ""
    is_judging: bool = False
    judged: int = 0
    games: int = 0
    rows: Sequence[HabitRow] = ()


class _Judged(NamedTuple):
    review: Review
    mistakes: Sequence[Mistake]


class Habits:
    """The habits in one game. Call `read`, then `judge`, then `collect`."""

    def __init__(self, device: Device, kind: GameType, on_change: Callable[[], None]) -> None:
        self._device, self._kind, self._on_change = device, kind, on_change
        self.tables: list[Table] = []
        """The player's last games, the latest first."""
        self._judged: dict[str, _Judged] = {}
        self._examples: dict[tuple[str, int], Example] = {}
        self.view = HabitsView(_(kind.name))

    async def read(self) -> None:
        """Find the games, and take in the reviews that are stored."""
        library = self._device.library
        finished = [each for each in library.summaries(saved.FINISHED) if each.game == self._kind.key]
        lines_seen = set()  # Two lines of one game share most of their mistakes, so only the latest counts.
        for summary in finished[:GAMES_READ]:
            await asyncio.sleep(BREATH_SECONDS)
            with suppress(RecordError):
                table = library.read(summary.id)
                if (seats := own_seats(table)) and table.game.moves and summary.record_id not in lines_seen:
                    lines_seen.add(summary.record_id)
                    self.tables.append(table)
                    review = Review(table.game, findings.read(self._device.store, table.id, table.game), table.copied)
                    if review.has_judged(seats):
                        self._judged[table.id] = _Judged(review, mistakes_of(review, seats))
            if len(self.tables) == GAMES:
                break
        self._describe()

    async def judge(self) -> None:
        """Judge the player's moves in the other games, the latest first."""
        for table in self.tables:
            if table.id not in self._judged:
                review = await self._review(table)
                self._judged[table.id] = _Judged(review, mistakes_of(review, own_seats(table)))
                self._describe()

    async def collect(self) -> None:
        for table in self.tables[:GAMES_COLLECTED_FROM]:
            await collect_mistakes(self._device, self._judged[table.id].review, own_seats(table))

    async def _review(self, table: Table) -> Review:
        device, game = self._device, table.game
        found = findings.read(device.store, table.id, game)

        def take(judged: tuple[int, Finding]) -> None:
            found[judged[0]] = judged[1]

        try:
            await device.platform.run(jobs.review, game, dict(found), own_seats(table), on_progress=take)
        finally:
            if found:
                findings.write(device.store, table.id, game, found)
        return Review(game, found, table.copied)

    def _describe(self) -> None:
        tables = [table for table in self.tables if table.id in self._judged]
        found = habits([self._judged[table.id].mistakes for table in tables])
        rows = [self._row(habit, tables) for habit in found[:HABITS_SHOWN]]
        judged, games = len(tables), len(self.tables)
        self.view = HabitsView(self.view.game, _summary(judged, games, bool(rows)), judged < games, judged, games, rows)
        self._on_change()

    def _row(self, habit: Habit, tables: Sequence[Table]) -> HabitRow:
        cost = ngettext(
            "{count} mistake cost you {points} points a game.",
            "{count} mistakes cost you {points} points a game.",
            len(habit.examples),
            points=decimal(habit.cost),
        )
        return HabitRow(
            game=self.view.game,
            cause=habit.cause,
            points=habit.cost,
            title=self._kind.advice().habit(habit.cause),
            cost=cost,
            trend=_(_TRENDS[habit.trend]),
            trend_style=habit.trend.name.lower(),
            examples=[self._example(tables[index], each.at) for index, each in habit.examples[:EXAMPLES_SHOWN]],
            lesson_address=lesson_address(self._kind.key, habit.cause),
        )

    def _example(self, table: Table, at: int) -> Example:
        if (table.id, at) not in self._examples:
            board, state, played = self._kind.board, table.game.states[at], table.game.moves[at]
            better = self._judged[table.id].review.findings[at].best[0]
            frame, parts = board.draw(state, BoardDisplay())
            picture = Picture(frame, [*parts, *marks.labelled(wording.beside(played, better), board.ring, frame)])
            label = sentences(wording.moves_compared(played, better), wording.why_better(state, played, better))
            self._examples[table.id, at] = Example(picture, label, f"{address_of(table)}/review?move={at + 1}")
        return self._examples[table.id, at]


def _summary(judged: int, games: int, has_habits: bool) -> str:
    if judged < games:
        return _("Looking through your games: {done} of {all}.", done=judged, all=games)
    if games < FEWEST_GAMES:
        return ngettext(
            "Too few games to tell. Play {count} more game.",
            "Too few games to tell. Play {count} more games.",
            FEWEST_GAMES - games,
        )
    if has_habits:
        return ngettext("From your last {count} game.", "From your last {count} games.", games)
    return ngettext(
        "No mistake came back in your last {count} game.", "No mistake came back in your last {count} games.", games
    )
