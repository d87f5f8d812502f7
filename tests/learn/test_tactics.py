"""The quick positions that the puzzles are searched in play as the rules do."""

from random import Random

import pytest

from diarygames import new_game
from diarygames.learn.proof import lead_of

SETTINGS = [("enclosures", {"size": 8}), ("enclosures", {}), ("counterpoint", {}), ("counterpoint", {"target": 12})]


def gain(state, move):
    return lead_of(state.after(move), state.mover) - lead_of(state, state.mover)


def walk(key, options, seed):
    """The states of a game that keeps its lines open and often scores, each with the position that came along."""
    game, chance = new_game(key, seed, **options), Random(seed)
    for _ in range(2):
        game = game.play(chance.choice(game.state.legal_moves()))
    state, position = game.state, game.kind.tactics().position(game.state)
    while not state.is_over and state.played < 30:
        yield state, position
        some = chance.choices(state.legal_moves(), k=20)
        move = max(some, key=lambda move: (len(state.after(move).legal_moves()) > 6, gain(state, move)))
        state, position = state.after(move), position.after(move)
    assert (position.seat, position.lead) == (state.to_move, lead_of(state, 0))


@pytest.mark.parametrize(("key", "options"), SETTINGS)
def test_the_moves_the_lead_and_the_best_gain_are_those_of_the_rules(key, options):
    gains = set()
    for seed in range(6):
        for state, position in walk(key, options, seed):
            assert sorted(position.moves()) == sorted(state.legal_moves())
            assert (position.seat, position.lead) == (state.to_move, lead_of(state, 0))
            gains.add(most := max(gain(state, move) for move in state.legal_moves()))
            assert position.can_gain(most) and not position.can_gain(most + 1)
    assert max(gains) > 1


@pytest.mark.parametrize("options", [{}, {"target": 12}])
def test_three_switches_include_a_best_last_reply(options):
    def worst(position, replies):
        sign, leads = 1 if position.seat else -1, []
        for after in map(position.after, replies):
            most = 0 if after.seat is None else max(points for points in range(11) if after.can_gain(points))
            leads.append(sign * after.lead + most)
        return min(leads)

    for seed in range(3):
        for _, position in walk("counterpoint", options, seed):
            assert len(position.last_replies()) == 3
            assert worst(position, position.last_replies()) == worst(position, position.moves())
