"""Small things that every part of the page needs of the DOM.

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


class FrameLater:
    """Calls an action in the frame after the next, once for all the requests until then."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._action, self._is_due = action, False
        # Bound in JavaScript, so that the first frame makes no call into Python.
        self._first = next_frame.bind(window, create_proxy(self._run))

    def request(self) -> None:
        if not self._is_due:
            self._is_due = True
            next_frame(self._first)

    def _run(self, now: float) -> None:
        self._is_due = False
        self._action()


def by_id(name: str) -> Element:
    return document.getElementById(name)


def clone(template: Element) -> Element:
    """A copy of a template's element."""
    return document.importNode(template.content.firstElementChild, True)


def is_shown(element: Element) -> bool:
    return bool(element.getClientRects().length)


def listen(target: Element, event: str, handler: Callable[[Event], object], capture: bool = False) -> None:
    """For as long as the page lasts, so call it once for each handler."""
    target.addEventListener(event, create_proxy(handler), capture)


@cache
def media(query: str) -> Any:
    return window.matchMedia(query)


def wants_motion() -> bool:
    return not media("(prefers-reduced-motion: reduce)").matches
