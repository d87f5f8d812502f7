"""A view that an address names. One object serves every visit, each with a new controller."""

from typing import Any

from pyscript import document

from diarygames.control.base.controller import Controller
from diarygames.web.page.dom import Element, by_id, clone
from diarygames.web.screens.view import C, View


class Screen(View[C]):
    def __init__(self, name: str) -> None:
        """`name` is the id of a <template>, or of a section that can be read before Python has started.

        The section gives the page's title in `data-title`, or binds it as `page-title`.
        """
        markup = by_id(name)
        self._is_static = markup.tagName != "TEMPLATE"
        super().__init__(markup if self._is_static else clone(markup), {"page-title": _set_title})

    def open(self, controller: C) -> None:
        for section in document.querySelectorAll(".screen"):
            section.hidden = True
        self.root.hidden = False
        if not self._is_static:
            document.querySelector("main").prepend(self.root)
        _set_title(self.root, self.root.getAttribute("data-title"))
        super().open(controller)

    def close(self) -> None:
        super().close()
        if not self._is_static:
            self.root.remove()

    def interrupt(self) -> None:
        """A second finger has touched the page."""


def _set_title(root: Element, title: str) -> None:
    document.title = f"{title} · Diary Games" if title else "Diary Games"


Visit = tuple[type[Screen[Any]], str, Controller]
"""A screen's class, the id of its markup, and its controller for this visit."""
