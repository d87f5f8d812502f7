"""Lists, figures, dates and the word "You"."""

from collections.abc import Callable, Iterable

from diarygames.i18n.language import current
from diarygames.i18n.messages import _


class _You(str):
    pass


def you() -> str:
    """The name of a person who plays alone at this device and has given no name."""
    # Translators: The label of the player's own seat. Sentences about this player are messages of their own.
    return _You(_("You"))


def is_you(name: str) -> bool:
    """Whether a name came from `you`. A sentence about that player is a message of its own: "You win"."""
    return isinstance(name, _You)


def join_list(items: Iterable[object]) -> str:
    """
    >>> join_list(["Red", "Green", "Blue"])
    'Red, Green and Blue'
    """
    # Translators: The end of a list, as in "Red, Green and Blue".
    return _joined(items, lambda first, last: _("{first} and {last}", first=first, last=last))


def join_choices(items: Iterable[object]) -> str:
    """
    >>> join_choices(["Red", "Green", "Blue"])
    'Red, Green or Blue'
    """
    # Translators: The end of a list, as in "Red, Green or Blue".
    return _joined(items, lambda first, last: _("{first} or {last}", first=first, last=last))


def _joined(items: Iterable[object], with_last: Callable[[str, str], str]) -> str:
    words = [item if isinstance(item, str) else str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else ""
    first = words[0]
    for word in words[1:-1]:
        # Translators: Joins the earlier items of a list.
        first = _("{first}, {next}", first=first, next=word)
    return with_last(first, words[-1])


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out.

    >>> sentences("Taken back.", "", "Your move.")
    'Taken back. Your move.'
    """
    return current().sentence_gap.join(filter(None, parts))


def decimal(amount: float, places: int = 1) -> str:
    return f"{amount:.{places}f}".replace(".", current().decimal_sign)


def percent(share: float) -> str:
    return _("{number}%", number=round(100 * share))


def date(year: int | None, month: int, day: int) -> str:
    """A date as a person writes it. The year may be left out.

    >>> date(2027, 1, 4), date(None, 1, 4)
    ('4 Jan 2027', '4 Jan')
    """
    language = current()
    pattern = language.day_pattern if year is None else language.date_pattern
    return pattern.format(year=year, month=language.months[month - 1], day=day)
