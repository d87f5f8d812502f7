"""The story that a finished game's review opens with: three steps, each a move on the board and a sentence or two."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.core.words import unseen
from diarygames.drawing.marks import LabelledMove
from diarygames.i18n import _, is_you, ngettext, sentences
from diarygames.learn import story, wording
from diarygames.learn.hints import reason_for
from diarygames.learn.lessons import lesson_address
from diarygames.learn.review import Review


class StoryStep(NamedTuple):
    title: str
    text: str
    at: int | None = None
    """The index of the move that it is about. With none, the board shows the game's end."""
    marks: Sequence[LabelledMove] = ()
    lesson_address: str = ""
    is_played_out: bool = False
    """The board shows what the move made, and not the position that it was chosen in."""


class StoryView(NamedTuple):
    is_open: bool = False
    progress: str = ""
    title: str = ""
    text: str = ""
    has_next: bool = False
    lesson_address: str = ""

    @property
    def is_told(self) -> bool:
        """The study board is the only way on."""
        return bool(self.title) and not (self.has_next or self.lesson_address)


class Story:
    def __init__(self, names: Sequence[str], own_seats: Sequence[int]) -> None:
        """With no seats of the player's own, it is everybody's story."""
        self._names, self._is_own, self._seats = names, bool(own_seats), own_seats or range(len(names))
        self._steps: Sequence[StoryStep] = ()
        self._index = 0

    @property
    def step(self) -> StoryStep | None:
        """None until the review is complete."""
        return self._steps[self._index] if self._steps else None

    @property
    def view(self) -> StoryView:
        if not (step := self.step):
            return StoryView(is_open=True, text=_("Looking through the game…"))
        progress = _("{number} of {count}", number=self._index + 1, count=len(self._steps))
        return StoryView(True, progress, step.title, step.text, self._index + 1 < len(self._steps), step.lesson_address)

    @property
    def announcement(self) -> str:
        view = self.view
        return _("{title}. {text}", title=view.title, text=view.text) if view.title else view.text

    def tell(self, review: Review) -> None:
        turn = story.turning_point(review)
        self._steps = [
            self._turning_point(review, turn),
            self._best_find(review, story.best_find(review, self._seats)),
            self._to_work_on(review, story.to_work_on(review, self._seats, turn)),
        ]

    def go_on(self) -> None:
        self._index = max(min(self._index + 1, len(self._steps) - 1), 0)

    def _turning_point(self, review: Review, at: int | None) -> StoryStep:
        title = _("Where the game turned")
        return (
            StoryStep(title, _("No single move decided this game.")) if at is None else self._mistake(title, review, at)
        )

    def _best_find(self, review: Review, at: int | None) -> StoryStep:
        title = _("Your best find") if self._is_own else _("The best find")
        if at is None:
            return StoryStep(title, _("No move stood out this time."))
        state, move = review.game.states[at], review.game.moves[at]
        if not self._is_own:
            title = _("The best find: {player}", player=self._names[state.mover])
        said = unseen(_("Move {number}: {move}.", number=at + 1, move=move))
        text = sentences(
            said, wording.sentence(state, reason_for(state, move)), _("The computer found nothing better.")
        )
        # Translators: a label on the board, beside a very good move. Keep it short.
        return StoryStep(title, text, at, [LabelledMove(move, _("Best"))], is_played_out=True)

    def _to_work_on(self, review: Review, at: int | None) -> StoryStep:
        title, kind = _("One thing to work on"), review.game.kind
        if at is None:
            return StoryStep(title, _("Nothing this time: the computer found no clear mistake to learn from."))
        if not (cause := review.cause(at)):
            return self._mistake(title, review, at)
        step = self._mistake(_("To work on: {advice}", advice=kind.advice().habit(cause.name)), review, at)
        return step._replace(lesson_address=lesson_address(kind.key, cause.name))

    def _mistake(self, title: str, review: Review, at: int) -> StoryStep:
        state, played, finding = review.game.states[at], review.game.moves[at], review.findings[at]
        name, points, better = self._names[state.mover], max(round(finding.lost), 1), finding.best[0]
        # The figure assumes good replies, and as a plain fact it would look false beside a lower score.
        cost = (_possible_cost if points > max(review.game.state.scores) else _cost)(name, points)
        why = wording.why_better(state, played, better) or _(
            "No simple rule says why, so compare the two marked moves."
        )
        text = sentences(unseen(wording.moves_compared(played, better)), cost, why)
        return StoryStep(title, text, at, wording.beside(played, better))


def _cost(name: str, points: int) -> str:
    if is_you(name):
        return ngettext("Your move cost about {count} point.", "Your move cost about {count} points.", points)
    return ngettext(
        "{player}’s move cost about {count} point.", "{player}’s move cost about {count} points.", points, player=name
    )


def _possible_cost(name: str, points: int) -> str:
    if is_you(name):
        return ngettext("Your move could have cost {count} point.", "Your move could have cost {count} points.", points)
    return ngettext(
        "{player}’s move could have cost {count} point.",
        "{player}’s move could have cost {count} points.",
        points,
        player=name,
    )
