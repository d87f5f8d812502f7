"""Putting text on the page. It only ever goes in as text, and nothing is read back.

A browser's translation replaces text nodes with its own, so none is kept: an element's contents are replaced whole.
"""

import re

from pyscript import document

from diarygames.web.platform.dom import Element

# What `words.isolated` marks, what `words.quoted` quotes, and a place or a move.
_VERBATIM = re.compile(r'\u2068([^\u2069]*)\u2069|("[^"]*"|\b[a-l][0-9]{1,2}(?:-[a-l][0-9]{1,2})?\b)')

_blank = document.createElement("bdi")
_blank.translate = False
_new_verbatim = _blank.cloneNode


def write(element: Element, text: str) -> None:
    """Names, users' other text and moves each get an element that is not translated and reorders nothing."""
    parts, at = [], 0
    for found in _VERBATIM.finditer(text):
        verbatim = _new_verbatim()
        verbatim.textContent = found[2] or found[1]
        if found[1]:
            verbatim.className = "name"
        parts += [text[at : found.start()], verbatim]
        at = found.end()
    if parts:
        element.replaceChildren(*filter(None, parts), text[at:])
    else:
        element.textContent = text
