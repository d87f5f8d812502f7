"""Trains the Counterpoint networks by self-play: `python -m tools.training.counterpoint`.

The players look one move ahead, and each network is fitted to TD(lambda) returns.
"""

import argparse
import ctypes
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from diarygames.games.counterpoint.ai.network import LANES, NETWORKS, ONE, SIZE, Kind
from diarygames.games.counterpoint.ai.patterns import FEATURES, spots
from tools.training import compiled
from tools.training.adam import Adam
from tools.training.compiled import Style
from tools.training.packing import packed

WEIGHTS = Path(__file__).parents[2] / "py/diarygames/games/counterpoint/ai/weights.bin"
ROUNDS = 150
SAMPLES_A_ROUND = 40_000
BATCH = 512
REUSE = 4
"""How often a position is learned from, on average."""
REMEMBERED = 8
"""The rounds that are learned from."""


class Regime(ctypes.Structure):
    """How games are played and judged, as in native/counterpoint/selfplay.c."""

    _fields_ = (
        *((name, ctypes.c_float) for name in ("discount", "trace", "looseness", "slips")),
        *((name, ctypes.c_int) for name in ("turns", "careful")),
    )


SELF_PLAY = Regime(discount=0.97, trace=0.7, looseness=0.1, slips=0.04, turns=100, careful=False)
AGAINST_CAREFUL = Regime(discount=0.9, trace=0.5, looseness=0.1, slips=0.04, turns=25, careful=True)


def build(sides: int, flags: tuple[str, ...] = compiled.FAST) -> ctypes.CDLL:
    return compiled.build("counterpoint", flags, SIDES=sides, LANES=LANES)


def set_places(library: ctypes.CDLL, diagonals: bool) -> None:
    places = np.array(spots(diagonals), np.uint32)
    library.set_places(places.ctypes, len(places))


def signs_for(sides: int) -> np.ndarray:
    """For each rival, how each lane counts in its gain."""
    return np.kron(np.eye(sides - 1), np.resize([1, -1], LANES // (sides - 1))).astype(np.float32)


def native(weights: np.ndarray, sides: int) -> np.ndarray:
    return np.pad(np.vstack([weights, signs_for(sides)]), ((0, 0), (0, -LANES % 16)))


def train(
    library: ctypes.CDLL, kind: Kind, seed: int, rounds: int, samples: int = SAMPLES_A_ROUND
) -> Iterator[np.ndarray]:
    """Yields the weights after each round of playing and learning."""
    chance, signs = np.random.default_rng([seed, NETWORKS.index(kind)]), signs_for(kind.sides)
    weights = chance.normal(0, 0.05, (FEATURES, LANES)).astype(np.float32)
    adam, regime = Adam(weights, decay=0.05), AGAINST_CAREFUL if kind.hopeful else SELF_PLAY
    sample = np.dtype([("counts", np.uint8, FEATURES), ("gains", np.float32, (kind.sides - 1,))], align=True)
    ring = np.zeros(REMEMBERED * samples, sample)
    for number in range(rounds):
        set_places(library, number % 3 == 1 if kind.diagonals is None else kind.diagonals)
        network, fresh = native(weights, kind.sides), ring[number % REMEMBERED * samples :]
        games = samples // regime.turns, ctypes.c_uint64(int(chance.integers(1 << 62)))
        library.self_play(network.ctypes, ctypes.byref(Style()), ctypes.byref(regime), fresh.ctypes, *games)
        losses = []
        for _ in range(1 + samples * REUSE // BATCH):
            batch = ring[chance.integers(min(number + 1, REMEMBERED) * samples, size=BATCH)]
            inputs = batch["counts"].astype(np.float32)
            lanes = inputs @ weights
            errors = np.maximum(lanes, 0) @ signs.T - batch["gains"]
            adam.step(inputs.T @ (errors @ signs * (lanes > 0)), rate=0.002 * (1.02 - number / rounds))
            losses.append(np.mean(errors**2))
        print(f"{kind}, round {number + 1}: error {np.mean(losses):.3f} of {fresh['gains'][:samples].var():.3f}")
        yield weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", type=int, nargs="*", help="their places in the file, from 0; by default, all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="written after every round")
    args = parser.parse_args()
    args.out.touch()
    for number in args.networks or range(len(NETWORKS)):
        kind = NETWORKS[number]
        for weights in train(build(kind.sides), kind, args.seed, args.rounds):
            with args.out.open("r+b") as file:
                file.seek(number * SIZE)
                file.write(packed(weights, ONE))


if __name__ == "__main__":
    main()
