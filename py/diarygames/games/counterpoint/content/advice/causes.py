"""Why one switch is worse than another."""

from collections.abc import Iterator

from diarygames.core import Move
from diarygames.games.advice import Fact
from diarygames.games.counterpoint.content.advice.reasons import (
    barred_threat,
    most_points,
    points_for,
    untouchable,
    worth,
)
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.threats import Threat

CAUSES = ("missed-points", "gave-points", "missed-setup", "allowed-setup", "missed-threat")
NOISE = 2.0


def noise(state: CounterpointState) -> float:
    return NOISE


def causes(state: CounterpointState, move: Move, best: Move) -> Iterator[Fact]:
    """Of the first three causes, the one that is about the most points comes first."""
    bad, good = state.after(move), state.after(best)
    missed, given, ready = points_for(state, best) - points_for(state, move), most_points(bad), untouchable(good)
    direct = [(missed, Fact("missed-points", (missed,))), (given - most_points(good), Fact("gave-points", (given,)))]
    if ready:
        fact = Fact("missed-setup", (ready.colour, ready.place.shape))
        direct.append((worth(good, ready) - worth(bad, untouchable(bad)), fact))
    yield from (fact for points, fact in sorted(direct, key=lambda each: -each[0]) if points > 0)
    points, allowed = _best_setup(bad)
    if allowed and points > _best_setup(good)[0]:
        yield Fact("allowed-setup", (allowed.colour, allowed.place.shape))
    if (near := barred_threat(good)) and worth(good, near) > worth(bad, barred_threat(bad)):
        yield Fact("missed-threat", (near.colour, near.place.shape))


def _best_setup(state: CounterpointState) -> tuple[int, Threat | None]:
    """The most valuable untouchable shape that the player to move can set up, after what it is worth."""
    setups = ((after, untouchable(after)) for after in map(state.after, state.legal_moves()))
    return max(((worth(*each), each[1]) for each in setups), key=lambda each: each[0], default=(0, None))
