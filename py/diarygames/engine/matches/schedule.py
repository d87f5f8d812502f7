"""The games of a match: the deal and the seats of each, and how one is played out."""

import random
import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from diarygames.core import IllegalMove, Move, State
from diarygames.core.words import counted, spoken
from diarygames.engine.engine import finish, think
from diarygames.records.game import Game
from diarygames.records.limits import MAX_MOVES
from diarygames.records.new import new_game
from diarygames.search.levels import rung_of, time_limit

Bot = Callable[[Any], Move | str]
Entrant = Bot | int | str
"""A bot, or a level by its rung or its name."""

STALLED = 1000
"""A game is stopped once so many moves pass without a score, because two bots can mark time for ever."""


class Played(NamedTuple):
    number: int
    game: Game
    fault: str = ""
    """What a bot did wrong, if the game broke off at its turn."""


class Schedule:
    """Game after game, the players move round the table. The deal changes once they are back where they began."""

    def __init__(
        self, game: str, players: Sequence[Entrant], seed: int, options: Mapping[str, object], seconds: float = 1.0
    ) -> None:
        if isinstance(players, str) or not isinstance(players, Sequence):
            raise TypeError(f'The players are a list, such as [my_bot, "club"], not {type(players).__name__}.')
        self.game, self.players, self.seed, self.options, self.seconds = game, players, seed, options, seconds
        self.names = [_name(player) for player in players]
        start = new_game(game, 0, **options)
        if any(tag.startswith("Player") for tag in start.tags):
            raise ValueError("A match names its own players, because they change seats.")
        seats = range(len(start.names))
        if len(players) not in (2, len(seats)):
            raise ValueError(f"This game takes {spoken(sorted({2, len(seats)}), 'or')} players, not {len(players)}.")
        # Of two players, the first has one side and the second all the others.
        first = [seat if len(players) > 2 else int(seat not in start.state.team(0)) for seat in seats]
        self.seatings = [*dict.fromkeys(tuple(first[seat - turn] for seat in seats) for turn in seats)]

    def seating(self, number: int) -> tuple[int, ...]:
        """For each seat in a game, its player's place in the list."""
        return self.seatings[number % len(self.seatings)]

    def play(self, number: int) -> Played:
        """One game, the same in whichever process it is played, and whatever was played there before."""
        deal = random.Random(f"{self.seed} deal {number // len(self.seatings)}").getrandbits(64)
        names = {f"player{seat}": self.names[player] for seat, player in enumerate(self.seating(number), 1)}
        callers_luck = random.getstate()
        random.seed(f"{self.seed} game {number}")
        try:
            return self._play_out(number, new_game(self.game, deal, **self.options, **names))
        finally:
            random.setstate(callers_luck)

    def _play_out(self, number: int, start: Game) -> Played:
        state, seating, luck = start.state, self.seating(number), random.getrandbits(64)
        moves: list[Move] = []
        last_score = 0
        while not state.is_over and len(moves) < min(last_score + STALLED, MAX_MOVES):
            player = seating[state.mover]
            try:
                answer = self._ask(self.players[player], state, luck)
            except (Exception, SystemExit) as error:
                trace = traceback.format_exception(type(error), error, error.__traceback__)
                return self._broken(number, start.play_all(moves), f"raised an error.\n\n{''.join(trace).rstrip()}")
            try:
                moves.append(state.read(answer))
            except IllegalMove as error:
                return self._broken(number, start.play_all(moves), f"answered {answer!r:.60}. {error}")
            scores, state = state.scores, state.after(moves[-1])
            if state.scores != scores:
                last_score = len(moves)
        game = start.play_all(moves)
        return Played(number, game if game.result else game.stop())

    def _ask(self, player: Entrant, state: State, luck: int) -> Move | str:
        if isinstance(player, int | str):
            return finish(think(state, player, time_limit(player, self.seconds), luck))
        return player(state)

    def _broken(self, number: int, game: Game, deed: str) -> Played:
        where = f"In game {number + 1}, after {counted(len(game.moves), 'move')}"
        fault = f"{where}, {game.names[game.state.mover]} {deed}\n\nThe game so far:\n\n{game.dump().rstrip()}"
        return Played(number, game, fault)


def _name(player: Entrant) -> str:
    if isinstance(player, int | str):
        rung_of(player)
        return str(player)
    if not callable(player):
        raise TypeError(f"A player is a level or a function from a state to a move, not {type(player).__name__}.")
    return getattr(player, "__name__", type(player).__name__)
