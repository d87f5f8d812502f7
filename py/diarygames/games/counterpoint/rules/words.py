"""The words for what the rules of Counterpoint find: colours and shapes, why a switch is refused, and the ending."""

from collections.abc import Container

from diarygames.core import Point
from diarygames.core.words import symbol
from diarygames.games.counterpoint.rules.field import COLOURS
from diarygames.i18n import N_, _, join_list, ngettext

SEATS = (N_("Player 1"), N_("Player 2"), N_("Player 3"), N_("Player 4"))
SYMBOLS = {"R": "♥", "Y": "★", "G": "♣", "B": "♦", "P": "▲"}
_COLOURED_SHAPES = {
    # Translators: {colour} is a colour's name, which cannot be inflected. "Line in {colour}" will do.
    "line": N_("{colour} line"),
    "cross": N_("{colour} cross"),
    "square": N_("{colour} square"),
}


def colour_name(colour: str) -> str:
    """The name of a colour letter, with its chip's symbol. `plain` takes the symbol away."""
    return symbol(SYMBOLS[colour]) + _(COLOURS[colour])


def colour_list(colours: Container[str]) -> str:
    """The names of some colour letters, always in the same order."""
    return join_list(colour_name(colour) for colour in COLOURS if colour in colours)


def coloured_shape(colour: str, shape: str) -> str:
    return _(_COLOURED_SHAPES[shape], colour=colour_name(colour))


def target_reached(target: int) -> str:
    return _("A score reached {target}.", target=target)


def rounds_played(rounds: int) -> str:
    return ngettext("Everyone has had {count} turn.", "Everyone has had {count} turns.", rounds)


def off_the_field(cell: Point) -> str:
    return _("{cell} is off the field, which runs from a1 to e5.", cell=cell)


def just_used(colour: str, barred: Container[str]) -> str:
    free = colour_list([each for each in COLOURS if each not in barred])
    return _("{colour} was just used. Switch two of {colours}.", colour=colour_name(colour), colours=free)


def one_chip() -> str:
    return _("A switch takes two different chips.")


def one_colour(colour: str) -> str:
    return _("Both chips are {colour}. Switch two chips of different colours.", colour=colour_name(colour))
