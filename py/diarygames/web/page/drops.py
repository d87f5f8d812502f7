"""What is dropped on the page, or pasted into it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pyscript import document

from diarygames.web.page.dom import Element, Event, listen


class Carried(NamedTuple):
    files: list[Element]
    text: str


def carried(data: Any) -> Carried:
    """A drop's or a paste's contents, which can be asked for only during its event."""
    return Carried([*data.files], data.getData("text/plain") or data.getData("text/uri-list"))


def watch(on_drop: Callable[[Carried], None]) -> None:
    """Take whatever comes from outside the page, which the browser would leave the page to show."""
    is_own_drag = False

    def follow(event: Event) -> None:
        nonlocal is_own_drag
        if event.type in ("dragstart", "dragend"):
            is_own_drag = event.type == "dragstart"
        elif not is_own_drag:
            event.preventDefault()
            if event.type == "drop":
                on_drop(carried(event.dataTransfer))

    for name in ("dragstart", "dragend", "dragover", "drop"):
        listen(document, name, follow)
