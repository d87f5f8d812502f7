"""My level: for each game, the level over time and the record against each level."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.play.starting import address_at_my_level
from diarygames.core.words import counted
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.play.level import in_words
from diarygames.play.player import Computer
from diarygames.play.rating import Rating
from diarygames.play.results import RESULTS
from diarygames.storage.results import Logged

SIDE = 100
MOST_POINTS = 200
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


class LevelCard(NamedTuple):
    game: str
    level: str
    about: str
    plot: Plot
    record: Sequence[LevelRow]
    play_label: str
    play_address: str


class LevelView(NamedTuple):
    cards: Sequence[LevelCard]


class LevelController(Controller):
    @property
    def view(self) -> LevelView:
        return LevelView([*map(self._card, GAMES)])

    def _card(self, kind: GameType) -> LevelCard:
        log, (first, *later) = self.device.results.log(kind), self.device.results.ratings(kind)
        rated = [each for each in log if each.entry.share]
        levels = [first, *(level for level, each in zip(later, log, strict=True) if each.entry.share)]
        now, games = levels[-1], counted(len(rated), "game")
        about = f"From {games}." if now.is_sure else f"Still a guess, from {games}. It takes five or more."
        return LevelCard(
            game=kind.name,
            level=in_words(now) if rated else "",
            about=about if rated else "Finish a game against the computer, without undo or hints, to get a level.",
            plot=_plot(levels, rated) if rated else Plot(),
            record=_record(log),
            play_label=f"Play level {now.level}",
            play_address=address_at_my_level(self.device, kind),
        )


def _record(log: Sequence[Logged]) -> list[LevelRow]:
    counts, rows = Counter((each.entry.level, each.entry.result) for each in log), []
    for rival in map(Computer, sorted({level for level, _ in counts}, reverse=True)):
        name = f"{rival.name} ({rival.level})" if rival.is_named else rival.name
        rows.append(LevelRow(name, [counts[rival.level, word] for word in RESULTS]))
    return rows


def _plot(levels: Sequence[Rating], rated: Sequence[Logged]) -> Plot:
    means, games = [each.mean for each in levels], len(rated)
    top = next((top for top in TOPS if top >= max(*means, means[-1] + levels[-1].deviation) + 0.5), TOPS[-1])

    def points(deviations: int) -> list[str]:
        shown = sorted({games * at // MOST_POINTS for at in range(MOST_POINTS + 1)})
        heights = (min(max(means[at] + deviations * levels[at].deviation, 0), top) for at in shown)
        return [f"{SIDE * at / games:.1f},{SIDE * (1 - up / top):.1f}" for at, up in zip(shown, heights, strict=True)]

    since, until = (time.strftime("%Y-%m-%d", time.localtime(each.when / 1000)) for each in (rated[0], rated[-1]))
    said = f"Your level over {counted(games, 'game')}: {max(means[1:]):.1f} at its highest, and {means[-1]:.1f} now."
    band = [*points(1), *reversed(points(-1))]
    return Plot(" ".join(points(0)), " ".join(band), range(top, -1, -top // 4), since, until, said)
