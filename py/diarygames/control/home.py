"""Home: go on with a game, or choose one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from diarygames.control.controller import Controller
from diarygames.control.device import Device
from diarygames.control.rows import GameRow, game_row
from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.play.table import Table
from diarygames.players.player import DISTANT, HERE
from diarygames.storage import saved
from diarygames.storage.progress import lessons_done
from diarygames.storage.saved import Summary
from diarygames.storage.settings import STORAGE_ADVISED, knows

LISTED = 3


class Card(NamedTuple):
    play_label: str
    lessons_label: str
    leads_to_play: bool
    leads_to_lessons: bool


class HomeView(NamedTuple):
    awaiting: Sequence[GameRow]
    more_await: bool
    going: Sequence[GameRow]
    more_going: bool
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
        settings, summaries = self.device.settings, self.device.library.summaries()
        waiting = [each for each in summaries if each.stage == saved.WAITING]
        going = [each for each in summaries if each.stage == saved.GOING]
        begun, cards = {each.game for each in waiting + going}, []
        for kind in GAMES:
            is_new = kind.key not in begun and not settings.get(knows(kind))
            lessons = "Lessons" if self.device.progress.ids(lessons_done(kind)) else "Learn in 3 minutes"
            cards.append(Card("Continue" if kind.key in begun else "Play", lessons, not is_new, is_new))
        has_games = any(each.stage != saved.EMPTY for each in summaries)
        advises = self.platform.clears_storage() and not settings.get(STORAGE_ADVISED)
        return HomeView(
            awaiting=list(islice(self._rows(waiting), LISTED)),
            more_await=len(waiting) > LISTED,
            going=list(islice(self._rows(going), LISTED)),
            more_going=len(going) > LISTED,
            cards=cards,
            advises_export=advises and has_games and not self.platform.is_installed(),
            advises_import=advises and not has_games and self.platform.is_installed(),
        )

    def export(self) -> None:
        self.device.export()
        self.take_advice()

    def take_advice(self) -> None:
        self.device.settings.set(STORAGE_ADVISED, True)

    def invite(self, fields: Mapping[str, str]) -> None:
        names = {tag: name for tag in ("Player1", "Player2") if (name := fields[tag].strip())}
        self.device.begin(Table.start(fields["game"], names, (HERE, DISTANT)))

    def _rows(self, summaries: Iterable[Summary]) -> Iterator[GameRow]:
        for summary in summaries:
            with suppress(RecordError):
                yield game_row(self.device, self.device.library.read(summary.id))
