"""Each game's position for the search, held equal to its rules under every option."""

from random import Random

import pytest

from diarygames.engine.engine import evaluator_of
from tests.playing import SETTINGS, label, played


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_a_position_kept_up_move_by_move_equals_one_made_from_the_state(setting):
    game = played(setting, most=120)
    evaluator = evaluator_of(game.state)
    position = evaluator.position(game.states[0])
    for move, state in zip(game.moves, game.states[1:], strict=True):
        position, fresh = position.after(move), evaluator.position(state)
        assert position.values == pytest.approx(fresh.values)
        if state.is_over:
            assert position.seat is None
        else:
            assert position.seat in state.team(state.to_move)
            assert sorted(position.policy()[0]) == sorted(state.legal_moves())


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_the_winners_of_a_finished_game_have_the_best_values(setting):
    end = played(setting).state
    values = evaluator_of(end).position(end).values
    best = [seat for seat in range(len(end.scores)) if values[seat % len(values)] == pytest.approx(max(values))]
    assert tuple(best) == end.winners


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_the_policys_moves_come_likeliest_first(setting):
    state = Random(0).choice(played(setting, most=120).states[:-1])
    _, regrets = evaluator_of(state).position(state).policy()
    assert regrets[0] == 0
    assert list(regrets) == sorted(regrets)
