"""Home: for a newcomer, what the games are; for anybody else, what there is to do today."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.learn.today import Today, todays_puzzle
from diarygames.control.library.rows import GameRow, game_row
from diarygames.control.play.starting import address_at_my_level
from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.play.player import DISTANT, HERE
from diarygames.play.table import Table
from diarygames.storage import saved
from diarygames.storage.saved import Summary
from diarygames.storage.settings import STORAGE_ADVISED, knows

LISTED = 2


class Card(NamedTuple):
    play_address: str
    play_note: str
    leads_to_play: bool
    today: Today


class HomeView(NamedTuple):
    is_returning: bool
    heading: str
    games: Sequence[GameRow]
    """The unfinished ones, those in which a friend waits first."""
    is_awaited: bool
    games_label: str
    cards: Sequence[Card]
    """One for each game of the catalog."""
    advises_export: bool
    advises_import: bool


class HomeController(Controller):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        device.ask_to_keep_games()

    @property
    def view(self) -> HomeView:
        device = self.device
        played = device.library.summaries(*saved.PLAYED)
        waiting, going = device.library.summaries(saved.WAITING), device.library.summaries(saved.GOING)
        rows, unfinished = [*islice(self._rows(waiting + going), LISTED)], len(waiting + going)
        is_returning = bool(played or device.progress.exists or device.results.exists)
        known = (kind.key for kind in GAMES if device.settings.get(knows(kind)))
        main = None if rows else next(chain((each.game for each in played), known), GAMES[0].key)
        advises = self.platform.clears_storage() and not device.settings.get(STORAGE_ADVISED)
        return HomeView(
            is_returning=is_returning,
            heading="Waiting for you" if waiting else "Go on with a game",
            games=rows,
            is_awaited=bool(waiting),
            games_label=f"My games · {unfinished} unfinished" if unfinished > len(rows) else "My games",
            cards=[self._card(kind, is_main=is_returning and kind.key == main) for kind in GAMES],
            advises_export=advises and bool(played) and not self.platform.is_installed(),
            advises_import=advises and not played and self.platform.is_installed(),
        )

    def export(self) -> None:
        self.device.export()
        self.take_advice()

    def take_advice(self) -> None:
        self.device.settings.set(STORAGE_ADVISED, True)

    def invite(self, fields: Mapping[str, str]) -> None:
        names = {tag: name for tag in ("Player1", "Player2") if (name := fields[tag].strip())}
        self.device.begin(Table.start(fields["game"], names, (HERE, DISTANT)))

    def _card(self, kind: GameType, is_main: bool) -> Card:
        rating = self.device.results.rating(kind)
        return Card(
            play_address=address_at_my_level(self.device, kind),
            play_note=f"at my level, {rating.level}",
            leads_to_play=is_main,
            today=todays_puzzle(self.device, kind),
        )

    def _rows(self, summaries: Iterable[Summary]) -> Iterator[GameRow]:
        for summary in summaries:
            with suppress(RecordError):
                yield game_row(self.device, self.device.library.read(summary.id))
