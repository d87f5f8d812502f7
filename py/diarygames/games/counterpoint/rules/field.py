"""The field of chips, and its written form, the deal.

A field is 25 colour letters, row by row from a1.
"""

from random import Random

from diarygames.core import Point, RecordError
from diarygames.core.words import quoted
from diarygames.i18n import N_, _

SIZE = 5
COLOURS = {"R": N_("Red"), "Y": N_("Yellow"), "G": N_("Green"), "B": N_("Blue"), "P": N_("Purple")}
CELLS = tuple(Point(col, row) for row in range(SIZE) for col in range(SIZE))


def index(cell: Point) -> int:
    return cell.row * SIZE + cell.col


def from_deal(deal: str) -> str:
    return "".join(reversed(deal.split("/")))


def to_deal(chips: str) -> str:
    return "/".join(chips[row * SIZE : (row + 1) * SIZE] for row in reversed(range(SIZE)))


def random_deal(chance: Random) -> str:
    """Every arrangement is equally likely."""
    chips = list("".join(COLOURS) * SIZE)
    chance.shuffle(chips)
    return to_deal("".join(chips))


def read_deal(text: str, called: str = "Deal") -> str:
    """A deal in its clean form. Raises RecordError, saying what is wrong with it."""
    # Translators: in these three, {name} is the tag "Deal" or your words for "The field".
    rows = "".join(text.upper().split()).split("/")
    if len(rows) != SIZE or any(len(row) != SIZE for row in rows):
        raise RecordError(
            _(
                "{name} must be 5 rows of 5 letters, with / between the rows, not {text}.",
                name=called,
                text=quoted(text.upper()),
            )
        )
    chips = "".join(rows)
    for chip in chips:
        if chip not in COLOURS:
            raise RecordError(
                _("{name} has {text}, which is not a colour. Use R, Y, G, B and P.", name=called, text=quoted(chip))
            )
    for colour, name in COLOURS.items():
        if chips.count(colour) != SIZE:
            raise RecordError(
                _(
                    "{name} must have 5 chips of each colour, but has {count} of {colour}.",
                    name=called,
                    colour=_(name),
                    count=chips.count(colour),
                )
            )
    return "/".join(rows)
