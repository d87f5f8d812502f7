"""A seeded sample of the puzzles, and the defence, against a plain search. `python -m tools.puzzles prove` does all."""

from random import Random

import pytest

import diarygames
from diarygames.learn.attempt import Attempt
from tests.playing import played
from tools.puzzles.describe import answered
from tools.puzzles.prove import is_sound, last_moves, prover

SAMPLES = {
    ("enclosures", 1): 5,
    ("enclosures", 2): 25,
    ("enclosures", 3): 5,
    ("enclosures", None): 5,
    ("counterpoint", 1): 5,
    ("counterpoint", 2): 15,
    ("counterpoint", 3): 4,
}
SEARCHED = [kind for kind in SAMPLES if kind[1] != 1]


def sample(key, turns, count):
    every = sorted((puzzle for puzzle in diarygames.puzzles(key) if puzzle.turns == turns), key=lambda each: each.id)
    return Random(1).sample(every, count)


@pytest.mark.parametrize(("key", "turns"), SAMPLES)
def test_the_solutions_are_exactly_the_first_moves_that_reach_the_goal(key, turns):
    assert [puzzle for puzzle in sample(key, turns, SAMPLES[key, turns]) if not is_sound(puzzle)] == []


@pytest.mark.parametrize("diagonals", [False, True])
def test_the_last_moves_that_the_plain_search_tries_are_legal_and_hold_every_score(diagonals):
    for state in played(("counterpoint", (("diagonals", diagonals),)), most=80).states[:-1]:
        scoring = {move for move in state.legal_moves() if state.after(move).scores != state.scores}
        assert scoring <= {*last_moves(state)} <= {*state.legal_moves()} and last_moves(state)


def test_a_wrong_goal_or_solution_does_not_pass():
    (puzzle,) = sample("enclosures", 2, 1)
    other = next(move for move in puzzle.start().state.legal_moves() if move not in puzzle.solutions)
    assert not is_sound(puzzle._replace(lead=puzzle.lead + 1)) and not is_sound(puzzle._replace(solutions=(other,)))


@pytest.mark.parametrize(("key", "turns"), SEARCHED)
def test_the_defence_gives_up_no_more_than_it_must(key, turns):
    for puzzle in sample(key, turns, 3):
        attempt, next_move = Attempt.begin(puzzle), puzzle.solutions[-1]
        while next_move:
            attempt, next_move = answered(attempt.play(next_move))
            assert not turns or not prover(attempt.solver, puzzle.lead + 1)(attempt.game.state, attempt.turns_left)
        assert attempt.is_solved


@pytest.mark.parametrize(("key", "turns"), SEARCHED)
def test_the_defence_refutes_a_wrong_move(key, turns):
    for puzzle in sample(key, turns, 3):
        start = Attempt.begin(puzzle)
        tries = (start.play(move) for move in start.game.state.legal_moves() if move not in puzzle.solutions)
        attempt, next_move = answered(next(each for each in tries if not each.is_finished))
        assert (next_move, attempt.is_solved) == (None, False)
        assert not prover(attempt.solver, puzzle.lead)(attempt.game.state, attempt.turns_left)
