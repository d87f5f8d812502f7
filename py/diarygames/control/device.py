"""What every controller is given: all that this device keeps, and the page that it runs in."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from diarygames.control.platform import Platform
from diarygames.play.aids import Aids, aids_for
from diarygames.play.table import Table
from diarygames.players.player import DISTANT
from diarygames.storage.library import EXPORT_NAME, Library
from diarygames.storage.progress import HINTS_ALLOWED, Progress
from diarygames.storage.settings import COACH, PENCIL, Settings
from diarygames.storage.store import Store

PLACES_KEPT = 8

Place = TypeVar("Place")


def address_of(table: Table) -> str:
    return f"#/games/{table.id}"


class Device:
    def __init__(self, store: Store, platform: Platform) -> None:
        self.platform = platform
        self.library, self.settings, self.progress = Library(store), Settings(store), Progress(store)
        self._remark = ""
        self._places: dict[Hashable, Any] = {}

    def aids(self, table: Table) -> Aids:
        hints_allowed = DISTANT in table.players and table.id in self.progress.ids(HINTS_ALLOWED)
        return aids_for(table, self.settings.get(PENCIL), self.settings.get(COACH), hints_allowed)

    def save(self, table: Table) -> Table:
        """Store a table, as `Library.save` does."""
        if table.game.moves:
            self.platform.keep_storage()
        return self.library.save(table)

    def begin(self, table: Table, replace: bool = False) -> None:
        """Store a new table, and go to it."""
        self.go(address_of(self.save(table)), replace)

    def go(self, address: str, replace: bool = False, remark: str = "") -> None:
        """Go to a screen, with something for it to tell the player."""
        self._remark = remark
        self.platform.go(address, replace)

    def take_remark(self) -> str:
        remark, self._remark = self._remark, ""
        return remark

    def recall(self, subject: Hashable, start: Callable[[], Place]) -> Place:
        """Where the player was in something that they left a short while ago, or else a new start."""
        place: Place = self._places.pop(subject) if subject in self._places else start()
        self._places = dict([*self._places.items(), (subject, place)][-PLACES_KEPT:])
        return place

    def export(self) -> None:
        self.platform.download(EXPORT_NAME, self.library.export())
