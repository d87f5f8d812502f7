"""Reading what the command is given: numbers, options and files."""

import argparse
import math
import sys
from collections.abc import Iterable, Iterator, Sequence

from diarygames.core import RecordError
from diarygames.core.words import quoted
from diarygames.records.game import Game
from diarygames.records.limits import MAX_BYTES
from diarygames.records.link.reader import studies_in
from diarygames.records.study.study import Study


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
    """The main line of the one game in a file."""
    study, *others = read_studies(name)
    if others:
        raise BadInput(f"{name} holds {len(others) + 1} games, and only one can be played on.")
    return study.game


def one_by_one(studies: Sequence[Study]) -> Iterator[Study]:
    """Of several, each gets a heading."""
    for number, study in enumerate(studies, 1):
        if len(studies) > 1:
            heading = f"Game {number} of {len(studies)}"
            print(heading if number == 1 else f"\n{heading}")
        yield study


def read_studies(name: str) -> Sequence[Study]:
    """All that is in a file. One byte beyond the limit is enough to refuse it, however long it is."""
    try:
        if name == "-":
            return studies_in(sys.stdin.buffer.read(MAX_BYTES + 1))
        with open(name, "rb") as file:
            return studies_in(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}.") from None
    except RecordError as error:
        raise BadInput(str(error) if name == "-" else f"{name}: {error}") from None
