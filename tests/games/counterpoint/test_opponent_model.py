"""The second opinion that `three` and `four` take."""

from random import Random

import pytest

import diarygames
from diarygames.games.counterpoint.ai.evaluation import EVALUATOR
from diarygames.games.counterpoint.ai.opponent_model import Hopeful
from diarygames.search.tree import Tree


def midgame(mode, seed):
    state, chance = diarygames.new_game("counterpoint", seed=seed, mode=mode).state, Random(seed)
    for _ in range(6):
        state = state.after(chance.choice(state.legal_moves()))
    return state


def best(position):
    losses = position.losses()
    return min(losses, key=losses.get)


@pytest.mark.parametrize("mode", ["duel", "teams"])
def test_two_sides_hope_for_nothing(mode):
    state = midgame(mode, 0)
    position, bonuses = EVALUATOR.hopeful(state)
    assert (position.losses(), bonuses) == (EVALUATOR.position(state).losses(), {})


@pytest.mark.parametrize("mode", ["three", "four"])
def test_hope_changes_some_choices_and_offers_every_move(mode):
    states = [midgame(mode, seed) for seed in range(12)]
    assert all({*EVALUATOR.hopeful(state)[0].options()[0]} == {*state.legal_moves()} for state in states)
    assert any(best(EVALUATOR.hopeful(state)[0]) != best(EVALUATOR.position(state)) for state in states)


def test_a_second_opinion_that_agrees_leaves_the_search_to_decide():
    field = EVALUATOR.position(midgame("four", 0))
    assert set(Hopeful(field, field).bonuses.values()) == {0}


@pytest.mark.parametrize("mode", ["three", "four"])
def test_a_bonus_is_added_to_what_the_search_finds_for_a_first_move(mode):
    state = midgame(mode, 1)
    position, bonuses = EVALUATOR.hopeful(state)
    move = max(bonuses, key=lambda each: abs(bonuses[each]))
    hopeful, plain = Tree(EVALUATOR, position, bonuses), Tree(EVALUATOR, EVALUATOR.position(state))
    for tree in hopeful, plain:
        for _ in range(10):
            tree.grow(tree.branch(move))
    assert hopeful.estimates()[move] - plain.estimates()[move] == pytest.approx(bonuses[move])
    assert bonuses[move]
