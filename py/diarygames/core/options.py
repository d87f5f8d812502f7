"""A game's rule tags: what each may hold, and what it means when it is left out."""

import re
from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from diarygames.core.errors import RecordError
from diarygames.core.words import as_seen, quoted
from diarygames.i18n import join_choices

YES_OR_NO = {"no": "No", "yes": "Yes"}


def without_tag_names(error: RecordError) -> str:
    """An error as the app shows it to a player who filled in a form, and so never saw a record's tags.

    >>> without_tag_names(RecordError("StartPosition: HeadStart must be below the target of 5, not 9."))
    'The head start must be below the target of 5, not 9.'
    """
    return re.sub(
        r"^([A-Z][a-z]+)([A-Z][a-z]+)\b",
        lambda tag: f"The {tag[1].lower()} {tag[2].lower()}",
        str(error).removeprefix("StartPosition: "),
    )


class Option(NamedTuple):
    """One rule tag. Its values are `choices`, or whole `numbers`, or whatever `parser` accepts."""

    tag: str
    label: str
    help: str = ""
    default: str | Callable[[Mapping[str, str]], str] = ""
    """The value when the tag is left out ("" for none), or how it follows from the options before it."""
    choices: Mapping[str, str] | None = None
    """Each value, with its name on the new-game form."""
    numbers: range | None = None
    parser: Callable[[str], str] | None = None
    chance: Callable[[Random], str] | None = None
    """Draws the value for a new game. A record must give such a tag."""

    def default_in(self, tags: Mapping[str, str]) -> str:
        return self.default if isinstance(self.default, str) else self.default(tags)

    def read(self, value: str) -> str:
        """The value in its clean form. Raises RecordError, naming the tag and what it may hold."""
        text = as_seen(value).strip().lower()
        if self.parser:
            return self.parser(text)
        if self.numbers:
            if text in ("", "none") and self.default == "":
                return ""
            if text.isascii() and text.isdigit() and len(text) < 10 and int(text) in self.numbers:
                return str(int(text))
            allowed = f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"
        elif text in (self.choices or ()):
            return text
        else:
            allowed = join_choices(self.choices or ())
        raise RecordError(f"{self.tag} must be {allowed}, not {quoted(value)}.")

    def fits(self, value: str) -> bool:
        """Whether the value is valid for this tag, and not empty."""
        try:
            return bool(self.read(value))
        except RecordError:
            return False
