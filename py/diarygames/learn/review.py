"""Review: who stood better after each move, and the few moves that cost most."""

from collections.abc import Generator, Sequence
from time import perf_counter
from typing import NamedTuple

from diarygames.core import Move, State
from diarygames.learn.hints import hint_for
from diarygames.players.engine import analyse
from diarygames.records.game import Game

GLANCES = 15_000
"""The positions that the graph of a whole game may take."""
GLANCE = range(20, 401)
"""The least and the most for one move."""
LEAST_CONFIRMATION = 4000
DEEPER = 1.5
"""A suspect gets this many times the positions that `master` would see on this device."""
MOST_SUSPECTS = 5
MOST_MISTAKES = 3
MISTAKE = 0.2
"""A mistake gives up this much of an even share of the chances: ten in a hundred, with two sides."""
LEAST_POINTS = 0.75
"""It also gives up this many points, so that a hair's breadth in a close game does not count."""


class Mistake(NamedTuple):
    at: int
    """How many moves came before it."""
    better: str
    reason: str
    chance_before: float
    chance_after: float


Finding = tuple[str, int, Sequence[float] | Mistake]


def study(game: Game, seats: Sequence[int], master_seconds: float) -> Generator[Finding | None, None, None]:
    """A background job. It yields ("standings", at, chances) for each position, then ("mistake", at, mistake)."""
    positions = min(max(GLANCES // len(game.states), GLANCE[0]), GLANCE[-1])
    standings, seconds = [], []
    for at, state in enumerate(game.states):
        began = perf_counter()
        standings.append((yield from _chances(state, positions)))
        seconds.append(perf_counter() - began)
        yield "standings", at, standings[-1]

    # The median leaves out the endings that were solved early, and the moments when the device was busy.
    speed = positions / max(sorted(seconds)[len(seconds) // 2], 0.001)
    deep = max(LEAST_CONFIRMATION, round(DEEPER * speed * master_seconds))
    movers = {at: state.mover for at, state in enumerate(game.states[:-1]) if state.to_move in seats}
    losses = {at: standings[at][seat] - standings[at + 1][seat] for at, seat in movers.items()}
    suspects = [at for at in losses if losses[at] >= _least_loss(game.state) / 2]
    confirmed = 0
    for at in sorted(suspects, key=losses.__getitem__, reverse=True)[:MOST_SUSPECTS]:
        if confirmed < MOST_MISTAKES and (mistake := (yield from confirm(game.states[at], game.moves[at], deep))):
            confirmed += 1
            yield "mistake", at, mistake


def confirm(state: State, played: Move, positions: int) -> Generator[None, None, Mistake | None]:
    """The mistake that a move was, if a search of so many positions bears that out."""
    found = yield from analyse(state, positions, [played])
    best, own = found.lines[0], found.line_of(played)
    before, after = best.chances[state.mover], own.chances[state.mover]
    if before - after < _least_loss(state) or best.lead - own.lead < LEAST_POINTS:
        return None
    hint = hint_for(state, best.moves[0])
    return Mistake(state.played, hint.move, hint.reason, before, after)


def _chances(state: State, positions: int) -> Generator[None, None, tuple[float, ...]]:
    """Each seat's chance of winning, in which a shared win counts in part."""
    if state.is_over:
        winning = len({state.team(seat) for seat in state.winners})
        return tuple((seat in state.winners) / winning for seat in range(len(state.scores)))
    return (yield from analyse(state, positions)).lines[0].chances


def sides(state: State) -> list[tuple[int, ...]]:
    """The seats, with partners together."""
    return sorted({state.team(seat) for seat in range(len(state.scores))})


def _least_loss(state: State) -> float:
    return MISTAKE / len(sides(state))
