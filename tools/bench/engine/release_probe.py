"""The part of the release benchmark that runs inside the interpreter being measured."""

from importlib import import_module

from diarygames import Game, Move, State
from diarygames.engine.matches.runner import run
from diarygames.engine.matches.schedule import Entrant, Schedule
from tools.bench.engine.matches import VARIANTS, mean_lead

PACKAGE = "diarygames_v1"
"""The name that release.py gives to the first release's package."""


class Against(Schedule):
    """A match against the first release's level of the same name, which follows each game in a state of its own."""

    def __init__(
        self, game: str, level: str, seed: int, options: dict[str, object], ours: float, theirs: float
    ) -> None:
        super().__init__(game, [level, self.first_release], seed, options, ours)
        self.first, self.level, self.their_seconds = import_module(PACKAGE), level, theirs

    def first_release(self, state: State) -> str:
        return str(self.first.choose_move(self.their_state, self.level, self.their_seconds))

    def start(self, number: int) -> Game:
        start = super().start(number)
        self.their_state = self.first.load(start.dump()).state
        return start

    def _ask(self, player: Entrant, state: State, seed: int) -> Move:
        move = super()._ask(player, state, seed)
        self.their_state = self.their_state.play(str(move))
        return move


def report(
    variant: str, level: str, options: dict[str, object], games: int, ours: float, theirs: float, seed: int
) -> None:
    name, tags = VARIANTS[variant]
    outcome = run(Against(name, level, seed, tags | options, ours, theirs), games, jobs=1)
    share, (low, high) = outcome.shares[0], outcome.intervals[0]
    margin = mean_lead(outcome, level)
    print(f"{share:.1%} ({low:.0%} to {high:.0%}) of {games} games, by {margin:+.1f} points", flush=True)
