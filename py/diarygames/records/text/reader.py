"""Reading a record. docs/records.md describes the format, and the untidy forms that are accepted."""

import re
from collections.abc import Sequence

from diarygames.core import Move, RecordError
from diarygames.core.errors import TagError
from diarygames.core.words import as_seen
from diarygames.games.catalog import game_named
from diarygames.games.game_type import GameType
from diarygames.i18n import _, sentences
from diarygames.records.game import Game
from diarygames.records.tags import ENDING_TAGS
from diarygames.records.text.encoding import as_text
from diarygames.records.text.scanner import Scanner, error_in_line


def load(record: str | bytes) -> Game:
    """The game that a record describes. Raises RecordError, naming the line, the move or tag, and the cause.

    >>> load('[game “enclosures”] 1. C4–C8 {bold}, 2. e6a6').dump()
    '[Game "Enclosures"]\\n\\nc4-c8 a6-e6\\n'
    """
    scanner = Scanner(as_text(record))
    scanner.scan()
    return replay(scanner, scanner.moves)


def replay(scanner: Scanner, moves: Sequence[Move]) -> Game:
    """The game with the tags that were found, after `moves`: all those found, or none. Raises RecordError."""
    kind = _game_type(scanner)
    _refuse_tags_in_title(scanner, kind)

    def where(index: int) -> str:
        return scanner.place_of_move(scanner.offsets[index], index + 1)

    try:
        return Game.replay(kind, ((tag.name, tag.value) for tag in scanner.tags), moves, where)
    except TagError as error:
        named = (tag for tag in scanner.tags if tag.name.lower() == error.tag.lower())
        at = next(tag.at for tag in named if error.value in (None, tag.value))
        raise scanner.error(at, str(error)) from None


def _game_type(scanner: Scanner) -> GameType:
    for tag in scanner.tags:
        if tag.name.lower() == "game":
            try:
                return game_named(as_seen(tag.value))
            except RecordError as error:
                raise scanner.error(tag.at, str(error)) from None
    lack = _("The record has no Game tag.") if scanner.text.strip() else _("The record is empty.")
    raise RecordError(sentences(lack, _("It should begin with a line such as {tag}.", tag='[Game "Enclosures"]')))


def _refuse_tags_in_title(scanner: Scanner, kind: GameType) -> None:
    """A rule tag that has lost its quotes or brackets must not pass for a title."""
    options = {option.tag.lower(): option for option in kind.options}
    for number, line in scanner.title_lines():
        words = re.findall(r"[\w/]+", line) if line else ()
        if len(words) == 2:
            name, value = words
            option = options.get(name.lower())
            ends_game = name.title() in ENDING_TAGS and (value.isdigit() or value.lower() == "yes")
            if ends_game or (option and option.fits(value)):
                raise error_in_line(
                    number, _("This looks like a tag. Write it as {tag}.", tag=f'[{name[:20]} "{value[:40]}"]')
                )
