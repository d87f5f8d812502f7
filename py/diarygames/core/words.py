"""Marking a player's own text, and other parts of a sentence, for the page."""

import re

# Joiners, direction marks, soft hyphens and variation selectors, which chat apps and keyboards slip into text.
INVISIBLE = (
    "\xad\u034f\u061c\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2061\u2062\u2063\u2064\u2066\u2067\u2068\u2069\ufe0e\ufe0f\ufeff"
)
_SPACES = (0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000)
_AS_SEEN = dict.fromkeys(_SPACES, " ") | dict.fromkeys(map(ord, INVISIBLE), "")


def as_seen(text: str) -> str:
    """A text without what is invisible, and with a plain space for every other kind.

    >>> as_seen("\\u202ac4\\xa0c8\\u202c")
    'c4 c8'
    """
    return text if text.isascii() else text.translate(_AS_SEEN)


def isolated(text: str) -> str:
    """Somebody's own text, marked so that it neither reorders a sentence round it nor is translated with it."""
    return f"\u2068{text}\u2069"


def symbol(sign: str) -> str:
    """A one-character sign that repeats the word after it, so the page shows it and a screen reader skips it."""
    return f"\u2061{sign}"


def unseen(text: str) -> str:
    """Words that the board makes needless for somebody who sees it, so the page keeps them for screen readers."""
    return text and f"\u2062{text}\u2063"


def plain(text: str) -> str:
    """A text as it is read aloud: without the marks of `isolated` and `unseen`, and without any `symbol`.

    >>> plain(f"{isolated('Ann')} made a {symbol('♥')}Red line{unseen(' at a4')}.")
    'Ann made a Red line at a4.'
    """
    return text if text.isascii() else re.sub("\u2061.|[\u2062\u2063\u2068\u2069]", "", text)


def quoted(text: str, limit: int = 40) -> str:
    """Somebody's text, made short and harmless enough for a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return f'"{shown}{"…" if len(text) > limit else ""}"'
