"""The figures of the Counterpoint strategy page."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from diarygames import new_game
from diarygames.engine.engine import evaluator_of
from diarygames.games.counterpoint.rules.scoring import SHAPES
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.learn.proof import lead_of
from diarygames.records.game import Game
from tools.selfplay.games import against_standard, gains, greedy, mean, moving_first, play, share, won

NAME = "counterpoint"
GAMES = 200
HALFWAY = 38
SHORT_DUELS: dict[str, dict[str, Any]] = {
    " to 30": {"target": 30},
    " to 30 with a quiet opening": {"target": 30, "quietopening": True},
}


def states(game: Game) -> Sequence[CounterpointState]:
    return cast(Sequence[CounterpointState], game.states)


def points(game: Game, shape: str | None = None) -> int:
    formed = (each for state, move in zip(states(game), game.moves, strict=False) for each in state.formed_by(move))
    return sum(each.points for each in formed if shape in (None, each.place.shape))


def same_colours_share(game: Game) -> float:
    """The share of the scoring switches that used the same two colours as that player's move before."""
    scoring = [at for at in range(2, len(game.moves)) if states(game)[at + 1].quiet == 0]
    return sum(states(game)[at + 1].barred == states(game)[at - 1].barred for at in scoring) / len(scoring)


def figures(count: int) -> Iterator[str]:
    games = [play(NAME, seed) for seed in range(count)]
    yield from moving_first(games)
    yield mean("Moves in a game", (len(game.moves) for game in games))
    for shape in SHAPES:
        yield share(f"Points from the shape {shape}", (points(game, shape) / points(game) for game in games))
    yield share("Scores that switch the same two colours as the player's move before", map(same_colours_share, games))
    halfway = [(game, next(lead_of(s, 0) for s in game.states if max(s.scores) >= HALFWAY)) for game in games]
    yield share(f"Whoever is first to {HALFWAY} wins", (won(game, int(lead < 0)) for game, lead in halfway))
    yield from experiments(count)


def experiments(count: int) -> Iterator[str]:
    for rules, options in SHORT_DUELS.items():
        yield from moving_first([play(NAME, seed, **options) for seed in range(count // 2)], rules)
    yield against_standard("Always taking the biggest score wins", NAME, greedy, count // 5)
    starts = {seed: new_game(NAME, seed).state for seed in range(count)}
    offers = {seed: gained for seed, start in starts.items() if max((gained := gains(start)).values()) > 0}
    yield share("Deals that offer a score at once", (seed in offers for seed in starts))
    for label, takes in (("takes", True), ("passes up", False)):
        results = []
        for seed in list(offers)[: count // 5]:
            ranked, _ = evaluator_of(starts[seed]).position(starts[seed]).policy()
            first = next(move for move in ranked if bool(offers[seed][move]) == takes)
            results.append(won(play(NAME, seed, first=first), 0))
        yield share(f"The first player wins who {label} an opening score", results)
