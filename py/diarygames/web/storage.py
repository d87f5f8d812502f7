"""The browser's storage, and the saved games and settings that are kept in it."""

from collections.abc import Iterable

from pyodide.ffi import JsException
from pyscript import window

from diarygames.table.library import Library
from diarygames.table.settings import Settings
from diarygames.table.store import StoreError
from diarygames.table.table import Table
from diarygames.web.dom import by_id, write


class LocalStorage:
    """Where storage is blocked even naming it throws, so every use is guarded."""

    def get(self, key: str) -> str | None:
        try:
            value = window.localStorage.getItem(key)
        except JsException:
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            window.localStorage.setItem(key, value)
        except JsException as error:
            cause = "full" if "Quota" in error.name else "blocked"
            raise StoreError(f"This browser's storage is {cause}.") from None

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            window.localStorage.removeItem(key)

    def names(self) -> Iterable[str]:
        try:
            return list(window.Object.keys(window.localStorage).to_py())
        except JsException:
            return []


store = LocalStorage()
library = Library(store)
settings = Settings(store)


def save(table: Table) -> Table:
    """Store a table as `Library.save` does, and warn the player if that fails."""
    table = library.save(table)
    write(by_id("unsaved-cause"), library.trouble)
    by_id("unsaved").hidden = not library.trouble
    return table
