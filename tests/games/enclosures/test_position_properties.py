"""The search's bitboard and features, held equal to the rules and to the trainer's C."""

import shutil
from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from diarygames import new_game
from diarygames.core import Move, Point
from diarygames.games.enclosures.ai import local_features
from diarygames.games.enclosures.ai.bitboard import SIGNS, Bitboard
from diarygames.games.enclosures.ai.evaluation import Network, position_from
from diarygames.games.enclosures.ai.features import FeatureExtractor
from diarygames.games.enclosures.rules.paper import DIRECTIONS, length, point_at, points_along
from tools.training.enclosures import WEIGHTS, blank_network, build, export, starting_network, train

COUNTER = FeatureExtractor({feature: 1 << 8 * feature for feature in range(local_features.FEATURES)})
SEEDS = range(9)
needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


@cache
def random_game(seed):
    """Mostly moves that keep their ends open, so that the paper fills up."""
    game, rng = new_game("enclosures", size=(8, 10, 12)[seed % 3]), Random(seed)
    while not game.result:
        tried = rng.choices(game.state.legal_moves(), k=6)
        game = game.play(max(tried, key=lambda move: sum(map(len, game.state.after(move).ends))))
    return game


def lead(state):
    return state.scores[0] - state.scores[1]


def counted(vector):
    return list(vector.to_bytes(local_features.FEATURES, "little"))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_bitboard_agrees_with_the_rules_after_every_legal_move(seed):
    game = random_game(seed)
    board = Bitboard.of(game.states[2])
    for state, played in zip(game.states[2:], game.moves[2:], strict=False):
        assert Bitboard.of(state).lead == board.lead == lead(state)
        for move in state.legal_moves():
            ours, theirs = board.after(move), state.after(move)
            assert (ours.lead, ours.seat) == (lead(theirs), theirs.to_move)
            assert [{point_at(point) for point, _ in ends} for ends in ours.ends] == [{*ends} for ends in theirs.ends]
        board = board.after(played)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_gains_that_the_network_sees_are_the_true_ones(seed):
    for state in random_game(seed).states[2:-1]:
        for vector, rays in COUNTER.extract(Bitboard.of(state))[0]:
            seen = counted(vector)[local_features.GAIN : local_features.EXPOSED]
            short = {(feature // 14, feature % 7 - 3) for feature, count in enumerate(seen) if count}
            assert {(slot, gain) for slot, gain in short if slot % 6 < 5} == {
                (slot, max(-3, min(SIGNS[state.to_move] * (lead(state.after(move)) - lead(state)), 3)))
                for ray in rays
                for slot, move in ray.stops
                if not state.is_blank(move.end)
            }


@pytest.fixture(scope="module")
def library():
    return build(("-O1",))


def trained(library, seed, rounds, games):
    network = starting_network(seed)
    list(train(library, network, seed, rounds, 0.002, games))
    return network


def in_c_terms(game, played):
    """The opening cross as its centre and arms, and the later moves as start, direction and length."""
    first, second = (game.states[0].read(game.moves[0]), game.states[1].read(game.moves[1]))
    (centre,) = {*points_along(first)} & {*points_along(second)}
    cols, rows = zip(*first, *second, strict=True)
    arms = max(cols) - centre.col, max(rows) - centre.row, centre.col - min(cols), centre.row - min(rows)
    lines = []
    for move in game.moves[2:played]:
        way = ((move.end.col - move.start.col) // length(move), (move.end.row - move.start.row) // length(move))
        lines.append((*move.start, DIRECTIONS.index(way), length(move)))
    cross = (game.state.size, *centre, first.start.col == first.end.col, *arms)
    return np.array(cross, np.int32), np.array(lines, np.int32)


@needs_compiler
def test_the_trainer_has_the_same_features_values_and_move_ratings(library):
    # Random weights leave no layer idle, and after one export they are whole numbers of the shipped fixed point.
    noise = blank_network()
    noise[:] = np.random.default_rng(0).normal(0, 0.05, len(noise))
    weights, network = starting_network(0, export(noise)), Network(export(noise))
    for game in map(random_game, SEEDS):
        for state in game.states[2:-1]:
            cross, lines = in_c_terms(game, state.played)
            counts, board = np.zeros((4, local_features.FEATURES), np.int32), Bitboard.of(state)
            ratings = np.full((12, 12, 12, 12), -np.inf, np.float32)
            arrays = cross.ctypes, lines.ctypes, len(lines), counts.ctypes, ratings.ctypes
            change = library.inspect(weights.ctypes, *arrays)
            ours = Counter(tuple(counted(vector)) for ends in COUNTER.extract(board) for vector, _ in ends)
            assert ours == Counter(tuple(end) for end in counts.tolist() if any(end))
            assert network.evaluate(board)[0] == pytest.approx(change, abs=0.001)
            losses = {
                Move(Point(col, row), Point(end_col, end_row)): ratings.max() - ratings[row, col, end_row, end_col]
                for row, col, end_row, end_col in np.argwhere(np.isfinite(ratings)).tolist()
            }
            assert position_from(network, state).static_losses() == pytest.approx(losses, abs=0.001)


@needs_compiler
def test_training_repeats_from_a_seed(library):
    first, again, other = (export(trained(library, seed, rounds=2, games=2)) for seed in (1, 1, 2))
    assert first == again != other


def test_training_can_go_on_from_the_shipped_weights():
    assert export(starting_network(0, WEIGHTS.read_bytes())) == WEIGHTS.read_bytes()
