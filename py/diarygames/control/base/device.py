"""What every controller is given: all that this device keeps, and the page that it runs in."""

from collections.abc import Callable, Hashable
from typing import Any

from diarygames.control.base.platform import Platform
from diarygames.games.game_type import GameType
from diarygames.play.aids import Aids, aids_for
from diarygames.play.player import DISTANT
from diarygames.play.table import Table
from diarygames.storage.backend import Backend
from diarygames.storage.export import FILE_NAME, write_export
from diarygames.storage.games import saved
from diarygames.storage.games.library import Library
from diarygames.storage.games.reviews import REVIEWS
from diarygames.storage.player.progress import HINTS_ALLOWED, PROGRESS, Progress
from diarygames.storage.player.results import Results
from diarygames.storage.player.settings import COACH, PENCIL, Settings
from diarygames.storage.store import Store

PLACES_KEPT = 20


def address_of(table: Table) -> str:
    return f"#/games/{table.id}"


class Device:
    def __init__(self, backend: Backend, platform: Platform) -> None:
        self.platform, self.store = platform, Store(backend, disposable=[REVIEWS])
        self.library, self.settings, self.progress = Library(self.store), Settings(self.store), Progress(self.store)
        self.results = Results(self.store)
        self.on_heard: Callable[[], None] = lambda: None
        """Called when another tab has stored something."""
        self.store.on_heard = self._hear
        self._remark = ""
        self._places: dict[Hashable, Any] = {}

    def catch_up(self) -> None:
        """Finish what an earlier release, or a tab that was closed at the wrong moment, has left undone."""
        self.library.separate_all()
        self.results.catch_up(self.library)
        self.store.get(PROGRESS)  # If it is damaged, the player hears of that now.

    def _hear(self) -> None:
        self.library.separate_all()
        self.on_heard()

    def aids(self, table: Table) -> Aids:
        hints_allowed = DISTANT in table.players and table.id in self.progress.ids(HINTS_ALLOWED)
        return aids_for(table, self.settings.get(PENCIL), self.settings.get(COACH), hints_allowed)

    def ask_to_keep_games(self) -> None:
        """The browser may answer with a prompt, so this is for screens on which no move is made."""
        if self.library.summaries(*saved.PLAYED):
            self.platform.keep_storage()

    def next_level(self, kind: GameType) -> int:
        return self.results.next_level(kind)

    def at_my_level(self, table: Table) -> Table:
        """A new table, with the player's present level in each seat that asks for it."""
        return table.at_level(self.next_level(table.game.kind)) if table.follows_level else table

    def begin(self, table: Table, replace: bool = False) -> None:
        """Store a new table, and go to it."""
        self.go(address_of(self.library.save(self.at_my_level(table))), replace)

    def go(self, address: str, replace: bool = False, remark: str = "") -> None:
        """Go to a screen, with something for it to tell the player."""
        self._remark = remark
        self.platform.go(address, replace)

    def take_remark(self) -> str:
        remark, self._remark = self._remark, ""
        return remark

    def keep_place(self, subject: Hashable, place: object) -> None:
        """Note where the player is in something, for as long as the page lasts and not much else is noted."""
        self._places.pop(subject, None)
        self._places = dict([*self._places.items(), (subject, place)][-PLACES_KEPT:])

    def place_in(self, subject: Hashable) -> Any:
        """What was last noted, or None."""
        return self._places.get(subject)

    def place_to_return_to(self, subject: Hashable) -> Any:
        """The same, but only where the player has come by Back or Forward. A link starts afresh."""
        return self.place_in(subject) if self.platform.is_return() else None

    def everything(self) -> str:
        """The export's text. It holds what could not be stored too."""
        return write_export(self.store.everything())

    def export(self) -> None:
        self.platform.download(FILE_NAME, self.everything())
