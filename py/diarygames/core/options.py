"""A game's rule tags: what each may hold, and what it means when it is left out."""

import re
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import NamedTuple

from diarygames.core.errors import RecordError
from diarygames.core.words import as_seen, quoted
from diarygames.i18n import N_, _, join_choices

YES_OR_NO = {"no": N_("No"), "yes": N_("Yes")}
_TAGS_IN_WORDS = {
    # Translators: Replaces a tag's name where an error begins "{tag} must be ...".
    "HeadStart": N_("The head start"),
    # Translators: Replaces a tag's name where an error begins "{tag} must be ...".
    "StartPosition": N_("The start position"),
    # Translators: Replaces a tag's name where an error begins "{tag} must be ...".
    "TimeControl": N_("The time control"),
}


def without_tag_names(error: RecordError) -> str:
    """An error as the app shows it to a player who filled in a form, and so never saw a record's tags.

    >>> without_tag_names(RecordError(_("StartPosition: HeadStart must be below the target of 5, not 9.")))
    'The head start must be below the target of 5, not 9.'
    """
    text = str(error).removeprefix("StartPosition: ")
    return re.sub("|".join(_TAGS_IN_WORDS), lambda tag: _(_TAGS_IN_WORDS[tag[0]]), text, count=1)


def not_a_choice(tag: str, choices: Iterable[str], value: str) -> RecordError:
    return RecordError(
        # Translators: {tag} is the name of a tag in a record, such as Mode. {choices} is a list: "duel, teams or four".
        _("{tag} must be {choices}, not {value}.", tag=tag, choices=join_choices(choices), value=quoted(value))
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
            raise RecordError(
                # Translators: {tag} is the name of a tag in a record, such as Size.
                _(
                    "{tag} must be a whole number from {least} to {most}, not {value}.",
                    tag=self.tag,
                    least=self.numbers[0],
                    most=self.numbers[-1],
                    value=quoted(value),
                )
            )
        if text not in (self.choices or ()):
            raise not_a_choice(self.tag, self.choices or (), value)
        return text

    def fits(self, value: str) -> bool:
        """Whether the value is valid for this tag, and not empty."""
        try:
            return bool(self.read(value))
        except RecordError:
            return False
