"""Trains the networks for `three` and `four` that play against careful rivals: `python -m tools.training.hopes`.

A careful rival takes the points on offer and tries to leave none, but plans nothing.
"""

import argparse
from itertools import permutations, product
from pathlib import Path
from random import Random

import numpy as np

from diarygames.counterpoint.features import Eyes, cells_in
from diarygames.counterpoint.position import Field, Network
from diarygames.counterpoint.prospects import Values
from tools.training import counterpoint
from tools.training.counterpoint import SWITCHES, Samples, best_and_played, endless_field, outcome

WEIGHTS = counterpoint.WEIGHTS.with_name("hopes.bin")
ROUNDS = 20
GAMES_A_ROUND = 200
TURNS_A_GAME = 25
DISCOUNT = 0.9
LAMBDA = 0.5
TRIES = 30
"""How many random switches a careful rival looks at, before it settles for the least bad."""


def careful_switch(eyes: Eyes, chips: list[int], values: list[Values], free: list[int], chance: Random) -> int:
    def worth(switch: int) -> int:
        after, later_values, later_free, points = eyes.switched(chips, values, switch, True)
        in_play = sum(after[colour] for colour in later_free)
        offers = [
            later_values[colour][shape]
            for colour in later_free
            for shape, cells in eyes.prospects[after[colour]][3]
            if cells & in_play
        ]
        return points - 2 * max(offers, default=0)

    scoring = [
        landing | leaving
        for own, other in permutations(free, 2)
        for _, cells in eyes.prospects[chips[own]][3]
        for landing, leaving in product(cells_in(cells & chips[other]), cells_in(chips[own]))
    ]
    chance.shuffle(scoring)
    seen = {switch: worth(switch) for switch in scoring}
    while max(seen.values(), default=-1) < 0 and len(seen) < len(scoring) + TRIES:
        switch = sum(chance.choice(cells_in(chips[colour])) for colour in chance.sample(free, 2))
        seen[switch] = worth(switch)
    return max(seen, key=seen.get)


def next_turn(field: Field, switch: int, chance: Random) -> Field:
    """The field after the first seat's switch, and one by each of its rivals."""
    eyes, chips, values, free, standing = field.network.eyes, field.chips, field.worth, field.free, [*field.standing]
    for seat in range(len(standing)):
        switch = careful_switch(eyes, chips, values, free, chance) if seat else switch
        chips, values, free, points = eyes.switched(chips, values, switch, True)
        standing[seat - 1] -= points
    return Field(field.network, field.rules, chips, values, free, standing, field.played + len(standing))


def play_game(network: Network, sides: int, chance: Random) -> Samples:
    field, features, turns = endless_field(network, sides, chance), [], []
    for _ in range(TURNS_A_GAME):
        best, move = best_and_played(field, chance)
        (best_gain, best_rest, _), (gain, rest, counts) = (outcome(field, each) for each in (best, move))
        features.append(counts)
        turns.append((field.standing + best_gain, best_rest, field.standing + gain, rest))
        field = next_turn(field, SWITCHES[move], chance)
    targets, surprise = [], np.zeros(sides)
    for turn in reversed(range(TURNS_A_GAME - 1)):
        (_, _, standing, rest), (best_standing, best_rest, _, _) = turns[turn : turn + 2]
        to_come = best_standing - standing + DISCOUNT * (best_rest + LAMBDA * surprise)
        surprise = to_come - rest
        targets.append(to_come[1:] - to_come[0])
    return features[:-1], targets[::-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    networks = [counterpoint.train(sides, args.seed, args.rounds, GAMES_A_ROUND, play_game) for sides in (3, 4)]
    args.out.write_bytes(b"".join(networks))


if __name__ == "__main__":
    main()
