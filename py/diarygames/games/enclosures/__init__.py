"""Enclosures: the line-drawing game in Sid Sackson's diary for 30 June 1966."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from diarygames.core import Option
from diarygames.core.starts import with_starts
from diarygames.games.enclosures.rules import position
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.games.enclosures.view.board import BOARD
from diarygames.games.game_type import GameType, Lengths, MarginScale
from diarygames.i18n import N_

if TYPE_CHECKING:
    from diarygames.drawing.draft import Draft
    from diarygames.games.advice import Advice
    from diarygames.games.tactics import Tactics
    from diarygames.search.evaluator import Evaluator


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Enclosures(EnclosuresState):
    """The rules together with the board and the text, which are made from them and so cannot be known to them."""

    def position(self) -> str:
        return position.written(self)

    def svg(self) -> str:
        from diarygames.drawing.svg import as_document

        return as_document(BOARD, self)


def _draft() -> type[Draft[Any]]:
    from diarygames.games.enclosures.view.draft import EnclosuresDraft

    return EnclosuresDraft


def _evaluator() -> Evaluator:
    from diarygames.games.enclosures.ai.evaluation import EVALUATOR

    return EVALUATOR


def _advice() -> Advice:
    from diarygames.games.enclosures.content import advice

    return advice


def _tactics() -> Tactics:
    from diarygames.games.enclosures.content import tactics

    return tactics


_SIZE = Option(
    "Size",
    N_("Paper"),
    N_("The diary has 12 lines each way. Fewer make a shorter game."),
    default="12",
    choices={"8": "8 × 8", "10": "10 × 10", "12": "12 × 12"},
)
GAME = GameType(
    name=N_("Enclosures"),
    package=__name__,
    year=1966,
    summary="Draw lines on graph paper, and fence in more spaces than your opponent.",
    options=with_starts([_SIZE], position.PARTS),
    set_up=lambda tags: position.set_up(Enclosures, tags),
    state_type=Enclosures,
    board=BOARD,
    margin_scale=MarginScale(moves=50, per_level=1.9, luck=5.0, first_move=0.4),
    lengths=Lengths({"Size": "8"}, short_minutes=4, full_minutes=6),
    draft=_draft,
    evaluator=_evaluator,
    advice=_advice,
    tactics=_tactics,
)
