"""Facts about moves as whole sentences, for hints and the review. Each game words the facts that are its own."""

from diarygames.core import Move, State
from diarygames.core.words import unseen
from diarygames.drawing.marks import LabelledMove
from diarygames.engine.review import cause_of
from diarygames.games.advice import Fact
from diarygames.games.catalog import game_of
from diarygames.i18n import N_, _, join_list, sentences
from diarygames.learn.hints import Hint

_ENDINGS = {
    "wins-game": N_("This move wins the game."),
    "draws-game": N_("This move draws the game."),
    "ends-game": N_("This move ends the game."),
}


def sentence(state: State, fact: Fact) -> str:
    return _(_ENDINGS[fact.name]) if fact.name in _ENDINGS else game_of(state).advice().sentence(state, fact)


def nudge(state: State, hint: Hint) -> str:
    """The board shows the rings, so only a screen reader is told where they are."""
    rings = unseen(_("Ringed: {points}.", points=join_list(hint.rings)))
    return sentences(sentence(state, hint.nudge), rings, _("Press Hint again for the move."))


def full_hint(state: State, hint: Hint) -> str:
    return sentences(unseen(_("Hint: {move}.", move=hint.move)), sentence(state, hint.reason))


def why_better(state: State, played: Move, better: Move) -> str:
    """What tells a mistake from the better move, or nothing if there is no plain difference."""
    if state.after(better).winners == state.team(state.mover) != state.after(played).winners:
        return _("The better move wins the game.")
    cause = cause_of(state, played, better)
    return sentence(state, cause) if cause else ""


def moves_compared(played: Move, better: Move) -> str:
    """What `beside` draws, for somebody who cannot see it."""
    return sentences(_("The move was {move}.", move=played), _("Better was {move}.", move=better))


def beside(played: Move, better: Move | None) -> list[LabelledMove]:
    """A mistake and the better move, to draw on the position before them."""
    # Translators: "Played" and "Better" are labels on the board, each beside a move. Keep them short.
    mistake = LabelledMove(played, _("Played"), "warning")
    return [LabelledMove(better, _("Better")), mistake] if better else [mistake]
