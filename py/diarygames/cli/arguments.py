"""Reading what the command is given: numbers, options and files."""

import argparse
import math
import sys
from collections.abc import Iterable

from diarygames.core import RecordError
from diarygames.core.words import quoted
from diarygames.records.game import Game
from diarygames.records.limits import MAX_BYTES
from diarygames.records.link import from_record_or_link


class BadInput(Exception):
    """Something wrong with an argument or a file. The message is for the user."""


def seconds(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = math.nan
    if not 0 < amount < math.inf:
        raise argparse.ArgumentTypeError(f"must be a number above 0, not {quoted(text)}")
    return amount


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number above 0, not {quoted(text)}")
    return int(text)


def options_in(words: Iterable[str]) -> dict[str, str]:
    """The tags are in upper case, so that none can be taken for another argument of `new_game`."""
    options: dict[str, str] = {}
    for word in words:
        tag, equals, value = word.partition("=")
        if not equals or tag.startswith("-"):
            raise BadInput(f"{quoted(word)} is not understood. Write an option as TAG=VALUE, such as player1=Ann.")
        if options.setdefault(tag.upper(), value) != value:
            raise BadInput(f"{quoted(tag)} is given twice.")
    return options


def read_game(name: str) -> Game:
    """The game in a file. One byte beyond the limit is enough to refuse it, however long it is."""
    try:
        if name == "-":
            return from_record_or_link(sys.stdin.buffer.read(MAX_BYTES + 1))
        with open(name, "rb") as file:
            return from_record_or_link(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}.") from None
    except RecordError as error:
        raise BadInput(str(error) if name == "-" else f"{name}: {error}") from None
