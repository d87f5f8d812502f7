"""Counterpoint as the search sees it: its networks, its levels, and what a seat will risk."""

from diarygames.core import Move
from diarygames.games.counterpoint.ai.network import network_for
from diarygames.games.counterpoint.ai.opponent_model import Hopeful
from diarygames.games.counterpoint.ai.position import Field, PlainField, field_with, sides_in
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.search.evaluator import Evaluator, Position
from diarygames.search.levels import Level, ladder

PATIENCE = 16
"""The moves without a score after which a game counts as stalled."""
RISK_A_MOVE = 0.08
LONG_GAME = 120
"""The moves after which a duel to 75 is dragging on, even if shapes worth a point keep falling."""


def _field(state: CounterpointState, kind: type[Field] = Field) -> Field:
    return field_with(network_for(sides_in(state.rules), state.rules.diagonals), state, kind)


def _hopeful(state: CounterpointState) -> tuple[Position, dict[Move, float]]:
    if (sides := sides_in(state.rules)) == 2:
        return _field(state), {}
    hopeful = Hopeful(_field(state), field_with(network_for(sides, state.rules.diagonals, hopeful=True), state))
    return hopeful, hopeful.bonuses


def _impatience(state: CounterpointState) -> float:
    """A seat that is not ahead risks more with every move in which nobody scores, or that a long game lasts."""
    seat, leaders, rules = state.mover, state.leaders(), state.rules
    # Where the rounds will end the game, a share of the lead is worth keeping too.
    if leaders == state.team(seat) or (seat in leaders and rules.rounds):
        return 0.0
    overdue = 0 if rules.rounds else state.played - LONG_GAME * max(1, (sides_in(rules) - 1) * rules.target / 75)
    return RISK_A_MOVE * max(0, state.quiet - PATIENCE, overdue)


EVALUATOR = Evaluator(
    position=_field,
    plain=lambda state: _field(state, PlainField),
    levels=ladder(
        {
            1: Level(positions=0, looseness=0.3, limit=0.8, foresight=0.033, attention=0.46),
            4: Level(positions=0, looseness=0.3, limit=0.8, foresight=0.09, attention=0.575),
            7: Level(positions=0, looseness=0.3, limit=0.8, foresight=0.172, attention=0.745),
            10: Level(positions=0, looseness=0.3, limit=0.85, foresight=0.32, attention=0.86),
            12: Level(positions=0, looseness=0.27, limit=0.95, foresight=0.7),
            13: Level(positions=6, looseness=0.24, limit=0.8, foresight=0.8),
            16: Level(positions=120, looseness=0.15, limit=0.4),
            19: Level(positions=560, looseness=0.03, limit=0.1),
            20: Level(positions=None, looseness=0.01, limit=0.0),
        }
    ),
    cost=3,
    focus=1.7,
    curiosity=12.0,
    keenness=1.5,
    doubt=0.6,
    caution=3.0,
    horizon=4,
    impatience=_impatience,
    hopeful=_hopeful,
)
