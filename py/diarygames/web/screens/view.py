"""What every screen and dialog is: markup that is bound to a controller's data, and a table of actions.

    <button data-action="undo">          a click calls the action, with the element's `data-value` if it has one
    <form data-submit="invite">          the action gets the form's fields
    <fieldset data-input="option">       the action gets the name and the value of a field that has changed

A name that is not in the table is an error as soon as the view opens.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from pyscript import window

from diarygames.control.base.controller import Controller
from diarygames.web.board.renderer import paint_thumbnail
from diarygames.web.page.binding import Aspects, Bound
from diarygames.web.page.dom import Element, Event, listen
from diarygames.web.platform import navigation

C = TypeVar("C", bound=Controller)
Actions = Mapping[str, Callable[..., object]]

_EVERYWHERE: Actions = {
    "back": navigation.back,
    "dialog": navigation.open_dialog,
    "close": navigation.close_dialogs,
    "paste-link": lambda: None,  # The import dialog does it, for a button on any screen.
    "update": lambda: None,  # The loader does it, so that it works without Python.
}


class View(Generic[C]):
    controller: C
    shown: Any
    """The controller's view, as it was last read."""

    def __init__(self, root: Element, aspects: Aspects | None = None) -> None:
        self.root, self.is_open = root, False
        self._named = set(re.findall(r'data-(?:action|submit|input)="([^"]*)"', root.outerHTML))
        self._bound = Bound(root, aspects={"picture": paint_thumbnail, **(aspects or {})})
        listen(root, "click", self._click)
        listen(root, "submit", self._submit)
        listen(root, "input", self._input)

    def actions(self, controller: C) -> Actions:
        return {}

    def open(self, controller: C) -> None:
        self.controller, self.is_open, controller.on_change = controller, True, self.show
        self._actions = {**_EVERYWHERE, **self.actions(controller)}
        if unknown := self._named - self._actions.keys():
            raise KeyError(f"{type(self).__name__} has no action called {', '.join(sorted(unknown))}.")
        self._read()

    def close(self) -> None:
        self.is_open = False
        self.controller.close()
        self._bound.clear()

    def show(self) -> None:
        if self.is_open:
            self._read()

    def repaint(self) -> None:
        """The pixels of every canvas may be lost, or out of date."""
        self._bound.repeat("picture")

    def find(self, selector: str) -> Element:
        return self.root.querySelector(selector)

    def _read(self) -> None:
        self.shown = self.controller.view
        self._bound.show(self.shown)

    def _act(self, name: str, *arguments: object) -> None:
        self._actions[name](*arguments)
        self.show()

    def _click(self, event: Event) -> None:
        element = event.target.closest("[data-action]")
        if element and not (element.tagName == "A" and (event.ctrlKey or event.metaKey or event.shiftKey)):
            event.preventDefault()
            value = element.getAttribute("data-value")
            self._act(element.getAttribute("data-action"), *([value] if isinstance(value, str) else []))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        self._act(event.target.getAttribute("data-submit"), dict(window.FormData.new(event.target).entries()))

    def _input(self, event: Event) -> None:
        field = event.target
        if holder := field.closest("[data-input]"):
            value = field.checked if field.type == "checkbox" else field.value
            self._act(holder.getAttribute("data-input"), field.name, value)
