"""Trains the Enclosures network by self-play: `python -m tools.training.enclosures`."""

import argparse
import ctypes
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from diarygames.games.enclosures.ai.evaluation import FIRST_ONE, FOCUS, LANES, LATER_ONE, MIXED
from diarygames.games.enclosures.ai.local_features import FEATURES, SLOTS
from tools.training import compiled
from tools.training.adam import Adam
from tools.training.compiled import Style
from tools.training.packing import packed, unpacked

WEIGHTS = Path(__file__).parents[2] / "py/diarygames/games/enclosures/ai/weights.bin"
WIDE = 64
"""The second layer's width in C, where it is padded to whole vectors."""
ROUNDS = 500
GAMES_A_ROUND = 200
REMEMBERED = 1_000_000
"""The most positions kept to learn from, at 5 kB each."""
BATCH = 512
REUSE = 8
"""How often a position is learned from, on average."""


def build(flags: tuple[str, ...] = compiled.FAST) -> ctypes.CDLL:
    library = compiled.build("enclosures", flags, LANES=LANES)
    library.self_play.restype = ctypes.c_long
    library.inspect.restype = ctypes.c_float
    return library


def blank_network() -> np.ndarray:
    """Zeroed weights, aligned for vector instructions."""
    size = FEATURES * LANES + 2 * LANES * WIDE + 2 * MIXED
    room = np.zeros(size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size]


def layers(network: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Views of the first layer, the second, its bias and the last."""
    first, second, bias, last = np.split(network, [-2 * LANES * WIDE - 2 * MIXED, -2 * MIXED, -MIXED])
    return first.reshape(-1, LANES), second.reshape(2, LANES, WIDE), bias, last


def starting_network(seed: int, weights: bytes | None = None) -> np.ndarray:
    """Random weights, or those of a file. If that has fewer lanes, the new ones begin with no effect."""
    network, chance = blank_network(), np.random.default_rng(seed)
    first, second, bias, last = layers(network)
    for layer, spread in ((first[:, SLOTS:], 0.04), (second[:, SLOTS:, 1:MIXED], 0.1), (last, 0.2)):
        layer[:] = chance.normal(0, spread, layer.shape)
    if weights:
        mixing, last_at = MIXED + SLOTS, len(weights) - 2 * (MIXED + 1)
        lanes = (last_at - FEATURES + 2 * SLOTS * (mixing + 1)) // (FEATURES + 2 * (mixing + 1))
        second_at = FEATURES * (lanes + 1)
        first[:, :lanes], second[:] = unpacked(weights[:second_at], lanes, FIRST_ONE), 0
        second[:, SLOTS:lanes, :mixing] = unpacked(weights[second_at:last_at], mixing, LATER_ONE).reshape(2, -1, mixing)
        bias[:], last[:] = unpacked(weights[last_at:], MIXED, LATER_ONE)
    return network


def train(
    library: ctypes.CDLL, network: np.ndarray, seed: int, rounds: int, rate: float, games: int = GAMES_A_ROUND
) -> Iterator[None]:
    """Improves the network in place, and yields after each round of playing and learning."""
    chance, slope, adam = np.random.default_rng(seed), blank_network(), Adam(network, decay=0.02)
    style = Style(curiosity=2.5, focus=FOCUS, doubt=0.2, caution=1, keenness=0, positions=160)
    capacity = min(REMEMBERED, rounds * games * 160)
    ring, made = np.zeros((capacity, compiled.constant(library, "sample_bytes")), np.uint8), 0
    for number in range(rounds):
        before, games_seed = made, ctypes.c_uint64(int(chance.integers(1 << 62)))
        made = library.self_play(
            network.ctypes, ctypes.byref(style), ring.ctypes, capacity, ctypes.c_long(made), games, games_seed
        )
        # The rate rises at first, so that a trained network does not lose itself in the first few games.
        pace = rate * min(1, 5 * number / rounds + 0.01) * (1.02 - number / rounds)
        steps, losses = 1 + (made - before) * REUSE // BATCH, np.zeros(3)
        for _ in range(steps):
            samples = (made - 1 - chance.integers(min(capacity, made), size=BATCH)) % capacity
            choices = 2 * samples + chance.integers(2, size=BATCH)
            library.gradient(network.ctypes, ring.ctypes, choices.ctypes, BATCH, slope.ctypes, losses.ctypes)
            adam.step(slope, pace)
        value, policy, active = losses / (steps * BATCH)
        print(
            f"round {number + 1}: {made} positions, value {value:.3f}, policy {policy:.3f}, {active:.0f} lanes active"
        )
        yield


def export(network: np.ndarray) -> bytes:
    first, second, bias, last = layers(network)
    mixing = np.vstack([second[0, SLOTS:, : MIXED + SLOTS], second[1, SLOTS:, : MIXED + SLOTS]])
    return packed(first, FIRST_ONE) + packed(mixing, LATER_ONE) + packed(np.vstack([bias, last]), LATER_ONE)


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
