"""Finding elements, and filling templates. Text only ever goes in through `textContent`."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

Element = Any
Event = Any

next_frame = window.requestAnimationFrame


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def clone(template: str, **texts: object) -> Element:
    """A copy of a template's element, with each text in the part whose `data-text` names it."""
    element = by_id(template).content.firstElementChild.cloneNode(True)
    for name, text in texts.items():
        element.querySelector(f'[data-text="{name}"]').textContent = str(text)
    return element


def write(element: Element, text: str) -> None:
    """Change an element's text only if it differs, so that a live region does not repeat itself."""
    if element.textContent != text:
        element.textContent = text


def is_shown(element: Element) -> bool:
    return bool(element.getClientRects().length)


def listen(target: Element, event: str, handler: Callable[[Event], object]) -> None:
    """For the window and other targets that `@when` has no selector for. Call it once for each handler."""
    target.addEventListener(event, create_proxy(handler))


def carried(data: Any) -> tuple[list[Element], str]:
    """The files and the text of a drop or a paste, which can be asked for only during its event."""
    return list(data.files), data.getData("text/plain") or data.getData("text/uri-list")


@cache
def media(query: str) -> Any:
    return window.matchMedia(query)


def wants_motion() -> bool:
    return not media("(prefers-reduced-motion: reduce)").matches


def speak(text: str) -> None:
    """Tell a screen reader something that the page does not show in words."""
    by_id("voice").textContent = text
