"""Trains the networks for `three` and `four` that play against careful rivals: `python -m tools.training.hopes`.

A careful rival takes the points on offer and tries to leave none, but plans nothing.
"""

from functools import partial
from itertools import permutations, product
from random import Random

import numpy as np

from diarygames.core import Move
from diarygames.games.counterpoint.ai.features import Eyes, cells_in
from diarygames.games.counterpoint.ai.position import Field, Network
from diarygames.games.counterpoint.ai.prospects import Values
from tools.training import counterpoint
from tools.training.counterpoint import SWITCHES, Samples, play_turns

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
    return max(seen, key=seen.__getitem__)


def next_turn(field: Field, move: Move, chance: Random) -> Field:
    """The field after the first seat's switch, and one by each of its rivals."""
    eyes, chips, values, free, standing = field.network.eyes, field.chips, field.worth, field.free, [*field.standing]
    for seat in range(len(standing)):
        switch = careful_switch(eyes, chips, values, free, chance) if seat else SWITCHES[move]
        chips, values, free, points = eyes.switched(chips, values, switch, True)
        standing[seat - 1] -= points
    return Field(field.network, field.rules, chips, values, free, standing, field.played + len(standing))


def play_game(network: Network, sides: int, chance: Random) -> Samples:
    features, turns = play_turns(network, sides, chance, TURNS_A_GAME, partial(next_turn, chance=chance))
    targets, surprise = [], np.zeros(sides)
    for played in reversed(range(TURNS_A_GAME - 1)):
        turn, following = turns[played : played + 2]
        gained = following.standing + following.best_gain - (turn.standing + turn.gain)
        to_come = gained + DISCOUNT * (following.best_rest + LAMBDA * surprise)
        surprise = to_come - turn.rest
        targets.append(to_come[1:] - to_come[0])
    return features[:-1], targets[::-1]


def main() -> None:
    args = counterpoint.arguments(__doc__, ROUNDS, WEIGHTS)
    networks = [counterpoint.train(sides, args.seed, args.rounds, GAMES_A_ROUND, play_game) for sides in (3, 4)]
    args.out.write_bytes(b"".join(networks))


if __name__ == "__main__":
    main()
