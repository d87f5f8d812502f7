"""The opponent model of `three` and `four`."""

from random import Random

import pytest

import diarygames
from diarygames.games.counterpoint.ai.evaluation import EVALUATOR
from diarygames.games.counterpoint.ai.opponent_model import BlendedPosition
from diarygames.search.tree import Tree


def midgame(mode, seed):
    state, rng = diarygames.new_game("counterpoint", seed=seed, mode=mode).state, Random(seed)
    for _ in range(6):
        state = state.after(rng.choice(state.legal_moves()))
    return state


def best(position):
    losses = position.static_losses()
    return min(losses, key=losses.get)


@pytest.mark.parametrize("mode", ["duel", "teams"])
def test_two_sides_use_no_opponent_model(mode):
    state = midgame(mode, 0)
    position, bonuses = EVALUATOR.opponent_model(state)
    assert (position.static_losses(), bonuses) == (EVALUATOR.position(state).static_losses(), {})


@pytest.mark.parametrize("mode", ["three", "four"])
def test_the_model_changes_some_choices_and_offers_every_move(mode):
    states = [midgame(mode, seed) for seed in range(12)]
    assert all({*EVALUATOR.opponent_model(state)[0].policy()[0]} == {*state.legal_moves()} for state in states)
    assert any(best(EVALUATOR.opponent_model(state)[0]) != best(EVALUATOR.position(state)) for state in states)


def test_a_model_that_agrees_leaves_the_search_to_decide():
    position = EVALUATOR.position(midgame("four", 0))
    assert set(BlendedPosition(position, position).bonuses.values()) == {0}


@pytest.mark.parametrize("mode", ["three", "four"])
def test_a_bonus_is_added_to_what_the_search_finds_for_a_first_move(mode):
    state = midgame(mode, 1)
    position, bonuses = EVALUATOR.opponent_model(state)
    move = max(bonuses, key=lambda each: abs(bonuses[each]))
    blended, plain = Tree(EVALUATOR, position, bonuses), Tree(EVALUATOR, EVALUATOR.position(state))
    for tree in blended, plain:
        for _ in range(10):
            tree.simulate(tree.root_edge(move))
    assert blended.move_values()[move] - plain.move_values()[move] == pytest.approx(bonuses[move])
    assert bonuses[move]
