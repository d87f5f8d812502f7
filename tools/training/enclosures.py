"""Trains the Enclosures network by self-play: `python -m tools.training.enclosures`."""

import argparse
import ctypes
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tools.training import compiled
from tools.training.adam import Adam
from tools.training.compiled import MIXED, SLOTS, Style
from tools.training.packing import packed

WEIGHTS = Path(__file__).parents[2] / "py/diarygames/games/enclosures/ai/weights.bin"
ROUNDS = 500
GAMES_A_ROUND = 200
REMEMBERED = 800_000
"""The most positions kept to learn from, at 5 kB each."""
BATCH = 512
REUSE = 10
"""How often a position is learned from, on average."""


def train(library: ctypes.CDLL, seed: int, rounds: int, games: int = GAMES_A_ROUND) -> Iterator[np.ndarray]:
    """Yields the network after each round of playing and learning."""
    chance = np.random.default_rng(seed)
    features = compiled.constant(library, "feature_count")
    network, slope = compiled.blank_network(features), compiled.blank_network(features)
    first, second, _, last = compiled.layers(network)
    for layer, spread in ((first[:, SLOTS:], 0.04), (second[:, SLOTS:, 1:MIXED], 0.1), (last, 0.2)):
        layer[:] = chance.normal(0, spread, layer.shape)
    adam = Adam(network, decay=0.02)
    capacity = min(REMEMBERED, rounds * games * 160)
    ring, made = np.zeros((capacity, compiled.constant(library, "sample_bytes")), np.uint8), 0
    for number in range(rounds):
        progress, before = number / rounds, made
        style = Style(curiosity=2.5, doubt=0.2, caution=1, positions=round(56 + 110 * progress))
        games_seed = ctypes.c_uint64(int(chance.integers(1 << 62)))
        made = library.self_play(
            network.ctypes, ctypes.byref(style), ring.ctypes, capacity, ctypes.c_long(made), games, games_seed
        )
        recent = min(capacity, max(made // 2, made - before))
        steps, losses = 1 + (made - before) * REUSE // BATCH, np.zeros(3)
        for _ in range(steps):
            samples = (made - 1 - chance.integers(recent, size=BATCH)) % capacity
            choices = 2 * samples + chance.integers(2, size=BATCH)
            library.gradient(network.ctypes, ring.ctypes, choices.ctypes, BATCH, slope.ctypes, losses.ctypes)
            adam.step(slope, rate=0.002 * (1.02 - progress))
        value, policy, active = losses / (steps * BATCH)
        print(
            f"round {number + 1}: {made} positions, value {value:.3f}, policy {policy:.3f}, {active:.0f} lanes active"
        )
        yield network


def export(network: np.ndarray) -> bytes:
    first, second, bias, last = compiled.layers(network)
    mixing = np.vstack([second[0, SLOTS:, : MIXED + SLOTS], second[1, SLOTS:, : MIXED + SLOTS]])
    return packed(first, 128) + packed(mixing, 256) + packed(np.vstack([bias, last]), 256)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="written after every round")
    args = parser.parse_args()
    for network in train(compiled.build(), args.seed, args.rounds):
        args.out.write_bytes(export(network))


if __name__ == "__main__":
    main()
