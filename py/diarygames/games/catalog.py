"""The one list of games."""

from diarygames.core import State
from diarygames.core.options import not_a_choice
from diarygames.games import counterpoint, enclosures
from diarygames.games.game_type import GameType

GAMES = (enclosures.GAME, counterpoint.GAME)


def game_named(name: str) -> GameType:
    """The game with a name, in any letter case. Raises RecordError."""
    for game in GAMES:
        if game.key == name.strip().lower():
            return game
    raise not_a_choice("Game", (game.name for game in GAMES), name)


def game_of(state: State) -> GameType:
    """The game that a state belongs to."""
    for game in GAMES:
        if isinstance(state, game.state_type):
            return game
    raise TypeError(f"Expected a game's state, such as game.state, not {type(state).__name__}.")
