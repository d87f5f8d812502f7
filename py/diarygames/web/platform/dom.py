"""Finding elements, and filling templates. Text only ever goes in as a text node.

Each object or method that Python gets from the browser costs a proxy, so what every move needs is looked up once.
"""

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


class Text:
    """The text of an element that nothing else writes to. Only a change reaches the page."""

    def __init__(self, element: Element) -> None:
        self._node, self._text = document.createTextNode(""), ""
        element.replaceChildren(self._node)

    def write(self, text: str) -> None:
        if text != self._text:
            self._node.data = self._text = text


_classes: dict[tuple[str, str], bool] = {}


def set_class(element_id: str, name: str, is_on: bool) -> None:
    """Add or remove a class that nothing else changes. Only a change reaches the page."""
    if _classes.get((element_id, name)) != is_on:
        _classes[element_id, name] = is_on
        by_id(element_id).classList.toggle(name, is_on)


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
