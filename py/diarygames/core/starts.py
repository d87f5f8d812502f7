"""The two tags that change how any game starts: HeadStart and StartPosition.

A position is parts with semicolons between them, each a name and its value: `size 8; green c4-c6; turn red`. A part
that is named after a rule tag holds that tag's value, so a position needs nothing beside it.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from diarygames.core.errors import RecordError
from diarygames.core.options import Option
from diarygames.core.words import quoted
from diarygames.i18n import N_, _, join_list, number

HEAD_START, START_POSITION = "HeadStart", "StartPosition"
MOST_HEAD_START = 50
LONGEST_POSITION = 4000


def with_starts(options: Sequence[Option], parts: Iterable[str]) -> tuple[Option, ...]:
    """A game's own options and these two, given the names of the other parts of its positions."""
    head_start = Option(
        HEAD_START, N_("Head start"), N_("Points that a side has before the first move."), parser=_head_start
    )
    names = [*(option.tag.lower() for option in (*options, head_start) if not option.chance), *parts]
    return *options, head_start, Option(START_POSITION, N_("Position"), parser=partial(_position, names))


def whole_numbers(text: str) -> list[int]:
    """The whole numbers in a text, or an empty list if the text holds anything else.

    >>> whole_numbers("0, 6"), whole_numbers("-1 6")
    ([0, 6], [])
    """
    words = text.replace(",", " ").split()
    return [*map(int, words)] if all(word.isascii() and word.isdigit() and len(word) < 10 for word in words) else []


def head_start_in(tags: Mapping[str, str]) -> tuple[int, int]:
    first, second = whole_numbers(tags.get(HEAD_START, "")) or (0, 0)
    return first, second


def spaced(points: Sequence[int]) -> str:
    """Each side's points with spaces between them, or "" if nobody has any."""
    return " ".join(map(str, points)) if any(points) else ""


def parts_of(position: str) -> dict[str, str]:
    """The values of a position's parts, by name. Raises RecordError."""
    parts: dict[str, str] = {}
    for name, *words in filter(None, map(str.split, position.lower().split(";"))):
        if name in parts:
            raise RecordError(_("{tag} has {part} twice.", tag=START_POSITION, part=quoted(name)))
        parts[name] = " ".join(words)
    return parts


def as_position(**parts: object) -> str:
    """The parts that have a value, as one line."""
    return "; ".join(f"{name} {value}" for name, value in parts.items() if value)


def _head_start(text: str) -> str:
    points = [0, 0] if text in ("", "none") else whole_numbers(text)
    if len(points) != 2 or max(points) > MOST_HEAD_START:
        raise RecordError(
            _(
                "{tag} must be two whole numbers from 0 to {most}, such as 0 6, not {value}.",
                tag=HEAD_START,
                most=MOST_HEAD_START,
                value=quoted(text),
            )
        )
    return spaced(points)


def _position(names: Sequence[str], text: str) -> str:
    """Only the names are checked here. What the values may be depends on the other tags."""
    if len(text) > LONGEST_POSITION:
        raise RecordError(
            _("{tag} may have at most {most} characters.", tag=START_POSITION, most=number(LONGEST_POSITION))
        )
    parts = {} if text == "none" else parts_of(text)
    for name in parts:
        if name not in names:
            raise RecordError(
                _(
                    "{tag} has no part called {part}. Its parts are {parts}.",
                    tag=START_POSITION,
                    part=quoted(name),
                    parts=join_list(names),
                )
            )
    return "; ".join(f"{name} {value}" for name, value in parts.items())
