"""A study as rows: the main line a move at a time, with its comments and variations between."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diarygames.control.board.scene import ListedMove, Scene, listed_move
from diarygames.control.study.figures import points, signed
from diarygames.i18n import _
from diarygames.learn.review import Review
from diarygames.records.study.notation import Bracket
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START, Place

PAGE = 300
"""A longer study is listed this many moves at a time, with the page before and the page after."""
DEEPEST_INDENT = 4


class MainMove(NamedTuple):
    place: Place
    move: str
    number: int
    column: int
    score: str | None
    lost: str | None
    is_mistake: bool
    label: str


class SideMove(NamedTuple):
    place: Place
    move: str
    number: int


class Comment(NamedTuple):
    text: str
    template: str = "comment"


class Variation(NamedTuple):
    parts: Sequence[SideMove | Comment]
    depth: int
    is_beginning: bool
    """Or else it goes on, after a variation of its own."""
    template: str = "variation"


Row = MainMove | Comment | Variation


class Listing:
    """It makes the rows again only when they would differ."""

    def __init__(self) -> None:
        self._rows: Sequence[Row] = ()
        self._made_from: tuple[Study | None, Review | None, object] = None, None, None
        self._scored: dict[int, ListedMove] = {}
        self._scored_for: object = None

    def rows(self, study: Study, at: Place, review: Review, scene: Scene) -> Sequence[Row]:
        page = study.order.index(at) // PAGE if len(study.entries) > 2 * PAGE else 1
        earlier, self._made_from = self._made_from, (study, review, (page, scene.aids))
        if earlier[0] is not study or earlier[1:] != self._made_from[1:]:
            if (scored_for := (study.game.moves, scene.aids)) != self._scored_for:
                self._scored, self._scored_for = {}, scored_for
            shown = {*study.order[max(page - 1, 0) * PAGE : (page + 2) * PAGE]}
            self._rows = [*self._walk(study, shown, review, scene._replace(game=study.game))]
        return self._rows

    def _walk(self, study: Study, shown: set[Place], review: Review, scene: Scene) -> Iterator[Row]:
        parts: list[SideMove | Comment] = []
        depth, is_beginning = 0, False
        for step in (START, *study.walk()):
            if isinstance(step, Bracket):
                if parts:
                    yield Variation(parts, min(depth, DEEPEST_INDENT), is_beginning)
                parts, is_beginning = [], step is Bracket.OPEN
                depth += 1 if is_beginning else -1
            elif step in shown:
                entry = study.entries[step]
                comments = [Comment(entry.comment)] if entry.comment else []
                if depth:
                    parts += [SideMove(step, str(entry.move), entry.number), *comments]
                    continue
                if entry.move:
                    yield self._main_move(step, entry.number - 1, review, scene)
                yield from comments

    def _main_move(self, place: Place, at: int, review: Review, scene: Scene) -> MainMove:
        if at not in self._scored:
            self._scored[at] = listed_move(scene, at)
        (seat, score, label), finding, is_mistake = self._scored[at], review.findings.get(at), at in review.mistakes
        if finding and is_mistake:
            # Translators: {move} is a row of the list of moves, such as "3. Ann: c4-c8". A screen reader says this.
            label = _("{move}. A mistake: it cost {points} points.", move=label, points=points(finding.lost))
        elif finding:
            label = _("{move}. It cost {points} points.", move=label, points=points(finding.lost))
        lost = signed(-finding.lost) if finding else None
        return MainMove(place, str(scene.game.moves[at]), at + 1, seat, score or None, lost, is_mistake, label)
