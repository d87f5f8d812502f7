"""Putting text on the page. It only ever goes in as text, and nothing is read back.

A browser's translation replaces text nodes with its own, so none is kept: an element's contents are replaced whole.
"""

import re

from pyscript import document

from diarygames.web.platform.dom import Element

# What `words.isolated` marks; what `words.quoted` quotes, and a place or a move; a `words.symbol`; `words.unseen`.
_MARKED = re.compile(
    r'\u2068([^\u2069]*)\u2069|("[^"]*"|\b[a-l][0-9]{1,2}(?:-[a-l][0-9]{1,2})?\b)|\u2061(.)|\u2062([^\u2063]*)\u2063'
)

_blank = document.createElement("bdi")
_blank.translate = False
_new_verbatim, _new_element = _blank.cloneNode, document.createElement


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
        element = _new_element("span")
        element.setAttribute("data-symbol", symbol)
        element.setAttribute("aria-hidden", "true")
    elif unseen is not None:
        element = _new_element("span")
        element.className = "unseen"
        write(element, unseen)
    else:
        element = _new_verbatim()
        element.textContent = verbatim or name
        if name:
            element.className = "name"
    return element
