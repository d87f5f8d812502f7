"""What a player can do to a study. Each function is given the document that they see, and returns an `Edit`."""

from collections.abc import Iterable, Sequence

from diarygames.core import Move
from diarygames.records.game import Game
from diarygames.records.study.document import (
    COMMENT,
    END,
    MOVE,
    ORDER,
    PLAYED,
    STOP,
    Edit,
    Step,
    StudyDocument,
    StudyFact,
    ending_of,
)
from diarygames.records.study.notation import clean_comment
from diarygames.records.study.tree import START, Place


def steps_of(moves: Iterable[Move]) -> list[Step]:
    """The way along some moves from the start."""
    steps: list[Step] = []
    for move in moves:
        steps.append(Step(steps[-1].node if steps else START, str(move)))
    return steps


def node_after(moves: Iterable[Move]) -> Place:
    return steps[-1].node if (steps := steps_of(moves)) else START


def play(document: StudyDocument, moves: Sequence[Move]) -> Edit:
    """Add the moves of a line from the start that the study lacks. A new move comes after those that are there."""
    steps = steps_of(moves)
    new = [step for step in steps if not document.has(step.node)]
    edit = Edit(frozenset(StudyFact(step.node, MOVE) for step in new), steps={step.node: step for step in steps})
    if new and (choices := _choices(document, new[0].parent)):
        return edit.then(_ordered(document, new[0].parent, [*choices, new[0].move]))
    return edit


def comment(document: StudyDocument, moves: Sequence[Move], text: str, replaced: Iterable[StudyFact]) -> Edit:
    """Write a comment after some moves. It replaces only the comments that the player saw, so any other stays."""
    text, edit = clean_comment(text), play(document, moves)
    added, removed = {StudyFact(node_after(moves), COMMENT, text)} if text else set(), {*replaced}
    return edit._replace(added=edit.added | (added - removed), removed=edit.removed | (removed - added))


def promote(document: StudyDocument, fork: Place) -> Edit:
    """Put the variation that begins at a place before the line that it left."""
    parent, move = document.steps[fork if fork > 0 else document.children[-fork][0]]
    return _ordered(document, parent, [move, *(each for each in _choices(document, parent) if each != move)])


def delete(document: StudyDocument, place: Place) -> Edit:
    """Remove a move and all that follows it."""
    waiting, gone = [place] if place > 0 else [*document.children[-place]], set()
    parent = document.steps[waiting[0]].parent
    while waiting:
        gone.add(node := waiting.pop())
        waiting += document.children[node]
    # The moves before it may be there only because they lead to it.
    is_held = document.facts_at(parent, MOVE) or parent in document.line_to(document.played_to or START)[1:]
    removed = frozenset(fact for fact in document.facts.items if fact.node in gone)
    return Edit(frozenset(() if is_held else [StudyFact(parent, MOVE)]), removed, document.steps)


def follow_game(document: StudyDocument, game: Game) -> Edit:
    """Make a saved game the main line. Its earlier moves stay only where they lead to a note."""
    steps = steps_of(game.moves)
    end = StudyFact(node_after(game.moves), PLAYED, ending_of(game))
    earlier = {fact for fact in document.facts.items if fact.kind == PLAYED}
    added, removed = {end} - earlier, earlier - {end}
    for node, first in [*steps, (end.node, STOP)]:
        if (choices := _choices(document, node, with_end=False)) and _choices(document, node)[0] != first:
            edit = _ordered(document, node, [first, *(each for each in choices if each != first)])
            added, removed = added | edit.added, removed | edit.removed
    return Edit(frozenset(added), frozenset(removed), {step.node: step for step in steps})


def _choices(document: StudyDocument, node: Place, with_end: bool = True) -> list[str]:
    """The moves from a node in their present order, with `STOP` among them if a line ends there."""
    moves = [document.steps[child].move for child in document.children.get(node, ())]
    if not (with_end and (document.facts_at(node, END) or document.facts_at(node, PLAYED))):
        return moves
    return [STOP, *moves] if document.ending_at(node) else [*moves, STOP]


def _ordered(document: StudyDocument, node: Place, moves: Sequence[str]) -> Edit:
    new, old = {StudyFact(node, ORDER, " ".join(moves))}, {*document.facts_at(node, ORDER)}
    return Edit(frozenset(new - old), frozenset(old - new), document.steps)
