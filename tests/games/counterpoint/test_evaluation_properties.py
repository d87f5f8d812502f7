"""The search's position, held equal to the rules, and its network to the trainer's."""

import ctypes
import shutil
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from diarygames.games.counterpoint.ai.evaluation import EVALUATOR
from diarygames.games.counterpoint.ai.features import MOVES, FeatureExtractor
from diarygames.games.counterpoint.ai.network import LANES, NETWORKS, ONE_POINT, Network
from diarygames.games.counterpoint.ai.patterns import FEATURES, FORCED, TRAP
from diarygames.games.counterpoint.ai.position import leads, position_from
from diarygames.games.counterpoint.rules.field import COLOURS
from tests.playing import SETTINGS, label, played
from tools.training.counterpoint import build, padded_for_c, set_places, train
from tools.training.packing import packed

OWN = [setting for setting in SETTINGS if setting[0] == "counterpoint"]
CELLS_OF = {move: switch for switch, move in MOVES.items()}
needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
every_trained_variant = pytest.mark.parametrize(
    ("mode", "sides", "diagonals"),
    [
        (mode, sides, diagonals)
        for mode, sides in (("duel", 2), ("three", 3), ("four", 4))
        for diagonals in (False, True)
    ],
)


@cache
def counter(diagonals, sides=4):
    return FeatureExtractor({feature: 1 << 8 * feature for feature in range(FEATURES)}, diagonals, sides)


@cache
def library(sides=4):
    return build(sides, ("-O1",))


def in_c_terms(state):
    """The `Position` of native/counterpoint/position.h."""
    position = EVALUATOR.position(state)
    barred = sum(1 << colour for colour in range(5) if colour not in position.free)
    turn = np.array([position.seat, *position.totals], np.int32)
    return np.array(position.chips, np.uint32).tobytes() + bytes([*state.worths, barred]) + turn.tobytes()


def endless_game(mode, diagonals, moves=40):
    """States that are far from the target, as the trainer's always are, with shapes of every value."""
    game = played(("counterpoint", (("mode", mode), ("diagonals", diagonals), ("target", 200))), most=moves)
    rng = Random(0)
    return [replace(state, worths=tuple(rng.choices(range(1, 6), k=15))) for state in game.states[1:]]


def switches(position, extractor=None):
    return (extractor or position.network.extractor).switches(
        position.chips, position.shape_values, position.free, position.is_scoring
    )


@pytest.mark.parametrize("setting", OWN, ids=label)
def test_every_switch_scores_what_the_rules_say(setting):
    for state in played(setting, most=40).states[:-1]:
        moves, scores, _ = switches(EVALUATOR.position(state))
        seen = dict(zip(moves, scores, strict=True))
        assert seen == {move: sum(made.points for made in state.formed_by(move)) for move in state.legal_moves()}


@pytest.mark.parametrize("setting", OWN, ids=label)
def test_a_shape_is_one_switch_away_exactly_when_some_switch_would_make_it(setting):
    for state in played(setting, most=40).states[1:-1]:
        position = EVALUATOR.position(state)
        free = sum(position.chips[colour] for colour in position.free)
        seen = {
            "".join(COLOURS)[colour]
            for colour in position.free
            if any(cells & free for _, cells in position.network.extractor.patterns[position.chips[colour]][3])
        }
        assert seen == {made.colour for move in state.legal_moves() for made in state.formed_by(move)}


