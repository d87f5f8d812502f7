"""What a review says of one move. Its figures are those that the graph is drawn from."""

from collections.abc import Sequence

from diarygames.control.study.figures import points, signed
from diarygames.control.study.session import StudySession
from diarygames.core import State
from diarygames.core.words import unseen
from diarygames.i18n import _, is_you, join_list, ngettext, sentences
from diarygames.learn import wording
from diarygames.learn.review import Finding, Review

REPLIES_NAMED = 4


def side_names(review: Review, names: Sequence[str]) -> list[str]:
    return [join_list(names[seat] for seat in side) for side in review.sides]


def note(session: StudySession, review: Review) -> str:
    """What is said under the board of the present position."""
    study, entry = session.study, session.study.entries[session.at]
    said = []
    if study.is_main(session.at):
        is_end = session.at == study.main_line[-1] and study.game.result
        standing = _("{result}.", result=session.verdict) if is_end else _outlook(review, session.names, entry.number)
        said = [_judgement(review, entry.number - 1), standing]
    if others := entry.children[1:]:
        said.append(ngettext("Next, {count} variation.", "Next, {count} variations.", len(others)))
    return sentences(*said)


def blame(name: str, mistake: Finding) -> str:
    """Of a mistake that is drawn on the position before it."""
    played, cost = unseen(_("The move was {move}.", move=mistake.own[0])), points(mistake.lost)
    if is_you(name):
        return sentences(played, _("Your move cost {points} points.", points=cost))
    return sentences(played, _("{player}’s move cost {points} points.", player=name, points=cost))


def _judgement(review: Review, at: int) -> str:
    """Of the move with this index."""
    if (finding := review.findings.get(at)) is None:
        return ""
    if at in review.mistakes:
        return _("A mistake: it cost {points} points.", points=points(finding.lost))
    if finding.lost:
        return _("That move cost {points} points.", points=points(finding.lost))
    return _("The computer found nothing better.")


def _outlook(review: Review, names: Sequence[str], number: int) -> str:
    """Who can expect to finish ahead after so many moves."""
    is_duel, sides = len(review.sides) == 2, side_names(review, names)
    side = 0 if is_duel or not review.game.moves else review.side_of(max(number - 1, 0))
    if (lead := review.leads[side].get(number)) is None:
        return ""
    if is_duel and not lead:
        return _("Outlook: even.")
    name, lead = (sides[lead < 0], abs(lead)) if is_duel else (sides[side], lead)
    # Translators: who can expect to finish ahead, such as "Outlook: Ann, +2.5 points." The player may be "You".
    return _("Outlook: {player}, {lead} points.", player=name, lead=signed(lead))


def lesson(state: State, mistake: Finding) -> str:
    """Why the better move is better; or, where there is no plain cause, how the mistake is punished."""
    better, (played, *replies) = mistake.best[0], mistake.own
    if not (why := wording.why_better(state, played, better)):
        line = " ".join(map(str, replies[:REPLIES_NAMED]))
        why = _("The computer expected these replies: {moves}.", moves=line) if line else _("That ended the game.")
    return sentences(unseen(_("Better was {move}.", move=better)), why)
