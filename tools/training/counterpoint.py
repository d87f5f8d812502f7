"""Trains the Counterpoint networks by self-play: `python -m tools.training.counterpoint`.

The players look one move ahead, and each network is fitted to TD(lambda) returns.
"""

import argparse
import ctypes
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from diarygames.games.counterpoint.ai.network import LANES, NETWORK_BYTES, NETWORKS, ONE_POINT, NetworkKind
from diarygames.games.counterpoint.ai.patterns import FEATURES, place_masks
from tools.training import compiled
from tools.training.adam import Adam
from tools.training.packing import packed

WEIGHTS = Path(__file__).parents[2] / "py/diarygames/games/counterpoint/ai/weights.bin"
ROUNDS = 150
SAMPLES_PER_ROUND = 40_000
BATCH = 512
REUSE = 4
"""How often a position is learned from, on average."""
REPLAY_ROUNDS = 8
"""The replay buffer holds the samples of this many rounds."""


class SelfPlaySettings(ctypes.Structure):
    """How games are played and judged, as in native/counterpoint/selfplay.c."""

    _fields_ = (
        *((name, ctypes.c_float) for name in ("discount", "td_lambda", "random_move_rate")),
        *((name, ctypes.c_int) for name in ("turns", "careful")),
    )


SELF_PLAY = SelfPlaySettings(discount=0.97, td_lambda=0.7, random_move_rate=0.04, turns=100, careful=False)
AGAINST_CAREFUL = SelfPlaySettings(discount=0.9, td_lambda=0.5, random_move_rate=0.04, turns=25, careful=True)


def build(sides: int, flags: tuple[str, ...] = compiled.FAST) -> ctypes.CDLL:
    return compiled.build("counterpoint", flags, SIDES=sides, LANES=LANES)


def set_places(library: ctypes.CDLL, diagonals: bool) -> None:
    places = np.array(place_masks(diagonals), np.uint32)
    library.set_places(places.ctypes, len(places))


def signs_for(sides: int) -> np.ndarray:
    """For each rival, how each lane counts in its gain."""
    return np.kron(np.eye(sides - 1), np.resize([1, -1], LANES // (sides - 1))).astype(np.float32)


def padded_for_c(weights: np.ndarray, sides: int) -> np.ndarray:
    return np.pad(np.vstack([weights, signs_for(sides)]), ((0, 0), (0, -LANES % 16)))


def train(
    library: ctypes.CDLL, kind: NetworkKind, seed: int, rounds: int, samples: int = SAMPLES_PER_ROUND
) -> Iterator[np.ndarray]:
    """Yields the weights after each round of playing and learning."""
    rng, signs = np.random.default_rng([seed, NETWORKS.index(kind)]), signs_for(kind.sides)
    weights = rng.normal(0, 0.05, (FEATURES, LANES)).astype(np.float32)
    adam, settings = Adam(weights, decay=0.05), AGAINST_CAREFUL if kind.against_careful else SELF_PLAY
    sample = np.dtype([("counts", np.uint8, FEATURES), ("gains", np.float32, (kind.sides - 1,))], align=True)
    replay_buffer = np.zeros(REPLAY_ROUNDS * samples, sample)
    for number in range(rounds):
        set_places(library, number % 3 == 1 if kind.diagonals is None else kind.diagonals)
        network, fresh = padded_for_c(weights, kind.sides), replay_buffer[number % REPLAY_ROUNDS * samples :]
        games = samples // settings.turns, ctypes.c_uint64(int(rng.integers(1 << 62)))
        library.self_play(network.ctypes, ctypes.byref(settings), fresh.ctypes, *games)
        losses = []
        for _ in range(1 + samples * REUSE // BATCH):
            batch = replay_buffer[rng.integers(min(number + 1, REPLAY_ROUNDS) * samples, size=BATCH)]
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
                file.seek(number * NETWORK_BYTES)
                file.write(packed(weights, ONE_POINT))


if __name__ == "__main__":
    main()
