"""Reading a record."""

import re

from diarygames.catalog import game_named
from diarygames.core import IllegalMove, RecordError
from diarygames.records.game import ENDING_TAGS, Game

_TAG = re.compile(r'\[(\w+) "((?:[^"\\]|\\.)*)"\]')


def load(record: str | bytes) -> Game:
    """The game that a record describes. Raises RecordError."""
    text = record.decode() if isinstance(record, bytes) else record
    tags = {tag: re.sub(r"\\(.)", r"\1", value) for tag, value in _TAG.findall(text)}
    if "Game" not in tags:
        raise RecordError('A record starts with a Game tag, such as [Game "Enclosures"].')
    game = Game.start(game_named(tags["Game"]), tags).upto(0)
    try:
        game = game.play_all(_TAG.sub("", text).split())
    except IllegalMove as error:
        raise RecordError(str(error)) from None
    return game.tagged({tag: tags.get(tag) for tag in ENDING_TAGS})
