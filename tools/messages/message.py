"""A message as it is found in the sources, and what a message's text may hold."""

import re
from typing import NamedTuple

POINT = r"(?<![A-Za-z0-9])[a-l][0-9]{1,2}(?![A-Za-z0-9])"
POINT_OR_MOVE = rf"{POINT}(?:-{POINT})?"
COMMENT_TAG = "Translators:"

Key = tuple[str, str]
"""A message's context, which is usually empty, and its English."""


class Found(NamedTuple):
    text: str
    file: str
    line: int = 0
    context: str = ""
    plural: str = ""
    comment: str = ""

    @property
    def key(self) -> Key:
        return self.context, self.text


def has_words(text: str) -> bool:
    """A number, a move, a key's letter or the app's name is the same in every language."""
    return text != "Diary Games" and bool(re.search(r"[^\W\d_]{2}", text))
