"""The result card: who won, what that did to the player's level or the table's tally, and the next game."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from diarygames.control.base.controller import BREATH_SECONDS
from diarygames.control.base.device import address_of
from diarygames.control.play.part import Part, Play
from diarygames.core import RecordError
from diarygames.i18n import _
from diarygames.play import distant, match
from diarygames.play.level import next_level
from diarygames.play.match import Match
from diarygames.play.player import HERE
from diarygames.play.results import DRAWN, LOST, WON, GameResult, result_of, why_not_counted
from diarygames.play.table import Table
from diarygames.play.verdict import ResultText
from diarygames.storage.games.saved import FINISHED
from diarygames.storage.player.tally import count_game, counted_games, tally_for

ENDED = "ended"
LONG_HEADLINE = 21
"""In letters, with the score."""
DAY_BEGINS_HOUR, EVENING_BEGINS_HOUR = 5, 17
"""Games after midnight belong to the evening before."""


class Wins(NamedTuple):
    name: str
    style: str
    games: int


class TallyRow(NamedTuple):
    label: str
    people: Sequence[Wins]


class ResultView(NamedTuple):
    outcome: str | None = None
    """`won`, `lost` or `drawn` for one person at this device, and otherwise `ended`. None while the game goes on."""
    headline: str = ""
    is_long: bool = False
    score: str = ""
    reason: str = ""
    """Only where the board does not show why the game ended."""
    level_news: str = ""
    new_level: str = ""
    """The words of the stamp, when the player has gone up."""
    tally: Sequence[TallyRow] = ()
    next_game_label: str = ""
    leads_to_next_game: bool = False
    leads_to_review: bool = False
    offers_same_deal: bool = False
    can_share: bool = False


class ResultCard(Part):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.view = ResultView()
        self.verdict: ResultText | None = None
        self._catching_up = play.new_task()

    def follow(self, table: Table, standing: Match | None) -> None:
        """Count a finished game, and describe it."""
        self.view, self.verdict = ResultView(), None
        if table.next_player:
            return
        self._device.results.record(table)
        self._count(table)
        self.verdict = verdict = match.verdict(table)
        outcome, is_unsent = _outcome(table, standing), distant.is_unsent(table)
        level_news, new_level = self._level_news(table)
        # The next game waits for the result to be sent, or this game would never end on the friend's device.
        has_next = not (is_unsent or table.unclaimed)
        is_half_time = standing is not None and not standing.is_over
        leads_to_review = has_next and outcome == LOST and not is_half_time
        # A lone lowest score would read as "wins 0".
        score = _as_score(sorted(table.game.state.scores) if len(verdict.scores) == 1 else verdict.scores)
        self.view = ResultView(
            outcome=outcome,
            headline=verdict.winner,
            is_long=len(verdict.winner + score) > LONG_HEADLINE,
            score=score,
            reason=verdict.reason if is_half_time or not table.game.state.is_over else "",
            level_news=level_news,
            new_level=new_level,
            tally=self._tally(table),
            next_game_label=self._next_game_label(table, standing) if has_next else "",
            leads_to_next_game=has_next and not leads_to_review,
            leads_to_review=leads_to_review,
            offers_same_deal=has_next and standing is None and _may_keep_deal(table),
            can_share=not is_unsent,
        )
        if self.view.tally:
            self._catching_up.start(self._count_earlier_games())

    def play_next_game(self, same_deal: bool = False) -> None:
        """Both games of a match are against one level."""
        if not self.view.next_game_label:
            return
        table = self._play.table.rematch(same_deal=True) if same_deal else match.next_game(self._play.table)
        if not ((standing := match.match_of(table)) and standing.is_second):
            table = self._device.at_my_level(table)
        self._device.go(address_of(self._device.library.add_rematch(table)))

    def _next_game_label(self, table: Table, standing: Match | None) -> str:
        if standing:
            return _("New match") if standing.is_over else _("Play game 2")
        return (
            _("Play level {level}", level=self._device.next_level(table.game.kind))
            if table.follows_level
            else _("Rematch")
        )

    def _level_news(self, table: Table) -> tuple[str, str]:
        """A sentence, and the words of the stamp."""
        if (result := result_of(table)) is None:
            return "", ""
        kind, results = table.game.kind, self._device.results
        log, at = results.log(kind), results.place_of(kind, table.game.tags["Id"])
        first = result if at is None else log[at].entry
        if first.result != result.result or (first.share and first != result):
            return _("Only a game’s first ending counts for your level."), ""
        if at is None or not first.share:
            reason = why_not_counted(table)
            return reason.sentence if reason else _("This game does not count for your level."), ""
        played: list[GameResult] = [each.entry for each in log[: at + 1]]
        before, after = (next_level(results.ratings(kind)[end], reversed(played[:end])) for end in (at, at + 1))
        if after > before and first.result == WON:
            return _("You move up to level {level}.", level=after), _("Level {level}", level=after)
        if after < min(before, first.level) and first.result == LOST:
            return _("Level {level} will be a closer game.", level=after), ""
        if after == before:
            return _("You stay at level {level}.", level=after), ""
        return _("Level {level} is next.", level=after), ""

    def _count(self, table: Table) -> None:
        if len(table.people) < 2:
            return
        lines = [each for each in self._device.library.summaries() if each.record_id == table.game.tags["Id"]]
        # A game's stamp is ahead of the time if the date was ever wrong.
        ended = min([time.time(), *(each.updated / 1000 for each in lines if each.id == table.id)])
        is_latest = bool(lines) and lines[0].id == table.id
        count_game(self._device.store, table, self._evening(ended)[0], is_latest)

    async def _count_earlier_games(self) -> None:
        """Those of a release that kept no tally."""
        library, counted = self._device.library, counted_games(self._device.store)
        for each in library.summaries(FINISHED):
            if not each.outcome and each.record_id not in counted:
                await asyncio.sleep(BREATH_SECONDS)
                with suppress(RecordError):
                    self._count(library.read(each.id))
        if self.view.tally and (tally := self._tally(self._play.table)) != self.view.tally:
            self.view = self.view._replace(tally=tally)
            self._play.on_change()

    def _tally(self, table: Table) -> Sequence[TallyRow]:
        if len(table.people) < 2 or HERE not in table.players:
            return ()
        evening, is_late = self._evening(time.time())
        tally, rows = tally_for(self._device.store, table, evening), []

        def row(label: str, wins: Iterable[int]) -> TallyRow:
            pairs, style = zip(table.people, wins, strict=True), table.game.kind.board.seat_style
            return TallyRow(label, [Wins(table.names[seat], style(seat), count) for seat, count in pairs])

        if tally.games_this_evening:
            # Translators: The games that each person has won follow.
            label = _("Wins tonight") if is_late else _("Wins today")
            rows.append(row(label, (each.this_evening for each in tally.scores)))
        if tally.games > tally.games_this_evening:
            # Translators: The wins in all the games that these people have ever played together follow.
            rows.append(row(_("Wins ever"), (each.ever for each in tally.scores)))
        return rows

    def _evening(self, moment: float) -> tuple[int, bool]:
        """The number of a moment's day where the player is, and whether its evening had begun."""
        day, hour = divmod(int(moment / 60 + self._platform.zone()) // 60 - DAY_BEGINS_HOUR, 24)
        return day, hour >= EVENING_BEGINS_HOUR - DAY_BEGINS_HOUR


def _as_score(scores: Sequence[int]) -> str:
    # Translators: Two scores, as on a scoreboard.
    return reduce(lambda first, other: _("{score}–{other}", score=first, other=other), [*map(str, scores)] or [""])


def _outcome(table: Table, standing: Match | None) -> str:
    result = table.game.result
    if result is None or table.players.count(HERE) != 1:
        return ENDED
    seat, winners = table.players.index(HERE), result.winners
    if standing and standing.is_over and not table.game.forfeit:
        own, other = standing.totals[seat % 2], standing.totals[1 - seat % 2]
        return WON if own > other else LOST if own < other else DRAWN
    return LOST if seat not in winners else DRAWN if len(winners) > len(table.game.state.team(seat)) else WON


def _may_keep_deal(table: Table) -> bool:
    is_dealt = any(option.chance and option.tag in table.game.tags for option in table.game.kind.options)
    return is_dealt and not table.follows_level
