"""The sentence for each fact about a line. The board shows the line, so no sentence names a point."""

from diarygames.games.advice import Fact
from diarygames.games.enclosures.rules.state import COLOURS, EnclosuresState
from diarygames.i18n import N_, _, ngettext

_SENTENCES = {
    "start-here": N_("Start a line at the ring."),
    # Translators: an "end" is an open end of the player's line. The board shows a ring round it.
    "look-here": N_("Look at the ringed end."),
    "look-left": N_("Look left from your end."),
    "look-right": N_("Look right from your end."),
    "look-up": N_("Look up from your end."),
    "look-down": N_("Look down from your end."),
    # Translators: here and in the sentences that follow, {rival} is Green or Red.
    "cuts-end": N_("This line cuts off one of {rival}’s ends."),
    "stops-rival": N_("This line cuts {rival} off for good."),
    "escapes": N_("This line takes the end out of {rival}’s reach."),
    "threatens-cut": N_("This line threatens to cut {rival} off."),
    "limits-rival": N_("This line leaves {rival} less to gain."),
    "gives-up-end": N_("This line gives up an end."),
    "closed-end": N_("That line closed an end. The better one keeps it open."),
    "exposed-end": N_("That line left an end where {rival} could cut it off."),
    "missed-cut": N_("The better line cuts off one of {rival}’s ends."),
}
_HABITS = {
    "closed-end": N_("Keep your ends open"),
    "exposed-end": N_("Keep your ends out of reach"),
    "missed-cut": N_("Cut your rival off"),
    "missed-points": N_("Take the points on offer"),
    "cramped-end": N_("Head for open paper"),
    "missed-setup": N_("Aim your next line"),
}


def sentence(state: EnclosuresState, fact: Fact) -> str:
    match fact:
        case Fact("gains", (points,)):
            return ngettext("This line gains {count} point.", "This line gains {count} points.", points)
        case Fact("prepares", (points,)):
            return ngettext(
                "This line gets ready to gain {count} point.", "This line gets ready to gain {count} points.", points
            )
        case Fact("leaves-room", (places,)):
            return ngettext(
                "This line leaves {count} free place to go next.",
                "This line leaves {count} free places to go next.",
                places,
            )
        case Fact("missed-points", (points,)):
            return ngettext(
                "The better line is worth {count} more point at once.",
                "The better line is worth {count} more points at once.",
                points,
            )
        case Fact("cramped-end", (less, more)):
            return ngettext(
                "The better line leaves {count} free place to go next, not {less}.",
                "The better line leaves {count} free places to go next, not {less}.",
                more,
                less=less,
            )
        case Fact("missed-setup", (points,)):
            return ngettext(
                "The better line gets ready to gain {count} point.",
                "The better line gets ready to gain {count} points.",
                points,
            )
    return _(_SENTENCES[fact.name], rival=_(COLOURS[1 - state.mover]))


def habit(cause: str) -> str:
    return _(_HABITS[cause])
