"""Putting text on the page. It only ever goes in as text, and nothing is read back.

A browser's translation replaces text nodes with its own, so none is kept: an element's contents are replaced whole.
"""

import re
from collections.abc import Callable

from pyscript import document

from diarygames.web.page.dom import Element

# What `words.isolated` marks; what `words.quoted` quotes, and a place or a move; a `words.symbol`; `words.unseen`.
_MARKED = re.compile(
    r'\u2068([^\u2069]*)\u2069|("[^"]*"|\b[a-l][0-9]{1,2}(?:-[a-l][0-9]{1,2})?\b)|\u2061(.)|\u2062([^\u2063]*)\u2063'
)


def _copier(tag: str, attribute: str, value: str) -> Callable[[], Element]:
    """Copying an element takes fewer calls to the browser than making one."""
    blank = document.createElement(tag)
    blank.setAttribute(attribute, value)
    copy: Callable[[], Element] = blank.cloneNode
    return copy


_new_verbatim = _copier("bdi", "translate", "no")
_new_symbol = _copier("span", "aria-hidden", "true")
_new_unseen = _copier("span", "class", "unseen")


def write(element: Element, text: str) -> None:
    """Names, users' other text and moves each get an element that is not translated and reorders nothing."""
    parts, at = [], 0
    for found in _MARKED.finditer(text):
        parts += [text[at : found.start()], _element_for(*found.groups())]
        at = found.end()
    if parts:
        element.replaceChildren(*filter(None, parts), text[at:])
    else:
        element.textContent = text


def _element_for(name: str | None, verbatim: str | None, symbol: str | None, unseen: str | None) -> Element:
    if symbol:
        element = _new_symbol()
        element.setAttribute("data-symbol", symbol)
    elif unseen is not None:
        element = _new_unseen()
        write(element, unseen)
    else:
        element = _new_verbatim()
        element.textContent = verbatim or name
        if name:
            element.className = "name"
    return element
