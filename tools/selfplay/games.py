"""Games between computer players, and the figures that are drawn from them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf, sqrt
from random import Random, getrandbits
from statistics import fmean, stdev

from diarygames import match, new_game
from diarygames.core import Move, State
from diarygames.engine.engine import evaluator_of, finish
from diarygames.learn.proof import lead_of
from diarygames.records.game import Game
from diarygames.search.choice import choose
from diarygames.search.levels import SearchSettings

PLAYER = SearchSettings(positions=30, temperature=0.15, max_loss=0.4)
"""Between `club` and `expert`. It counts positions and not time, so the figures do not depend on the machine."""

Player = Callable[[State, int], Move]


def standard(state: State, seed: int) -> Move:
    return finish(choose(evaluator_of(state), state, PLAYER, inf, Random(f"{seed} {state.played}")))


def gains(state: State) -> dict[Move, int]:
    seat = state.mover
    return {move: lead_of(state.after(move), seat) - lead_of(state, seat) for move in state.legal_moves()}


def greedy(state: State, seed: int) -> Move:
    """The standard player, except that it always takes the most that can be gained at once."""
    gained, move = gains(state), standard(state, seed)
    most = max(gained.values())
    if most <= max(gained[move], 0):
        return move
    return Random(f"{seed} {state.played}").choice([each for each, gain in gained.items() if gain == most])


def play(name: str, seed: int, first: Move | None = None, **options: object) -> Game:
    game = new_game(name, seed, **options)
    state, moves = (game.state.after(first), [first]) if first else (game.state, [])
    while not state.is_over:
        moves.append(standard(state, seed))
        state = state.after(moves[-1])
    return game.play_all(moves)


def won(game: Game, seat: int) -> float:
    """A draw counts half."""
    return (seat in game.state.winners) / len(game.state.winners)


def moving_first(games: Sequence[Game], rules: str = "") -> Iterator[str]:
    yield share(f"The first player wins{rules}", (won(game, 0) for game in games))
    yield mean(f"The first player's final lead{rules}", (lead_of(game.state, 0) for game in games))


def against_standard(label: str, name: str, player: Player, games: int) -> str:
    """A player's share of a match against the standard player, with its 95% interval."""
    if not games:
        return f"{label:72} too few games"
    outcome = match(name, [_bot(player), _bot(standard)], games)
    low, high = outcome.intervals[0]
    return f"{label:72} {outcome.shares[0]:6.1%} ({low:.1%} to {high:.1%})  of {games}"


def _bot(player: Player) -> Callable[[State], Move]:
    return lambda state: player(state, getrandbits(32))


def share(label: str, samples: Iterable[float]) -> str:
    return mean(label, [100 * sample for sample in samples], "%")


def mean(label: str, samples: Iterable[float], unit: str = "") -> str:
    """A line with the mean, its 95% interval and the size of the sample."""
    values = list(samples)
    if len(values) < 2:
        return f"{label:72} too few games"
    return f"{label:72} {fmean(values):5.1f}{unit} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}  of {len(values)}"