def test_the_safe_replies_and_the_forced_loss_are_those_of_the_rules():
    def offer(state):
        return max((made.points for move in state.legal_moves() for made in state.formed_by(move)), default=0)

    safe_counts = set()
    for state in played(("counterpoint", (("mode", "four"),)), most=40).states[1:-1]:
        moves, scores, vectors = switches(EVALUATOR.position(state), counter(False))
        for number in Random(state.played).sample([at for at, points in enumerate(scores) if not points], 2):
            after, counts = state.after(moves[number]), vectors[number].to_bytes(FEATURES, "little")
            by_pair = {frozenset(reply.barred): reply for reply in map(after.after, after.legal_moves())}
            offers = [*map(offer, by_pair.values())]
            safe_counts.add(safe := offers.count(0))
            assert [*counts[FORCED:TRAP]] == [value == min(offers) for value in range(1, 6)]
            assert [sum(counts[TRAP + 6 * at :][:6]) for at in range(3)] == [safe == count for count in (1, 2, 3)]
    assert safe_counts == {0, 1, 2, 3}


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_the_packed_network_gives_what_plain_arithmetic_does(sides):
    weights = np.random.default_rng(sides).integers(-100, 100, (FEATURES, LANES))
    network, position = (
        Network(packed(weights / ONE_POINT, ONE_POINT), sides, False),
        EVALUATOR.position(played(OWN[0]).states[9]),
    )
    vectors = switches(position, counter(False, sides)).vectors
    counts = np.array([list(vector.to_bytes(FEATURES, "little")) for vector in vectors])
    lanes = np.maximum(counts @ weights, 0).reshape(len(counts), sides - 1, -1)
    expected = lanes[:, :, ::2].sum(axis=2) - lanes[:, :, 1::2].sum(axis=2)
    assert network.predict(switches(position, network.extractor).vectors) == expected.T.tolist()


@needs_compiler
@every_trained_variant
def test_the_trainer_has_the_same_features(mode, sides, diagonals):
    set_places(library(sides), diagonals)
    counts = ctypes.create_string_buffer(FEATURES)
    for state in endless_game(mode, diagonals):
        position = in_c_terms(state)
        moves, _, vectors = switches(EVALUATOR.position(state), counter(diagonals, sides))
        for move, vector in zip(moves, vectors, strict=True):
            library(sides).count_features(position, CELLS_OF[move], counts)
            assert counts.raw == vector.to_bytes(FEATURES, "little")


@needs_compiler
@every_trained_variant
def test_the_trainer_plays_and_scores_by_the_rules(mode, sides, diagonals):
    set_places(library(sides), diagonals)
    scoring = 0
    for state in endless_game(mode, diagonals, moves=200):
        for number, move in enumerate(state.legal_moves()):
            if state.formed_by(move) or number % 40 == 0:
                position = ctypes.create_string_buffer(in_c_terms(state))
                library(sides).play(position, CELLS_OF[move])
                assert position.raw[:-1] == in_c_terms(state.after(move))
                scoring += bool(state.formed_by(move))
    assert scoring > 10


@needs_compiler
@every_trained_variant
def test_the_trainer_gives_the_same_ratings_and_values(mode, sides, diagonals):
    set_places(library(sides), diagonals)
    weights = np.random.default_rng(sides).integers(-60, 60, (FEATURES, LANES)).astype(np.float32) / ONE_POINT
    network, in_c = Network(packed(weights, ONE_POINT), sides, diagonals), padded_for_c(weights, sides)
    found = np.zeros((), [("moves", "u4", 75), ("ratings", "f4", 75), ("expected", "f4", sides), ("best", "i4")])
    for state in endless_game(mode, diagonals):
        library(sides).evaluate(in_c.ctypes, in_c_terms(state), found.ctypes)
        values, ratings, moves = position_from(network, state).evaluation()
        assert [MOVES[switch] for switch in found["moves"]] == moves
        assert found["ratings"].tolist() == pytest.approx(ratings, abs=0.001)
        assert leads(found["expected"].tolist()) == pytest.approx(values, abs=0.001)


@needs_compiler
def test_a_careful_rival_mostly_takes_what_is_offered_and_leaves_less_than_chance_would():
    def can_score(state):
        return any(state.formed_by(move) for move in state.legal_moves())

    set_places(library(), False)
    offered, taken, left, left_by_any = 0, 0, 0, 0
    for state in played(("counterpoint", (("mode", "four"),)), most=60).states[1:-1]:
        move = MOVES[library().careful_switch(in_c_terms(state))]
        offered += can_score(state)
        taken += bool(state.formed_by(move))
        left += can_score(state.after(move))
        left_by_any += can_score(state.after(Random(state.played).choice(state.legal_moves())))
    assert taken > offered / 2
    assert left < 0.75 * left_by_any


@needs_compiler
@pytest.mark.parametrize("kind", [kind for kind in NETWORKS if kind.sides == 4], ids=str)
def test_training_repeats_from_a_seed(kind):
    first, again, other = (packed([*train(library(), kind, seed, 2, samples=100)][-1], ONE_POINT) for seed in (1, 1, 2))
    assert first == again != other
