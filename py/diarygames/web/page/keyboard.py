"""Shortcuts, and where the focus is."""

from pyscript import document

from diarygames.control.base.keys import key_name
from diarygames.web.page.dom import Event, is_shown

_SCREEN = ".screen:not([hidden])"


def key_of(event: Event) -> str:
    """Autofill sends events that have no key."""
    return key_name(getattr(event, "key", ""), getattr(event, "code", ""))


def press_shortcut(event: Event, letters: bool) -> None:
    """A key presses the control whose `data-key` it is: on this screen, or else in the list of shortcuts."""
    key = key_of(event)
    if event.target.closest("input, textarea, select, dialog") or event.ctrlKey or event.metaKey or event.altKey:
        return
    if len(key) == 1 and not letters:
        return
    for control in document.querySelectorAll(f"{_SCREEN} [data-key]:not(:disabled), #keys [data-key]"):
        if control.dataset.key == key and not control.closest("[hidden]"):
            event.preventDefault()
            control.click()
            return


def focus_heading() -> None:
    """So that a screen reader says where the player is."""
    heading = document.querySelector(f"{_SCREEN} h1")
    heading.tabIndex = -1
    heading.focus()


def keep_focus() -> None:
    """A button that hides or disables itself would drop the focus at the top of the page."""
    focused = document.activeElement
    if not focused or focused == document.body or not is_shown(focused) or focused.matches(":disabled"):
        if board := document.querySelector("canvas#board"):
            board.focus()
        else:
            focus_heading()
