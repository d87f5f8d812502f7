"""How a study's moves, comments and variations are written. docs/records.md describes the format."""

import re
from collections.abc import Iterable
from enum import Enum

from diarygames.core import Move, RecordError
from diarygames.i18n import _
from diarygames.records.game import MOVES_PER_LINE
from diarygames.records.limits import MAX_DEPTH, TOO_DEEP
from diarygames.records.tags import is_control

_DEEPEST_INDENT = 4


class Bracket(Enum):
    """These stand round a variation."""

    OPEN = "("
    CLOSE = ")"


Token = Move | str | Bracket
"""A text is a comment."""


def write(tags: str, tokens: Iterable[Token]) -> str:
    """A variation begins a line, and so does what follows it. Raises RecordError if they are nested too deeply."""
    parts: list[str] = []
    depth = in_line = 0
    last: Token | None = None
    for token in tokens:
        depth += (token is Bracket.OPEN) - (token is Bracket.CLOSE)
        if depth > MAX_DEPTH:
            raise RecordError(_(TOO_DEEP))
        is_move = isinstance(token, Move)
        if token is Bracket.CLOSE or last is Bracket.OPEN:
            gap = ""
        elif last in (None, Bracket.CLOSE) or token is Bracket.OPEN or (is_move and in_line == MOVES_PER_LINE):
            gap, in_line = "\n" + "  " * min(depth, _DEEPEST_INDENT), 0
        else:
            gap = " "
        parts += [gap, token.value if isinstance(token, Bracket) else str(token) if is_move else braced(str(token))]
        in_line, last = in_line + is_move, token
    return f"{tags}{''.join(parts)}\n" if parts else tags


def clean_comment(comment: str) -> str:
    """A comment without the space round its lines, which mail and editors change."""
    return "\n".join(line.strip() for line in comment.strip().split("\n"))


def joined_comments(comments: Iterable[str]) -> str:
    r"""Comments that were written on one move without knowing of each other, as one text that says nothing twice.

    >>> joined_comments(["Rash.", "Bold.\nToo bold?", "Bold."])
    'Bold.\nToo bold?\nRash.'
    """
    lines = [f"\n{comment}\n" for comment in sorted(set(comments))]
    return "\n".join(own[1:-1] for own in lines if sum(own in other for other in lines) == 1)


def braced(comment: str) -> str:
    r"""A comment as it is written. What a reader would take for something else is escaped, as in a tag.

    >>> print(braced("a {set}\n> b"))
    {a \u007bset\u007d
    \u003e b}
    """
    text = re.sub(r"[{}]|\\(?=u[0-9a-fA-F]{4})|(?<=\n)>", lambda found: _escaped(found[0]), comment)
    if not text.isprintable():
        text = "".join(_escaped(letter) if is_control(letter) and letter not in "\n\t" else letter for letter in text)
    return f"{{{text}}}"


def unbraced(written: str) -> str:
    """The comment that the text between two braces stands for. The `>` of a quoted mail is no part of it."""
    text = re.sub(r"\n[ \t]*>[ \t>]*", "\n", written)
    return clean_comment(re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text))


def _escaped(letter: str) -> str:
    return f"\\u{ord(letter):04x}"
