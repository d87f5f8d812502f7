"""The second opinion that `three` and `four` take, and the careful rivals that it is trained against."""

from random import Random

import pytest

import diarygames
from diarygames.games.counterpoint.ai.evaluation import EVALUATOR
from diarygames.games.counterpoint.ai.features import MOVES
from tools.training import hopes
from tools.training.counterpoint import train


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
    assert EVALUATOR.hopeful(state).losses() == EVALUATOR.position(state).losses()


@pytest.mark.parametrize("mode", ["three", "four"])
def test_hope_changes_some_choices_and_offers_every_move(mode):
    states = [midgame(mode, seed) for seed in range(12)]
    assert all({*EVALUATOR.hopeful(state).options()[0]} == {*state.legal_moves()} for state in states)
    assert any(best(EVALUATOR.hopeful(state)) != best(EVALUATOR.position(state)) for state in states)


@pytest.mark.parametrize("mode", ["three", "four"])
def test_a_first_moves_bonus_stays_with_its_seat_down_the_line(mode):
    state = midgame(mode, 1)
    hopeful, plain = EVALUATOR.hopeful(state), EVALUATOR.position(state)
    move = max(hopeful.bonuses, key=lambda each: abs(hopeful.bonuses[each]))
    expected = [hopeful.bonuses[move] * (seat == state.to_move) for seat in range(len(state.scores))]
    assert any(expected)
    for _ in range(4):
        hopeful, plain = hopeful.after(move), plain.after(move)
        assert [ours - theirs for ours, theirs in zip(hopeful.values, plain.values, strict=True)] == pytest.approx(
            expected
        )
        move = best(plain)


def test_a_careful_rival_mostly_takes_what_is_offered_and_leaves_nothing():
    def can_score(state):
        return any(state.formed_by(move) for move in state.legal_moves())

    offered, taken, left = 0, 0, 0
    for seed in range(40):
        state = midgame("four", seed)
        field = EVALUATOR.position(state)
        move = MOVES[hopes.careful_switch(field.network.eyes, field.chips, field.worth, field.free, Random(seed))]
        offered += can_score(state)
        taken += bool(state.formed_by(move))
        left += can_score(state.after(move))
    assert taken > offered / 2 > left


def test_training_repeats_from_a_seed():
    first, again, other = (train(4, seed, rounds=2, games=1, play=hopes.play_game) for seed in (1, 1, 2))
    assert first == again != other
