"""The figures of the Enclosures strategy page."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from diarygames import new_game
from diarygames.core import Move
from diarygames.games.enclosures.rules.paper import length
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.learn.proof import lead_of
from diarygames.records.game import Game
from tools.selfplay.games import against_standard, greedy, mean, moving_first, play, share, won

NAME = "enclosures"
GAMES = 160
EARLY = 20


def states(game: Game) -> Sequence[EnclosuresState]:
    return cast(Sequence[EnclosuresState], game.states)


def is_central(line: Move) -> bool:
    """All of it lies between d4 and i9."""
    return all(3 <= place <= 8 for point in line for place in point)


def is_outer(line: Move) -> bool:
    """It runs along the line next to an edge."""
    return (line.start.col if line.start.col == line.end.col else line.start.row) in (1, 10)


def figures(count: int) -> Iterator[str]:
    games = [play(NAME, seed) for seed in range(count)]
    yield from moving_first(games)
    yield mean("Moves in a game", (len(game.moves) for game in games))
    yield mean("Enclosures won in a game, by both", (sum(game.state.scores) for game in games))
    owned = [[len(each.squares) for each in states(game)[-1].enclosures() if each.owner is not None] for game in games]
    yield share("Enclosures won that are a single square", (sizes.count(1) / len(sizes) for sizes in owned if sizes))

    early = [(game, lead_of(game.states[EARLY], 0)) for game in games if len(game.moves) > EARLY]
    yield share(f"Whoever leads after {EARLY} moves wins", (won(game, int(lead < 0)) for game, lead in early if lead))
    for most, label in ((1, "keeps both ends longer"), (0, "is stopped last")):
        turns = [(game, next(s for s in states(game)[2:] if min(map(len, s.ends)) <= most)) for game in games]
        ahead = [(game, state, int(len(state.ends[1]) > most)) for game, state in turns]
        ahead = [(game, state, seat) for game, state, seat in ahead if len(state.ends[seat]) > most]
        yield share(f"Whoever {label} wins", (won(game, seat) for game, _, seat in ahead))
        yield mean(
            f"Whoever {label} gains from then on",
            (lead_of(game.state, seat) - lead_of(state, seat) for game, state, seat in ahead),
        )
    yield against_standard("Always taking the biggest gain wins", NAME, greedy, count // 3)

    lines = new_game(NAME).state.legal_moves()
    for label, kept in (
        ("central and 2 or 3 steps long", [line for line in lines if is_central(line) and length(line) <= 3]),
        ("central and 4 or 5 steps long", [line for line in lines if is_central(line) and length(line) > 3]),
        ("next to an edge and 2 steps long", [line for line in lines if is_outer(line) and length(line) == 2]),
    ):
        opened = [play(NAME, seed, first=Random(seed).choice(kept)) for seed in range(count // 2)]
        yield share(f"Green wins with a first line that is {label}", (won(game, 0) for game in opened))
