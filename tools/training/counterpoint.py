"""Trains the three Counterpoint networks by self-play: `python -m tools.training.counterpoint`.

The players look one move ahead, with the shipped code, and the network is fitted to TD(lambda) returns.
"""

import argparse
from collections.abc import Callable
from math import exp
from pathlib import Path
from random import Random
from typing import NamedTuple, cast

import numpy as np

import diarygames
from diarygames.core import Move
from diarygames.games.counterpoint.ai.features import MOVES, Eyes
from diarygames.games.counterpoint.ai.position import LANES, ONE, Field, Network, field_with
from diarygames.games.counterpoint.ai.prospects import FEATURES
from diarygames.games.counterpoint.rules.state import CounterpointState
from tools.training.adam import Adam
from tools.training.packing import packed

WEIGHTS = Path(__file__).parents[2] / "py/diarygames/games/counterpoint/ai/weights.bin"
MODES = {2: "duel", 3: "three", 4: "four"}
ROUNDS = 32
GAMES_A_ROUND = 100
MOVES_A_GAME = 80
DISCOUNT = 0.96
LAMBDA = 0.7
LOOSENESS = 0.1
SLIPS = 0.04
"""How often a move is chosen at random, so that the network also sees what follows a mistake."""
BATCH = 256
REUSE = 16
SWITCHES = {move: switch for switch, move in MOVES.items()}
COUNTER = Eyes({feature: 1 << 8 * feature for feature in range(FEATURES)}, diagonals=False)
"""With these rows for weights, a vector's bytes count its features."""


Samples = tuple[list[bytes], list[np.ndarray]]
"""The features after each move, and what each rival went on to gain on the seat that made it."""


class Turn(NamedTuple):
    """By side: the standing, and what the best move and the move played gain at once and are foretold to."""

    standing: list[int]
    best_gain: np.ndarray
    best_rest: np.ndarray
    gain: np.ndarray
    rest: np.ndarray


def play_turns(
    network: Network, sides: int, chance: Random, count: int, after: Callable[[Field, Move], Field]
) -> tuple[list[bytes], list[Turn]]:
    """The network's turns in a game with no target, and the features after each. `after` leads to its next turn."""
    state = diarygames.new_game("counterpoint", seed=chance.randrange(1 << 30), mode=MODES[sides], target=200).state
    field = field_with(network, cast(CounterpointState, state))
    field.rules = field.rules._replace(target=10_000)
    features, turns = [], []
    for _ in range(count):
        losses = field.losses()
        moves, best = [*losses], min(losses, key=losses.__getitem__)
        move = chance.choices(moves, [exp(-loss / LOOSENESS) for loss in losses.values()])[0]
        move = chance.choice(moves) if chance.random() < SLIPS else move
        (best_gain, best_rest, _), (gain, rest, counts) = (_outcome(field, each) for each in (best, move))
        features.append(counts)
        turns.append(Turn(field.standing, best_gain, best_rest, gain, rest))
        field = after(field, move)
    return features, turns


def play_game(network: Network, sides: int, chance: Random) -> Samples:
    features, turns = play_turns(network, sides, chance, MOVES_A_GAME, Field.after)
    # What is to come after a move is the best next move's points and prospects, corrected by how the game went.
    targets, surprise = [], np.zeros(sides)
    for played in reversed(range(MOVES_A_GAME - 1)):
        turn, following = turns[played : played + 2]
        to_come = DISCOUNT * (following.best_gain + following.best_rest + LAMBDA * surprise)
        surprise = to_come - turn.rest
        by_turn = np.roll(to_come, -played)
        targets.append(by_turn[1:] - by_turn[0])
    return features[:-1], targets[::-1]


def _outcome(field: Field, move: Move) -> tuple[np.ndarray, np.ndarray, bytes]:
    """What a move gains each side, what the network foretells after it, and the features that it sees."""
    switch = SWITCHES[move]
    pair = [colour for colour, chips in enumerate(field.chips) if chips & switch]
    ((_, points, vector),) = field.network.eyes.switches(field.chips, field.worth, pair, True, among=switch)
    ((_, _, counts),) = COUNTER.switches(field.chips, field.worth, pair, True, among=switch)
    rest = np.roll([0, *(gains[0] / ONE for gains in field.network.foretell([vector]))], field.seat or 0)
    return np.subtract(field.standing_after(points), field.standing), rest, counts.to_bytes(FEATURES, "little")


def train(
    sides: int,
    seed: int,
    rounds: int,
    games: int = GAMES_A_ROUND,
    play: Callable[[Network, int, Random], Samples] = play_game,
) -> bytes:
    chance, draws = Random(f"{seed} {sides}"), np.random.default_rng([seed, sides])
    weights = draws.normal(0, 0.05, (FEATURES, LANES)).astype(np.float32)
    signs = np.kron(np.eye(sides - 1), np.resize([1, -1], LANES // (sides - 1))).T.astype(np.float32)
    adam = Adam(weights, decay=0.05)
    seen, followed = [], []
    for number in range(rounds):
        network = Network(packed(weights, ONE), sides, diagonals=False)
        for _ in range(games):
            counts, gains = play(network, sides, chance)
            seen.append(b"".join(counts))
            followed.append(np.array(gains, np.float32))
        features, targets = np.frombuffer(b"".join(seen), np.uint8).reshape(-1, FEATURES), np.vstack(followed)
        made = len(targets) // (number + 1)
        losses = []
        for _ in range(1 + made * REUSE // BATCH):
            chosen = draws.integers(number * made * 2 // 3, (number + 1) * made, BATCH)
            inputs = features[chosen].astype(np.float32)
            lanes = inputs @ weights
            errors = np.maximum(lanes, 0) @ signs - targets[chosen]
            adam.step(inputs.T @ (errors @ signs.T * (lanes > 0)), rate=0.002 * (1.02 - number / rounds))
            losses.append(np.mean(errors**2))
        print(f"{MODES[sides]} round {number + 1}: error {np.mean(losses):.3f} of {targets[chosen].var():.3f}")
    return packed(weights, ONE)


def arguments(description: str, rounds: int, out: Path) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=rounds)
    parser.add_argument("--out", type=Path, default=out)
    return parser.parse_args()


def main() -> None:
    args = arguments(__doc__, ROUNDS, WEIGHTS)
    args.out.write_bytes(b"".join(train(sides, args.seed, args.rounds) for sides in MODES))


if __name__ == "__main__":
    main()
