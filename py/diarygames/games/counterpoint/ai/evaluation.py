"""Counterpoint as the search sees it: its networks, its levels, and what a seat will risk."""

from diarygames.core import Move
from diarygames.games.counterpoint.ai.network import network_for
from diarygames.games.counterpoint.ai.opponent_model import BlendedPosition
from diarygames.games.counterpoint.ai.position import CounterpointPosition, PointsOnlyPosition, position_from, sides_in
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.search.evaluator import Evaluator, Position
from diarygames.search.levels import SearchSettings, interpolate_levels

STALLED_AFTER = 16
"""The moves without a score after which a game counts as stalled."""
RISK_PER_MOVE = 0.08
LONG_GAME = 120
"""The moves after which a duel to 75 is dragging on, even if shapes worth a point keep falling."""


def _position(
    state: CounterpointState, kind: type[CounterpointPosition] = CounterpointPosition
) -> CounterpointPosition:
    return position_from(network_for(sides_in(state.rules), state.rules.diagonals), state, kind)


def _opponent_model(state: CounterpointState) -> tuple[Position, dict[Move, float]]:
    if (sides := sides_in(state.rules)) == 2:
        return _position(state), {}
    model = network_for(sides, state.rules.diagonals, against_careful=True)
    blended = BlendedPosition(_position(state), position_from(model, state))
    return blended, blended.bonuses


def _risk_tolerance(state: CounterpointState) -> float:
    """A seat that is not ahead risks more with each move that a stalled or overlong game goes on."""
    seat, leaders, rules = state.mover, state.leaders(), state.rules
    # Where the rounds will end the game, a share of the lead is worth keeping too.
    if leaders == state.team(seat) or (seat in leaders and rules.rounds):
        return 0.0
    overdue = 0 if rules.rounds else state.played - LONG_GAME * max(1, (sides_in(rules) - 1) * rules.target / 75)
    return RISK_PER_MOVE * max(0, state.quiet - STALLED_AFTER, overdue)


EVALUATOR = Evaluator(
    position=_position,
    points_only=lambda state: _position(state, PointsOnlyPosition),
    levels=interpolate_levels(
        {
            1: SearchSettings(positions=0, temperature=0.3, max_loss=0.8, future_weight=0.033, noticed_share=0.46),
            4: SearchSettings(positions=0, temperature=0.3, max_loss=0.8, future_weight=0.09, noticed_share=0.575),
            7: SearchSettings(positions=0, temperature=0.3, max_loss=0.8, future_weight=0.172, noticed_share=0.745),
            10: SearchSettings(positions=0, temperature=0.3, max_loss=0.85, future_weight=0.32, noticed_share=0.86),
            12: SearchSettings(positions=0, temperature=0.27, max_loss=0.95, future_weight=0.7),
            13: SearchSettings(positions=6, temperature=0.24, max_loss=0.8, future_weight=0.8),
            16: SearchSettings(positions=120, temperature=0.15, max_loss=0.4),
            19: SearchSettings(positions=560, temperature=0.03, max_loss=0.1),
            20: SearchSettings(positions=None, temperature=0.01, max_loss=0.0),
        }
    ),
    evaluation_cost=3,
    policy_temperature=1.7,
    c_puct=12.0,
    backup_sharpness=1.5,
    first_play_reduction=0.6,
    confidence_margin=3.0,
    solver_depth=4,
    risk_tolerance=_risk_tolerance,
    opponent_model=_opponent_model,
)
