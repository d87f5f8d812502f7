"""A record's tags: their names, their clean values, and how they are written."""

import re
from collections.abc import Iterable, Mapping

from diarygames.core import Option, RecordError
from diarygames.core.errors import TagError
from diarygames.core.options import YES_OR_NO
from diarygames.core.starts import START_POSITION
from diarygames.core.words import quoted
from diarygames.games.catalog import game_named
from diarygames.games.game_type import GameType
from diarygames.i18n import _

PLAIN_TAGS = ("Id", "Date", "Player1", "Player2", "Player3", "Player4", "TimeControl")
FORFEIT_TAGS = ("Resigned", "OutOfTime")
"""Each gives the seat, from 1, that loses the game by it."""
ENDING_TAGS = (*FORFEIT_TAGS, "Stopped")
_CHESS_TAGS = ("site", "round")
_GAME = Option("Game", "Game", parser=lambda name: game_named(name).name)
_STOPPED = Option("Stopped", "Stopped", default="no", choices=YES_OR_NO)


def clean_header(kind: GameType, given: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The tags as `dump` writes them: Game, the rule tags that are not at their defaults, then the others.

    Raises RecordError, or TagError where one tag is at fault.
    """
    given = list(given)
    rule_names = {option.tag.lower() for option in kind.options}
    rules = _cleaned(((tag, value) for tag, value in given if tag.lower() in rule_names), kind.options)
    needed = rules.get(START_POSITION) or all(option.tag in rules for option in kind.options if option.chance)
    # With a needed tag missing, the others are still read first: a misspelling among them is the likely cause.
    seats = len(kind.start(rules).seat_names) if needed else 4
    forfeits = [Option(tag, tag, default="nobody", numbers=range(1, seats + 1)) for tag in FORFEIT_TAGS]
    tags = _cleaned(given, (_GAME, *kind.options, *forfeits, _STOPPED))
    if tags.pop("Game", kind.name) != kind.name:
        raise TagError(_("This is a game of {game}, and its Game tag must say so.", game=_(kind.name)), "Game")
    if tags.get("Stopped") == "no":
        del tags["Stopped"]
    if len(endings := [tag for tag in ENDING_TAGS if tag in tags]) > 1:
        message = _(
            "A game cannot be both {one} and {other}. Remove one of the two tags.", one=endings[0], other=endings[1]
        )
        raise TagError(message, endings[1])
    others = {tag: value for tag, value in tags.items() if tag not in rules}
    return {"Game": kind.name, **kind.rule_tags(rules), **others}


def _cleaned(given: Iterable[tuple[str, str]], options: Iterable[Option]) -> dict[str, str]:
    known = {option.tag.lower(): option for option in options}
    spelling = {tag.lower(): tag for tag in (*PLAIN_TAGS, *(option.tag for option in known.values()))}
    tags: dict[str, str] = {}
    for tag, value in given:
        key = tag.lower()
        try:
            if key not in spelling:
                _check_unknown(tag, value, known)
            clean = known[key].read(value) if key in known else value
        except RecordError as error:
            raise TagError(str(error), tag, value) from None
        name = spelling.setdefault(key, tag)
        if tags.setdefault(name, clean) != clean:
            message = _(
                "{tag} is given twice, as {one} and as {other}.", tag=name, one=quoted(tags[name]), other=quoted(clean)
            )
            raise TagError(message, tag, value)
    return tags


def _check_unknown(tag: str, value: str, options: Mapping[str, Option]) -> None:
    """A misspelt rule tag would silently give another game, so it is refused when its value fits the real one."""
    letters = tag.lower().replace("_", "").replace("-", "").replace(" ", "")
    for key, option in options.items():
        if option.tag == START_POSITION and ";" not in value:
            continue  # A note such as [Start "Green"] would fit.
        if option is not _GAME and letters not in _CHESS_TAGS and _resembles(letters, key) and option.fits(value):
            raise RecordError(
                _("{text} is not a tag of this game. Did you mean {tag}?", text=quoted(tag), tag=option.tag)
            )
    if not (tag[:1].isalpha() and letters.isalnum()) or " " in tag or len(tag) > 64:
        raise RecordError(
            _("{text} cannot be a tag. A tag's name is one word of letters and digits.", text=quoted(tag))
        )


def _resembles(name: str, tag: str) -> bool:
    """The name is the tag with a typo, cut short, or with another word before or after it."""
    if name.startswith(tag) or name.endswith(tag) or (len(name) >= 4 and tag.startswith(name)):
        return True
    return _within_typos(name, tag, 1 if len(tag) < 8 else 2)


def _within_typos(one: str, other: str, typos: int) -> bool:
    """A typo is a letter added, dropped or changed, or two neighbours swapped."""
    if abs(len(one) - len(other)) > typos:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or typos == 0:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within_typos(*rest, typos - 1) for rest in rests)


def tag_line(tag: str, value: str) -> str:
    r"""A tag as it is written, always on one line.

    >>> print(tag_line("Player1", 'Ann "Ace"\nLee'))
    [Player1 "Ann \"Ace\"\u000aLee"]
    """
    text = value.replace("\\", "\\\\").replace('"', '\\"')
    if not text.isprintable():
        text = "".join(f"\\u{ord(letter):04x}" if is_control(letter) else letter for letter in text)
    return f'[{tag} "{text}"]'


def unescaped(text: str) -> str:
    """The value that the text between a tag's quotes stands for. Any other backslash is just a backslash."""
    if "\\" not in text:
        return text
    return re.sub(r'\\(?:([\\"])|u([0-9a-fA-F]{4}))', lambda escape: escape[1] or chr(int(escape[2], 16)), text)


def is_control(letter: str) -> bool:
    """The character could break a line, drive a terminal or reorder the text round it, or UTF-8 cannot hold it."""
    code = ord(letter)
    is_bidi_or_break = 0x2028 <= code <= 0x202E or 0x2066 <= code <= 0x2069
    return code < 0x20 or 0x7F <= code <= 0x9F or is_bidi_or_break or 0xD800 <= code <= 0xDFFF


def one_line(value: str) -> str:
    """A value as it is shown among other words."""
    shown = value if value.isprintable() else "".join(" " if is_control(letter) else letter for letter in value)
    return " ".join(shown.split())
