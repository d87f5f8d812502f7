"""Counterpoint: the chip-switching game in Sid Sackson's diary for 26 September 1969."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from diarygames.games.counterpoint.presets import SHORT_TARGET, presets
from diarygames.games.counterpoint.rules import options, position
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.view.board import BOARD
from diarygames.games.game_type import GameType, Lengths, MarginScale
from diarygames.i18n import N_

if TYPE_CHECKING:
    from diarygames.drawing.draft import Draft
    from diarygames.games.advice import Advice
    from diarygames.games.tactics import Tactics
    from diarygames.search.evaluator import Evaluator


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Counterpoint(CounterpointState):
    """The rules together with the board and the text, which are made from them and so cannot be known to them."""

    def position(self) -> str:
        return position.written(self)

    def svg(self) -> str:
        from diarygames.drawing.svg import as_document

        return as_document(BOARD, self)


def _draft() -> type[Draft[Any]]:
    from diarygames.games.counterpoint.view.draft import CounterpointDraft

    return CounterpointDraft


def _evaluator() -> Evaluator:
    from diarygames.games.counterpoint.ai.evaluation import EVALUATOR

    return EVALUATOR


def _advice() -> Advice:
    from diarygames.games.counterpoint.content import advice

    return advice


def _tactics() -> Tactics:
    from diarygames.games.counterpoint.content import tactics

    return tactics


GAME = GameType(
    name=N_("Counterpoint"),
    package=__name__,
    year=1969,
    summary="Switch two chips to make a line, a cross or a square of one colour.",
    options=options.OPTIONS,
    set_up=lambda tags: options.set_up(Counterpoint, tags),
    presets=presets,
    state_type=Counterpoint,
    board=BOARD,
    margin_scale=MarginScale(moves=100, per_level=5.5, luck=18.0, first_move=6.0),
    lengths=Lengths({"Target": str(SHORT_TARGET)}, short_minutes=4, full_minutes=25),
    draft=_draft,
    evaluator=_evaluator,
    advice=_advice,
    tactics=_tactics,
)
