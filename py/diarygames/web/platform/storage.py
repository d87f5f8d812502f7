"""The browser's storage, as a `Store`."""

import json
from collections.abc import Callable, Sequence
from functools import cache

from pyodide.ffi import JsException
from pyscript import window

from diarygames.storage.store import StoreError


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


@cache
def ask_to_be_kept() -> None:
    """Nothing relies on the answer."""
    manager = getattr(window.navigator, "storage", None)
    if hasattr(manager, "persist") and manager:
        manager.persist().catch(window.Boolean)
