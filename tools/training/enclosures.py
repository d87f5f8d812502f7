"""Trains the Enclosures network by self-play: `python -m tools.training.enclosures`."""

import argparse
import ctypes
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from diarygames.games.enclosures.ai.evaluation import (
    FIRST_LAYER_ONE,
    LANES,
    LATER_LAYER_ONE,
    POLICY_TEMPERATURE,
    SHARED,
)
from diarygames.games.enclosures.ai.local_features import FEATURES, SLOTS
from tools.training import compiled
from tools.training.adam import Adam
from tools.training.packing import packed, unpacked

WEIGHTS = Path(__file__).parents[2] / "py/diarygames/games/enclosures/ai/weights.bin"
WIDE = 64
"""The second layer's width in C, where it is padded to whole vectors."""
ROUNDS = 500
GAMES_PER_ROUND = 200
REPLAY_CAPACITY = 1_000_000
"""The most positions in the replay buffer, at 5 kB each."""
BATCH = 512
REUSE = 8
"""How often a position is learned from, on average."""


class SearchParameters(ctypes.Structure):
    """As in native/enclosures/search.h."""

    _fields_ = (
        *(
            (name, ctypes.c_float)
            for name in (
                "c_puct",
                "policy_temperature",
                "first_play_reduction",
                "confidence_margin",
                "backup_sharpness",
            )
        ),
        ("positions", ctypes.c_int),
    )


def build(flags: tuple[str, ...] = compiled.FAST) -> ctypes.CDLL:
    library = compiled.build("enclosures", flags, LANES=LANES)
    library.self_play.restype = ctypes.c_long
    library.inspect.restype = ctypes.c_float
    return library


def blank_network() -> np.ndarray:
    """Zeroed weights, aligned for vector instructions."""
    size = FEATURES * LANES + 2 * LANES * WIDE + 2 * SHARED
    room = np.zeros(size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size]


def layers(network: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Views of the first layer, the second, its bias and the last."""
    first, second, bias, last = np.split(network, [-2 * LANES * WIDE - 2 * SHARED, -2 * SHARED, -SHARED])
    return first.reshape(-1, LANES), second.reshape(2, LANES, WIDE), bias, last


def starting_network(seed: int, weights: bytes | None = None) -> np.ndarray:
    """Random weights, or those of a file. If that has fewer lanes, the new ones begin with no effect."""
    network, rng = blank_network(), np.random.default_rng(seed)
    first, second, bias, last = layers(network)
    for layer, spread in ((first[:, SLOTS:], 0.04), (second[:, SLOTS:, 1:SHARED], 0.1), (last, 0.2)):
        layer[:] = rng.normal(0, spread, layer.shape)
    if weights:
        second_width, last_at = SHARED + SLOTS, len(weights) - 2 * (SHARED + 1)
        lanes = (last_at - FEATURES + 2 * SLOTS * (second_width + 1)) // (FEATURES + 2 * (second_width + 1))
        second_at = FEATURES * (lanes + 1)
        first[:, :lanes], second[:] = unpacked(weights[:second_at], lanes, FIRST_LAYER_ONE), 0
        second[:, SLOTS:lanes, :second_width] = unpacked(
            weights[second_at:last_at], second_width, LATER_LAYER_ONE
        ).reshape(2, -1, second_width)
        bias[:], last[:] = unpacked(weights[last_at:], SHARED, LATER_LAYER_ONE)
    return network


def train(
    library: ctypes.CDLL, network: np.ndarray, seed: int, rounds: int, rate: float, games: int = GAMES_PER_ROUND
) -> Iterator[None]:
    """Improves the network in place, and yields after each round of playing and learning."""
    rng, gradient, adam = np.random.default_rng(seed), blank_network(), Adam(network, decay=0.02)
    parameters = SearchParameters(
        c_puct=2.5,
        policy_temperature=POLICY_TEMPERATURE,
        first_play_reduction=0.2,
        confidence_margin=1,
        backup_sharpness=0,
        positions=160,
    )
    capacity = min(REPLAY_CAPACITY, rounds * games * 160)
    replay_buffer, made = np.zeros((capacity, compiled.constant(library, "sample_bytes")), np.uint8), 0
    for number in range(rounds):
        before, games_seed = made, ctypes.c_uint64(int(rng.integers(1 << 62)))
        made = library.self_play(
            network.ctypes,
            ctypes.byref(parameters),
            replay_buffer.ctypes,
            capacity,
            ctypes.c_long(made),
            games,
            games_seed,
        )
        # The learning rate warms up, so that a trained network does not overfit the first few games.
        learning_rate = rate * min(1, 5 * number / rounds + 0.01) * (1.02 - number / rounds)
        steps, losses = 1 + (made - before) * REUSE // BATCH, np.zeros(3)
        for _ in range(steps):
            samples = (made - 1 - rng.integers(min(capacity, made), size=BATCH)) % capacity
            choices = 2 * samples + rng.integers(2, size=BATCH)
            library.gradient(
                network.ctypes, replay_buffer.ctypes, choices.ctypes, BATCH, gradient.ctypes, losses.ctypes
            )
            adam.step(gradient, learning_rate)
        value, policy, active = losses / (steps * BATCH)
        print(
            f"round {number + 1}: {made} positions, value {value:.3f}, policy {policy:.3f}, {active:.0f} lanes active"
        )
        yield


def export(network: np.ndarray) -> bytes:
    first, second, bias, last = layers(network)
    hidden_rows = np.vstack([second[0, SLOTS:, : SHARED + SLOTS], second[1, SLOTS:, : SHARED + SLOTS]])
    return (
        packed(first, FIRST_LAYER_ONE)
        + packed(hidden_rows, LATER_LAYER_ONE)
        + packed(np.vstack([bias, last]), LATER_LAYER_ONE)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--start", type=Path, help="weights to go on from; by default, random ones")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="written after every round")
    args = parser.parse_args()
    network = starting_network(args.seed, args.start and args.start.read_bytes())
    for _ in train(build(), network, args.seed, args.rounds, args.rate):
        args.out.write_bytes(export(network))


if __name__ == "__main__":
    main()
