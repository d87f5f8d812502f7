"""My level: for each game, the level over time and the record against each level; and the player's habits."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.coach.habits import HabitRow, Habits, HabitsView
from diarygames.control.play.starting import address_at_my_level
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.i18n import _, date, decimal, ngettext, sentences
from diarygames.play.player import Computer
from diarygames.play.rating import Rating
from diarygames.play.results import RESULTS, why_not_counted
from diarygames.storage.player.results import Logged

SIDE = 100
MOST_POINTS = 200
FEWEST_GAMES_PLOTTED = 3
"""The first estimates swing far, to levels that the player has never met."""
TOPS = (4, 8, 12, 16, 20)
"""The plot ends at the lowest of these that leaves some room, so that a beginner's progress shows too."""


class Plot(NamedTuple):
    """SVG in a square of `SIDE`, with a step to the right for each game that counted."""

    line: str = ""
    band: str = ""
    """One deviation each way."""
    marks: Sequence[int] = ()
    """Evenly spaced levels, from the top edge to the bottom one."""
    since: str = ""
    until: str = ""
    description: str = ""


class LevelRow(NamedTuple):
    level: str
    counts: Sequence[int]
    """In the order of `RESULTS`."""


class UncountedRow(NamedTuple):
    reason: str
    games: str


class LevelCard(NamedTuple):
    game: str
    level: str
    about: str
    plot: Plot
    record: Sequence[LevelRow]
    uncounted: Sequence[UncountedRow]
    play_label: str
    play_address: str


class LevelView(NamedTuple):
    cards: Sequence[LevelCard]
    habit_summaries: Sequence[HabitsView]
    habits: Sequence[HabitRow]


class LevelController(Controller):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._habits = {kind.key: Habits(device, kind, lambda: self.on_change()) for kind in GAMES}
        self.new_task().start(self._find_habits())

    @property
    def view(self) -> LevelView:
        summaries = [each.view for each in self._habits.values() if each.view.summary]
        rows = sorted((row for each in summaries for row in each.rows), key=lambda row: -row.points)
        return LevelView([*map(self._card, GAMES)], summaries, rows)

    async def _find_habits(self) -> None:
        """What is quick comes first, for every game."""
        for stage in (Habits.read, Habits.judge, Habits.collect):
            for each in self._habits.values():
                await stage(each)

    def _card(self, kind: GameType) -> LevelCard:
        log, (first, *later) = self.device.results.log(kind), self.device.results.ratings(kind)
        rated = [each for each in log if each.entry.share]
        levels = [first, *(level for level, each in zip(later, log, strict=True) if each.entry.share)]
        next_level = self.device.next_level(kind)
        return LevelCard(
            game=_(kind.name),
            level=_("Level {level}", level=levels[-1].level if levels[-1].is_sure else next_level) if rated else "",
            about=_about(levels[-1], len(rated)),
            plot=_plot(levels, rated) if len(rated) >= FEWEST_GAMES_PLOTTED else Plot(),
            record=_record(log),
            uncounted=self._uncounted(kind, log),
            play_label=_("Play level {level}", level=next_level),
            play_address=address_at_my_level(self.device, kind),
        )

    def _uncounted(self, kind: GameType, log: Sequence[Logged]) -> list[UncountedRow]:
        """Of the last games against the computer. A game that counted stays counted, whatever is done with it later."""
        left_out = {each.record_id for each in log if not each.entry.share}
        tables = (table for table in self._habits[kind.key].tables if table.game.tags["Id"] in left_out)
        return [
            UncountedRow(reason.sentence, ngettext("{count} game", "{count} games", games))
            for reason, games in Counter(filter(None, map(why_not_counted, tables))).most_common()
        ]


def _about(rating: Rating, games: int) -> str:
    if not games:
        return _("Finish a game against the computer, without undo or hints, to get a level.")
    source = ngettext("From {count} game.", "From {count} games.", games)
    return source if rating.is_sure else sentences(source, _("A few more will settle it."))


def _record(log: Sequence[Logged]) -> list[LevelRow]:
    counts, rows = Counter((each.entry.level, each.entry.result) for each in log), []
    for rival in map(Computer, sorted({level for level, result in counts}, reverse=True)):
        name = _("{name} ({level})", name=rival.name, level=rival.level) if rival.is_named else rival.name
        rows.append(LevelRow(name, [counts[rival.level, word] for word in RESULTS]))
    return rows


def _plot(levels: Sequence[Rating], rated: Sequence[Logged]) -> Plot:
    means, games = [each.mean for each in levels], len(rated)
    top = next((top for top in TOPS if top >= max(*means, means[-1] + levels[-1].deviation) + 0.5), TOPS[-1])

    def points(deviations: int) -> list[str]:
        shown = sorted({games * at // MOST_POINTS for at in range(MOST_POINTS + 1)})
        heights = (min(max(means[at] + deviations * levels[at].deviation, 0), top) for at in shown)
        return [f"{SIDE * at / games:.1f},{SIDE * (1 - up / top):.1f}" for at, up in zip(shown, heights, strict=True)]

    since, until = (date(*time.localtime(each.when / 1000)[:3]) for each in (rated[0], rated[-1]))
    said = ngettext(
        "Your level over {count} game: {highest} at its highest, and {present} now.",
        "Your level over {count} games: {highest} at its highest, and {present} now.",
        games,
        highest=decimal(max(means[1:])),
        present=decimal(means[-1]),
    )
    band = [*points(1), *reversed(points(-1))]
    return Plot(" ".join(points(0)), " ".join(band), range(top, -1, -top // 4), since, until, said)
