"""The address and the dialogs, and what Back does to them.

An open dialog has an entry of its own in the history, so that Back closes it and stays on the screen. A dialog that is
closed some other way leaves its entry behind, to be reused or skipped: going back to remove it would take a moment,
and undo whatever the player did in that moment.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pyscript import document, window

from diarygames.web.page.dom import Event, by_id, listen

_DIALOG = "dialog"
_INNER = "inner"
"""Marks an entry that was reached from another screen of ours."""
_OUTER = "outer"
"""Marks any other, so that one with no mark is new."""
_is_return = False
_dialog_address: str | None = None
"""The address of the present entry, if it is a dialog's."""


class Route(NamedTuple):
    parts: tuple[str, ...]
    """What stands between the slashes of the address."""
    query: Mapping[str, str]

    @classmethod
    def current(cls) -> "Route":
        path, _, query = window.location.hash.removeprefix("#").partition("?")
        pairs = {key.lower(): value for key, value in window.URLSearchParams.new(query).entries()} if query else {}
        return cls(tuple(part for part in path.split("/") if part), pairs)


def go(address: str, replace: bool = False) -> None:
    """Show the screen at an address. With `replace`, Back will skip the present one."""
    global _is_return
    if address != window.location.hash:
        _add_entry(address, replace)
    _is_return = False
    window.dispatchEvent(window.HashChangeEvent.new("hashchange"))


def advance(address: str) -> None:
    """The present screen has gone on to another address, from which Back returns."""
    _add_entry(address, replace=False)


def _add_entry(address: str, replace: bool) -> None:
    global _dialog_address
    _dialog_address, state = None, window.history.state
    if replace or state == _DIALOG:
        window.history.replaceState(_OUTER if state == _OUTER else _INNER, "", address)
    else:
        window.history.pushState(_INNER, "", address)


def is_return() -> bool:
    """The present screen was reached by Back or Forward."""
    return _is_return


def rename(address: str) -> None:
    """Give the present screen another address."""
    window.history.replaceState(window.history.state, "", address)


def back(otherwise: str) -> None:
    if window.history.state == _INNER:
        window.history.back()
    else:
        go(otherwise)


def open_dialog(name: str) -> None:
    global _dialog_address
    if by_id(name).open:
        return
    close_dialogs()
    # An entry that was left behind serves again, unless the screen has been renamed since.
    if _dialog_address != window.location.hash:
        window.history.pushState(_DIALOG, "")
    _dialog_address = window.location.hash
    by_id(name).showModal()


def close_dialogs() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()


def _on_history(event: Event) -> None:
    global _dialog_address, _is_return
    _is_return = bool(window.history.state)
    if not _is_return:
        window.history.replaceState(_OUTER, "")
    left_dialog_entry = _dialog_address == window.location.hash and window.history.state != _DIALOG
    if left_dialog_entry and not document.querySelector("dialog[open]"):
        window.history.back()
    close_dialogs()
    _dialog_address = window.location.hash if window.history.state == _DIALOG else None


def bind() -> None:
    listen(window, "popstate", _on_history)
    _on_history(None)  # The page may have been reloaded on a dialog's entry.
