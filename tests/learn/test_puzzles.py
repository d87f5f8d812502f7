"""Every puzzle is proved again, by a plain search of its own that uses only the public API."""

import json
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import diarygames
from diarygames.games.catalog import GAMES
from diarygames.learn.puzzles import GRADES, Attempt, puzzle_named, puzzle_of_the_day
from diarygames.players.engine import finish

KEYS = [kind.key for kind in GAMES]
EVERY = [pytest.param(puzzle, id=f"{key}-{puzzle.id}") for key in KEYS for puzzle in diarygames.puzzles(key)]
RELEASED = json.loads((Path(__file__).parent / "puzzle_ids_v1.json").read_text())


def lead(state, seat):
    scores = state.scores
    return scores[seat] - scores[1 - seat]


def prover(seat, goal):
    settled = Counter()
    """How often each move has decided a position. Trying those first changes no answer, and saves most of the time."""

    @cache
    def reaches(state, turns):
        if turns == 0 or state.is_over:
            return lead(state, seat) >= goal
        is_solver = state.to_move == seat
        left = turns - 1 if turns and is_solver else turns
        for move in sorted(state.legal_moves(), key=lambda move: -settled[turns, move]):
            if reaches(state.after(move), left) == is_solver:
                settled[turns, move] += 1
                return is_solver
        return not is_solver

    return reaches


@pytest.mark.parametrize("puzzle", EVERY)
def test_the_solutions_are_exactly_the_first_moves_that_reach_the_goal(puzzle):
    state = diarygames.load(puzzle.record).state
    reaches, left = prover(state.to_move, puzzle.lead), puzzle.turns and puzzle.turns - 1
    assert len(state.scores) == 2
    assert {move for move in state.legal_moves() if reaches(state.play(move), left)} == set(puzzle.solutions)
    assert 0 < len(puzzle.solutions) < len(state.legal_moves())


@pytest.mark.parametrize("key", KEYS)
def test_beyond_the_easy_grade_the_greedy_move_fails_and_in_the_hard_grade_there_always_is_one(key):
    for puzzle in diarygames.puzzles(key):
        state = diarygames.load(puzzle.record).state
        gains = {m: lead(state.play(m), state.to_move) - lead(state, state.to_move) for m in state.legal_moves()}
        most = max(gains.values())
        assert most > 0 or puzzle.grade != "hard"
        assert puzzle.grade == "easy" or most <= 0 or all(gains[move] < most for move in puzzle.solutions)


@pytest.mark.parametrize("key", KEYS)
def test_there_are_enough_from_easy_to_hard_and_no_released_id_is_lost(key):
    every = diarygames.puzzles(key)
    grades = [puzzle.grade for puzzle in every]
    assert grades == sorted(grades, key=GRADES.index)
    assert min(Counter(grades)[grade] for grade in GRADES) >= 20
    assert set(RELEASED[key].split()) <= {puzzle.id for puzzle in every}


@pytest.mark.parametrize("key", KEYS)
def test_no_two_puzzles_share_an_id_or_a_position(key):
    every = diarygames.puzzles(key)
    assert len({puzzle.id for puzzle in every}) == len(every)
    assert len({diarygames.load(puzzle.record).state for puzzle in every}) == len(every)


@pytest.mark.parametrize("key", KEYS)
def test_the_goal_says_in_words_what_the_figures_say(key):
    for puzzle in diarygames.puzzles(key):
        state = diarygames.load(puzzle.record).state
        if puzzle.turns is None:
            assert (puzzle.lead, puzzle.goal[:15]) == (1, "Win this ending")
        else:
            when = {1: "with one move", 2: "in two turns", 3: "in three turns"}[puzzle.turns]
            assert puzzle.goal.startswith(f"Gain {puzzle.lead - lead(state, state.to_move)} {when}")


def one_of_each_kind():
    kinds = {(key, each.grade, each.turns): each for key in KEYS for each in diarygames.puzzles(key) if each.turns != 1}
    return [pytest.param(puzzle, id="-".join(map(str, kind))) for kind, puzzle in kinds.items()]


def answered(attempt):
    replies, way = finish(attempt.defend())
    for reply in replies:
        attempt = attempt.play(reply)
    return attempt, way


@pytest.mark.parametrize("puzzle", one_of_each_kind())
def test_the_defence_gives_up_no_more_than_it_must(puzzle):
    attempt = Attempt.begin(puzzle).play(puzzle.solutions[-1])
    while not attempt.is_finished:
        attempt, way = answered(attempt)
        if puzzle.turns:
            assert not prover(attempt.solver, puzzle.lead + 1)(attempt.game.state, attempt.turns_left)
        attempt = attempt.play(way) if way else attempt
        assert way or attempt.is_finished
    assert attempt.is_solved


@pytest.mark.parametrize("puzzle", one_of_each_kind())
def test_the_defence_refutes_a_wrong_move(puzzle):
    start = Attempt.begin(puzzle)
    tries = (start.play(move) for move in start.game.state.legal_moves() if move not in puzzle.solutions)
    attempt, way = answered(next(each for each in tries if not each.is_finished))
    assert (way, attempt.is_solved) == (None, False)
    assert not prover(attempt.solver, puzzle.lead)(attempt.game.state, attempt.turns_left)


def test_every_puzzle_has_its_day_before_any_comes_again():
    every = diarygames.puzzles("enclosures")
    assert {puzzle_of_the_day("enclosures", 20_000 + day) for day in range(len(every))} == set(every)


def test_an_unknown_game_or_puzzle_is_named():
    with pytest.raises(diarygames.RecordError, match='not "chess"'):
        diarygames.puzzles("chess")
    with pytest.raises(diarygames.RecordError, match='no puzzle called "zzz"'):
        puzzle_named("enclosures", "zzz")


@pytest.mark.skipif(sys.platform == "emscripten", reason="needs a second interpreter")
def test_the_package_leaves_the_puzzles_unread_until_they_are_asked_for():
    code = "import sys, diarygames; print([name for name in sys.modules if 'learn' in name])"
    home = Path(diarygames.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", code], cwd=home, capture_output=True, text=True).stdout == "[]\n"
