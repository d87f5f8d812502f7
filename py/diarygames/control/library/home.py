"""Home: for a newcomer, what the games are; for anybody else, what there is to do today."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.learn.today import Today, todays_puzzle
from diarygames.control.library.rows import GameRow, game_row
from diarygames.control.play import starting
from diarygames.control.play.unfinished import to_continue
from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.i18n import _, ngettext
from diarygames.play.player import DISTANT, HERE
from diarygames.play.table import Table
from diarygames.storage.games import saved
from diarygames.storage.games.saved import Summary
from diarygames.storage.player.settings import STORAGE_ADVISED, knows

LISTED = 2


class Link(NamedTuple):
    address: str
    is_main: bool


class Card(NamedTuple):
    is_known: bool
    """Until it is, the card offers the lessons."""
    leads_to_lessons: bool
    next_level: str
    short_game: Link
    full_game: Link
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
        played, unfinished = device.library.summaries(*saved.PLAYED), to_continue(device.library)
        rows = [*islice(self._rows(unfinished), LISTED)]
        is_awaited = bool(unfinished) and unfinished[0].stage == saved.WAITING
        known = (kind.key for kind in GAMES if self._knows(kind))
        main = None if rows else next(chain((each.game for each in played), known), GAMES[0].key)
        counted = ngettext("My games · {count} unfinished", "My games · {count} unfinished", len(unfinished))
        advises = self.platform.clears_storage() and not device.settings.get(STORAGE_ADVISED)
        return HomeView(
            is_returning=bool(played or device.progress.exists or device.results.exists),
            heading=_("Waiting for you") if is_awaited else _("Go on with a game"),
            games=rows,
            is_awaited=is_awaited,
            games_label=counted if len(unfinished) > len(rows) else _("My games"),
            cards=[self._card(kind, is_main=kind.key == main) for kind in GAMES],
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
        device, is_known = self.device, self._knows(kind)
        leads_to_play, prefers_full = is_main and is_known, starting.prefers_full_game(device, kind)
        return Card(
            is_known=is_known,
            leads_to_lessons=is_main and not is_known,
            # Translators: The level of the computer in the player's next game.
            next_level=_("Level {level} next", level=device.next_level(kind)),
            short_game=Link(starting.address_of_short_game(device, kind), leads_to_play and not prefers_full),
            full_game=Link(starting.address_of_full_game(device, kind), leads_to_play and prefers_full),
            today=todays_puzzle(device, kind),
        )

    def _knows(self, kind: GameType) -> bool:
        """The lessons were finished or declined, or a game was finished, perhaps before the setting existed."""
        return self.device.settings.get(knows(kind)) or bool(self.device.results.log(kind))

    def _rows(self, summaries: Iterable[Summary]) -> Iterator[GameRow]:
        for summary in summaries:
            with suppress(RecordError):
                yield game_row(self.device, self.device.library.read(summary.id))
