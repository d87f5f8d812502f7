"""The search's field, held equal to the rules, and its network to the trainer's."""

import numpy as np
import pytest

from diarygames.games.counterpoint.ai.evaluation import EVALUATOR
from diarygames.games.counterpoint.ai.features import MOVES
from diarygames.games.counterpoint.ai.position import LANES, ONE, Network
from diarygames.games.counterpoint.ai.prospects import FEATURES
from diarygames.games.counterpoint.rules.field import COLOURS
from tests.playing import SETTINGS, label, played
from tools.training.counterpoint import COUNTER, train
from tools.training.packing import packed

OWN = [setting for setting in SETTINGS if setting[0] == "counterpoint"]


def switches(field, eyes=None):
    return (eyes or field.network.eyes).switches(field.chips, field.worth, field.free, field.is_scoring)


@pytest.mark.parametrize("setting", OWN, ids=label)
def test_every_switch_scores_what_the_rules_say(setting):
    for state in played(setting, most=40).states[:-1]:
        seen = {MOVES[switch]: points for switch, points, _ in switches(EVALUATOR.position(state))}
        assert seen == {move: sum(made.points for made in state.formed_by(move)) for move in state.legal_moves()}


@pytest.mark.parametrize("setting", OWN, ids=label)
def test_a_shape_is_one_switch_away_exactly_when_some_switch_would_make_it(setting):
    for state in played(setting, most=40).states[1:-1]:
        field = EVALUATOR.position(state)
        free = sum(field.chips[colour] for colour in field.free)
        seen = {
            "".join(COLOURS)[colour]
            for colour in field.free
            if any(cells & free for _, cells in field.network.eyes.prospects[field.chips[colour]][3])
        }
        assert seen == {made.colour for move in state.legal_moves() for made in state.formed_by(move)}


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_the_packed_network_gives_what_plain_arithmetic_does(sides):
    weights = np.random.default_rng(sides).integers(-100, 100, (FEATURES, LANES))
    network, field = Network(packed(weights / ONE, ONE), sides, False), EVALUATOR.position(played(OWN[0]).states[9])
    counts = np.array([list(vector.to_bytes(FEATURES, "little")) for _, _, vector in switches(field, COUNTER)])
    lanes = np.maximum(counts @ weights, 0).reshape(len(counts), sides - 1, -1)
    expected = lanes[:, :, ::2].sum(axis=2) - lanes[:, :, 1::2].sum(axis=2)
    assert network.foretell([vector for _, _, vector in switches(field, network.eyes)]) == expected.T.tolist()


def test_training_repeats_from_a_seed():
    first, again, other = (train(3, seed, rounds=2, games=1) for seed in (1, 1, 2))
    assert first == again != other
