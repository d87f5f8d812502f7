"""The sentence for each fact about a switch. The board shows the switch, so no sentence names a cell."""

from diarygames.games.advice import Fact
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.words import colour_list, colour_name, coloured_shape
from diarygames.i18n import N_, _, ngettext

_ABOUT_A_SHAPE = {
    # Translators: here and in the sentences that follow, {shape} is such as "Red line", with no article.
    "sets-up": N_("This sets up a shape that the reply cannot touch: {shape}."),
    "threatens": N_("This leaves a shape one switch away, in a colour that the reply cannot use: {shape}."),
    "spoils": N_("This spoils a shape that was one switch away: {shape}."),
    "missed-setup": N_("The better switch sets up a shape that the reply cannot touch: {shape}."),
    "allowed-setup": N_("That let the next player set up a shape: {shape}."),
    "missed-threat": N_("The better switch makes a bigger threat: {shape}."),
}
_HABITS = {
    "missed-points": N_("Take the points on offer"),
    "gave-points": N_("Leave nothing to score"),
    "missed-setup": N_("Set up a safe shape"),
    "allowed-setup": N_("Spoil your rival’s plans"),
    "missed-threat": N_("Keep making threats"),
}


def sentence(state: CounterpointState, fact: Fact) -> str:
    """Points are "made", which is as true where they go to another player as where they go to the mover."""
    match fact:
        case Fact("look-at", (colour,)):
            return _("Look at this colour: {colour}.", colour=colour_name(colour))
        case Fact("makes", (colour, shape, points)):
            return ngettext(
                "This makes a shape worth {count} point: {shape}.",
                "This makes a shape worth {count} points: {shape}.",
                points,
                shape=coloured_shape(colour, shape),
            )
        case Fact("makes-two", (one, other, points)):
            return ngettext(
                "This makes two shapes worth {count} point, in {colours}.",
                "This makes two shapes worth {count} points, in {colours}.",
                points,
                colours=colour_list(one + other),
            )
        case Fact("leaves", (0,)):
            return _("This leaves the next player no shape to make.")
        case Fact("leaves", (points,)):
            return ngettext(
                "This leaves the next player at most {count} point to make.",
                "This leaves the next player at most {count} points to make.",
                points,
            )
        case Fact("missed-points", (points,)):
            return ngettext(
                "The better switch makes {count} more point at once.",
                "The better switch makes {count} more points at once.",
                points,
            )
        case Fact("gave-points", (points,)):
            return ngettext(
                "That left the next player {count} point to make.",
                "That left the next player {count} points to make.",
                points,
            )
    return _(_ABOUT_A_SHAPE[fact.name], shape=coloured_shape(*fact.details))


def habit(cause: str) -> str:
    return _(_HABITS[cause])
