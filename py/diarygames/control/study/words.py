"""What a review says of one move. Its figures are those that the graph is drawn from."""

from collections.abc import Sequence

from diarygames.control.study.figures import points, signed
from diarygames.control.study.session import StudySession
from diarygames.core import Move, State
from diarygames.core.words import counted
from diarygames.drawing.marks import LabelledMove
from diarygames.games.catalog import game_of
from diarygames.i18n import join_list
from diarygames.learn.review import Finding, Review

SPOKEN_REPLIES = 4


def side_names(review: Review, names: Sequence[str]) -> list[str]:
    return [join_list(names[seat] for seat in side) for side in review.sides]


def note(session: StudySession, review: Review) -> str:
    """What is said under the board of the present position."""
    study, entry = session.study, session.study.entries[session.at]
    said = []
    if study.is_main(session.at):
        is_end = session.at == study.main_line[-1] and study.game.result
        standing = f"{session.verdict}." if is_end else _outlook(review, session.names, entry.number)
        said = [_judgement(review, entry.number - 1), standing]
    if others := entry.children[1:]:
        said.append(f"Next, {counted(len(others), 'variation')}.")
    return " ".join(filter(None, said))


def blame(name: str, mistake: Finding) -> str:
    return f"{name} played {mistake.own[0]} here, and lost {points(mistake.lost)}."


def _judgement(review: Review, at: int) -> str:
    """Of the move that had so many before it."""
    if (finding := review.findings.get(at)) is None:
        return ""
    if at in review.mistakes:
        return f"A mistake: it lost {points(finding.lost)} against {finding.best[0]}."
    return f"It lost {points(finding.lost)}." if finding.lost else "It lost nothing."


def _outlook(review: Review, names: Sequence[str], number: int) -> str:
    """Who can expect to finish ahead after so many moves."""
    is_duel, sides = len(review.sides) == 2, side_names(review, names)
    side = 0 if is_duel or not review.game.moves else review.side_of(max(number - 1, 0))
    if (lead := review.leads[side].get(number)) is None:
        return ""
    if not is_duel:
        return f"Outlook: {sides[side]} {signed(lead)}."
    return f"Outlook: {sides[lead < 0]} by {points(lead)}." if lead else "Outlook: level."


def lesson(state: State, mistake: Finding) -> str:
    """What the better move does that the mistake does not; or else how the mistake is punished."""
    better, (played, *replies) = mistake.best[0], mistake.own
    if reason := game_of(state).advice().contrast(state, better, played):
        return f"Better: {better} {reason}."
    if replies:
        return f"Better: {better}. After {played} comes {' '.join(map(str, replies[:SPOKEN_REPLIES]))}."
    return f"Better: {better}. {played} ends the game."


def beside(mistake: Finding, better: Move | None) -> list[LabelledMove]:
    """The mistake, to draw on the position before it."""
    played = LabelledMove(mistake.own[0], f"? {signed(-mistake.lost)}", "warning")
    return [LabelledMove(better, "Better"), played] if better else [played]
