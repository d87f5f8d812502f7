"""The games of a match: the deal and the seats of each, and how one game is played."""

import random
import traceback
from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from diarygames.core import IllegalMove, Move, Point, State
from diarygames.engine.engine import finish, think
from diarygames.engine.matches.timeout import DEFAULT_TIMEOUT, BotTimeout, interrupt_after
from diarygames.i18n import join_choices, ngettext
from diarygames.records.game import Game
from diarygames.records.limits import MAX_MOVES
from diarygames.records.new import new_game
from diarygames.search.levels import level_number, time_limit

Bot = Callable[[Any], Move | str]
Entrant = Bot | int | str
"""A bot, or a level by its number or its name."""
TurnListener = Callable[[Sequence[Move], float], None]
"""Is called before each turn, with the moves so far and the seconds within which the player must answer."""

MAX_MOVES_WITHOUT_SCORE = 1000
"""A game is stopped after this many, because two bots can repeat harmless moves for ever."""


class Played(NamedTuple):
    number: int
    """The game's place in the match, from 0."""
    game: Game
    error: str = ""
    """The report of what a bot did wrong, if the game broke off at the bot's turn."""


class _BotFailed(Exception):
    """The message says what the bot did, and follows the bot's name in a sentence."""


class Schedule:
    """The players move one seat on after each game. The deal changes once they are back in their first seats."""

    def __init__(
        self,
        game: str,
        players: Sequence[Entrant],
        seed: int,
        options: Mapping[str, object],
        seconds: float = 1.0,
        timeout: float | None = DEFAULT_TIMEOUT,
    ) -> None:
        """`seconds` is `master`'s time for a move, and `timeout` the most that a bot may take."""
        if isinstance(players, str) or not isinstance(players, Sequence):
            raise TypeError(f'The players are a list, such as [my_bot, "club"], not {type(players).__name__}.')
        if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
            raise ValueError(f"The timeout must be a number of seconds above 0, or None, not {timeout!r}.")
        self.game, self.players, self.seed, self.options = game, players, seed, options
        self.seconds, self.timeout = seconds, timeout or inf
        self.names = [_name(player) for player in players]
        start = new_game(game, 0, **options)
        if any(tag.startswith("Player") for tag in start.tags):
            raise ValueError("A match names its own players, because they change seats.")
        seats = range(len(start.names))
        if len(players) not in (2, len(seats)):
            raise ValueError(f"This game takes {join_choices(sorted({2, len(seats)}))} players, not {len(players)}.")
        # Given two players, the first takes one seat or team, and the second takes all the other seats.
        first = [seat if len(players) > 2 else int(seat not in start.state.team(0)) for seat in seats]
        self.seatings = [*dict.fromkeys(tuple(first[seat - turn] for seat in seats) for turn in seats)]

    def seating(self, number: int) -> tuple[int, ...]:
        """For each seat in a game, the index of its player in `players`."""
        return self.seatings[number % len(self.seatings)]

    def start(self, number: int) -> Game:
        """A game before its first move, with its deal and its players' names."""
        deal = random.Random(f"{self.seed} deal {number // len(self.seatings)}").getrandbits(64)
        names = {f"player{seat}": self.names[player] for seat, player in enumerate(self.seating(number), 1)}
        return new_game(self.game, deal, **self.options, **names)

    def play(self, number: int, on_turn: TurnListener = lambda moves, timeout: None) -> Played:
        """One game. `random` is seeded for it, so the game is the same in any process and after any other game."""
        callers_random_state = random.getstate()
        random.seed(f"{self.seed} game {number}")
        try:
            return self._play_out(number, on_turn)
        finally:
            random.setstate(callers_random_state)

    def failed(self, number: int, moves: Sequence[Move], cause: str) -> Played:
        """A game that broke off after `moves`. `cause` says what the player to move did, such as "raised an error."."""
        game = self.start(number).play_all(moves)
        where = f"In game {number + 1}, after " + ngettext("{count} move", "{count} moves", len(moves))
        report = f"{where}, {game.names[game.state.mover]} {cause}\n\nThe game so far:\n\n{game.dump().rstrip()}"
        return Played(number, game, report)

    @property
    def timed_out(self) -> str:
        """The `cause` for a bot that ran out of time."""
        return f"did not answer within the timeout of {self.timeout:g} s. If it needs longer, raise the timeout."

    def _play_out(self, number: int, on_turn: TurnListener) -> Played:
        start, seating, seed = self.start(number), self.seating(number), random.getrandbits(64)
        state, last_scoring_move = start.state, 0
        moves: list[Move] = []
        while not state.is_over and len(moves) < min(last_scoring_move + MAX_MOVES_WITHOUT_SCORE, MAX_MOVES):
            player = self.players[seating[state.mover]]
            on_turn(moves, self.timeout if callable(player) else inf)
            try:
                moves.append(self._ask(player, state, seed))
            except _BotFailed as failure:
                return self.failed(number, moves, str(failure))
            scores, state = state.scores, state.after(moves[-1])
            if state.scores != scores:
                last_scoring_move = len(moves)
        game = start.play_all(moves)
        return Played(number, game if game.result else game.stop())

    def _ask(self, player: Entrant, state: State, seed: int) -> Move:
        """A player's legal move. Raises _BotFailed."""
        if isinstance(player, int | str):
            return finish(think(state, player, time_limit(player, self.seconds), seed))
        try:
            with interrupt_after(self.timeout):
                answer = player(state)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # SystemExit and asyncio's CancelledError are no Exceptions.
            cause = self.timed_out if isinstance(error, BotTimeout) else "raised an error."
            raise _BotFailed(f"{cause}\n\n{traceback.format_exc().rstrip()}") from None
        return _legal_move(state, answer)


def _legal_move(state: State, answer: object) -> Move:
    """Raises _BotFailed."""
    if isinstance(answer, Move) and not all(_is_on_board(point, state.size) for point in answer):
        raise _BotFailed("answered a Move that is not two points of the board. Choose from state.legal_moves().")
    if not isinstance(answer, Move | str):
        shown = "None" if answer is None else f"a value of type {type(answer).__name__}"
        raise _BotFailed(f"answered {shown}. A bot returns a move, or a move's text such as b2-b4.")
    try:
        return state.read(answer)
    except IllegalMove as error:
        raise _BotFailed(f"answered {answer!r:.60}. {error}") from None


def _is_on_board(point: object, size: int) -> bool:
    return isinstance(point, Point) and all(isinstance(each, int) for each in point) and point.is_within(size)


def _name(player: Entrant) -> str:
    if isinstance(player, int | str):
        level_number(player)
        return str(player)
    if not callable(player):
        raise TypeError(f"A player is a level or a function from a state to a move, not {type(player).__name__}.")
    return getattr(player, "__name__", type(player).__name__)
