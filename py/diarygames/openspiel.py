"""Importing this registers `diarygames_enclosures` and `diarygames_counterpoint` with OpenSpiel.

docs/api.md gives their parameters and tensors.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations, permutations, product
from typing import Any, ClassVar

try:
    import numpy as np
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}. Install diarygames with its extra: diarygames[openspiel].") from None

from diarygames.core import IllegalMove, Move, Point, State
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS, SIZE, to_deal
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.enclosures.rules.paper import points_in
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.records.limits import MAX_MOVES
from diarygames.records.new import new_game

LETTERS = "".join(COLOURS)


class SpielGame(pyspiel.Game):
    """What both games share. A parameter that is 0, empty or at its default leaves its tag out."""

    key: ClassVar[str]
    defaults: ClassVar[dict[str, object]]
    max_players: ClassVar[int] = 2
    has_deal: ClassVar[bool] = False

    def __init__(self, params: Mapping[str, object] | None = None) -> None:
        params = {**self.defaults, **(params or {})}
        self.options = {name: value for name, value in params.items() if value and value != self.defaults.get(name)}
        self.deals_by_chance = self.has_deal and not {"deal", "startposition"} & self.options.keys()
        self.start = new_game(self.key, 0, **self.options).state
        self.moves = sorted(self.every_move(self.start))
        self.actions = {move: action for action, move in enumerate(self.moves)}
        self.move_limit = self.max_moves(self.start)
        seats = len(self.start.scores)
        self.sides = seats // len(self.start.team(0))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=len(LETTERS) if self.deals_by_chance else 0,
            num_players=seats,
            min_utility=-1 / (self.sides - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.move_limit,
        )
        super().__init__(self.game_type(self.deals_by_chance), info, params)

    @classmethod
    def game_type(cls, is_stochastic: bool) -> Any:
        kinds = pyspiel.GameType
        return kinds(
            short_name=f"diarygames_{cls.key}",
            long_name=cls.key.title(),
            dynamics=kinds.Dynamics.SEQUENTIAL,
            chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC if is_stochastic else kinds.ChanceMode.DETERMINISTIC,
            information=kinds.Information.PERFECT_INFORMATION,
            utility=kinds.Utility.ZERO_SUM,
            reward_model=kinds.RewardModel.TERMINAL,
            max_num_players=cls.max_players,
            min_num_players=2,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=True,
            parameter_specification=cls.defaults,
        )

    def new_initial_state(self, state: State | None = None) -> SpielState:
        """The start, or the position that a state of ours stands for."""
        if state is None:
            return SpielState(self, None if self.deals_by_chance else self.start)
        if type(state) is not type(self.start) or self.rules_of(state) != self.rules_of(self.start):
            raise ValueError(f"{state!r} is not a state of {self}. Load the game with the same options.")
        is_start = state == self.start and not self.deals_by_chance
        return SpielState(self, state, "" if is_start else state.position())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return Observer(self)
        return (HistoryObserver if iig_obs_type.public_info else IIGObserverForPublicInfoGame)(iig_obs_type, params)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.get_parameters(),)


class Enclosures(SpielGame):
    key = "enclosures"
    defaults: ClassVar = {"size": 12, "headstart": "", "startposition": ""}

    def rules_of(self, state: EnclosuresState) -> object:
        return state.size

    def every_move(self, start: EnclosuresState) -> Iterator[Move]:
        points = map(Point._make, product(range(start.size), repeat=2))
        return (
            Move(one, other) for one, other in permutations(points, 2) if one.col == other.col or one.row == other.row
        )

    def max_moves(self, start: EnclosuresState) -> int:
        """Each move draws at least one step."""
        return 2 * start.size * (start.size - 1)

    def planes(self, state: EnclosuresState) -> Iterator[list[Point] | float]:
        for seat, drawing in enumerate(state.drawings):
            yield [*points_in(drawing.across)]
            yield [*points_in(drawing.up)]
            yield [*state.ends[seat]]
            yield [square for each in state.enclosures() if each.owner == seat for square in each.squares]
            yield state.to_move == seat


class Counterpoint(SpielGame):
    key = "counterpoint"
    defaults: ClassVar = {
        "mode": "duel",
        "deal": "",
        "diagonals": False,
        "quietopening": False,
        "target": 0,
        "rounds": 0,
        "headstart": "",
        "startposition": "",
    }
    max_players = 4
    has_deal = True

    def rules_of(self, state: CounterpointState) -> object:
        return state.rules

    def every_move(self, start: CounterpointState) -> Iterator[Move]:
        return (Move(*pair).in_order() for pair in combinations(CELLS, 2))

    def max_moves(self, start: CounterpointState) -> int:
        """OpenSpiel needs a bound. Without Rounds it is that of a record, and the score then stands."""
        return (start.rules.rounds or 0) * len(start.scores) or MAX_MOVES

    def max_chance_nodes_in_history(self) -> int:
        return len(CELLS) if self.deals_by_chance else 0

    def planes(self, state: CounterpointState) -> Iterator[list[Point] | float]:
        for colour in COLOURS:
            yield [cell for cell in CELLS if state.colour_at(cell) == colour]
        yield [cell for cell in CELLS if state.colour_at(cell) in state.barred]
        yield from (value / 5 for value in state.values.values())
        for seat, score in enumerate(state.scores):
            yield score / state.rules.target
            yield state.to_move == seat
        yield state.played / self.move_limit


class SpielState(pyspiel.State):
    """`state` is None while chance deals the chips, one by one from a1."""

    def __init__(self, game: SpielGame, state: State | None, origin: str = "") -> None:
        super().__init__(game)
        self.state, self.dealt = state, ""
        self.origin = origin
        """The position from which OpenSpiel's history of actions runs, unless that is the game's own start."""

    def current_player(self) -> Any:
        if self.state is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.state.mover

    def is_terminal(self) -> bool:
        return self.state is not None and (self.state.is_over or self.state.played >= MAX_MOVES)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = [SIZE - self.dealt.count(letter) for letter in LETTERS]
        return [(colour, count / sum(left)) for colour, count in enumerate(left) if count]

    def _legal_actions(self, player: int) -> list[int]:
        actions = self.get_game().actions
        return sorted(actions[move] for move in self.state.legal_moves()) if self.state else []

    def _apply_action(self, action: int) -> None:
        game = self.get_game()
        if self.state:
            self.state = self.state.play(game.moves[action])
        elif action not in dict(self.chance_outcomes()):
            raise IllegalMove(f"There is no chip of colour {action} left to deal.")
        else:
            self.dealt += LETTERS[action]
            if len(self.dealt) == len(CELLS):
                self.state = new_game(game.key, deal=to_deal(self.dealt), **game.options).state

    def _action_to_string(self, player: int, action: int) -> str:
        return LETTERS[action] if player == pyspiel.PlayerId.CHANCE else str(self.get_game().moves[action])

    def returns(self) -> list[float]:
        """A side that wins alone gets 1, sides that win together get less, and all add up to 0."""
        game = self.get_game()
        seats = range(game.num_players())
        if self.state is None or not self.is_terminal():
            return [0.0 for _ in seats]
        winners = self.state.leaders()
        share = len(self.state.team(0)) / len(winners)
        return [(game.sides * share * (seat in winners) - 1) / (game.sides - 1) for seat in seats]

    def __str__(self) -> str:
        return f"{self.state}\n{self.state!r}" if self.state else f"Dealt: {self.dealt}"


class Observer:
    """Planes of rows and columns, the same for every seat. A plane marks some points, or is one number all over."""

    def __init__(self, game: SpielGame) -> None:
        self.game, size = game, game.start.size
        self.board = np.zeros((len([*game.planes(game.start)]), size, size), np.float32)
        self.tensor, self.dict = self.board.reshape(-1), {"observation": self.board}

    def set_from(self, position: SpielState, player: int) -> None:
        self.board.fill(0)
        for plane, content in enumerate(self.game.planes(position.state) if position.state else ()):
            if isinstance(content, list):
                self.board[plane, [point.row for point in content], [point.col for point in content]] = 1
            else:
                self.board[plane] = content

    def string_from(self, position: SpielState, player: int) -> str:
        return str(position)


class HistoryObserver(IIGObserverForPublicInfoGame):
    """The information state: the position from which play began, and every action since."""

    def string_from(self, position: SpielState, player: int) -> str:
        return "\n".join(filter(None, (position.origin, position.history_str())))


for _game in (Enclosures, Counterpoint):
    pyspiel.register_game(_game.game_type(is_stochastic=_game.has_deal), _game)
