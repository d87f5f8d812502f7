"""The browser's storage, the saved games and settings that are kept in it, and the warning when it fails."""

import json
from collections.abc import Callable, Sequence
from functools import cache

from pyodide.ffi import JsException
from pyscript import document, window

from diarygames.play.table import Table
from diarygames.storage.library import Library
from diarygames.storage.settings import Settings
from diarygames.storage.store import StoreError
from diarygames.web.platform.dom import Event, by_id, listen, write

EXPORT_NAME = "diary-games.txt"


class LocalStorage:
    """Where storage is blocked even naming it throws, and where it is switched off it is null."""

    def get(self, key: str) -> str | None:
        try:
            value = _item_getter()(key)
        except (JsException, AttributeError):
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            window.localStorage.setItem(key, value)
        except (JsException, AttributeError) as error:
            cause = "full" if "Quota" in str(error) else "blocked"
            raise StoreError(f"This browser’s storage is {cause}.") from None

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            window.localStorage.removeItem(key)

    def names(self) -> Sequence[str]:
        try:
            return list(json.loads(window.JSON.stringify(window.Object.keys(window.localStorage))))
        except JsException:
            return []

    def get_all(self, keys: Sequence[str]) -> dict[str, str]:
        # The values cross from JavaScript as one text: a call for each would take several times as long.
        wanted = window.JSON.parse(json.dumps(keys))
        return dict(json.loads(window.JSON.stringify(window.localStorage, wanted))) if keys else {}


@cache
def _item_getter() -> Callable[[str], object]:
    """Every move reads storage several times, and looking the method up takes longer than calling it."""
    getter: Callable[[str], object] = window.localStorage.getItem
    return getter


store = LocalStorage()
library = Library(store)
settings = Settings(store)
# These listeners come before those of the screens. A page that was kept for Back has heard of no change.
listen(window, "storage", lambda event: library.forget(event.key or None))
listen(window, "pageshow", lambda event: library.forget())


def save(table: Table) -> Table:
    """Store a table as `Library.save` does, and warn the player if that fails."""
    table = library.save(table)
    show_trouble()
    if table.game.moves:
        _ask_to_be_kept()
    return table


def show_trouble() -> None:
    if library.trouble:
        _watch_trouble()
        write(by_id("unsaved-cause"), library.trouble)
    by_id("unsaved").hidden = not library.trouble


def export_all(event: Event = None) -> None:
    download_text(EXPORT_NAME, library.export())


def download_text(name: str, text: str) -> None:
    options = window.JSON.parse('{"type": "text/plain;charset=utf-8"}')
    download(name, window.URL.createObjectURL(window.Blob.new(window.Array.of(text), options)))


def download(name: str, address: str) -> None:
    link = document.createElement("a")
    link.href, link.download = address, name
    link.click()


@cache
def _watch_trouble() -> None:
    """Besides each move, try again whenever room may have been made, and before the page goes."""

    def retry(event: Event) -> None:
        library.retry()
        show_trouble()

    def hold_back(event: Event) -> None:
        retry(event)
        if library.would_lose_moves():
            event.preventDefault()

    listen(window, "beforeunload", hold_back)
    for event in ("storage", "hashchange", "focus", "pagehide"):
        listen(window, event, retry)
    listen(document, "visibilitychange", retry)
    listen(by_id("unsaved-export"), "click", export_all)


@cache
def _ask_to_be_kept() -> None:
    """Ask the browser not to clear our storage when it runs short. Nothing relies on the answer."""
    manager = getattr(window.navigator, "storage", None)
    if hasattr(manager, "persist") and manager:
        manager.persist().catch(window.Boolean)
