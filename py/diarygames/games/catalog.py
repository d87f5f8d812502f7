"""The one list of games."""

from diarygames.core import RecordError, State
from diarygames.core.words import quoted
from diarygames.games import counterpoint, enclosures
from diarygames.games.game_type import GameType
from diarygames.i18n import join_choices

GAMES = (enclosures.GAME, counterpoint.GAME)


def game_named(name: str) -> GameType:
    """The game with a name, in any letter case. Raises RecordError."""
    for game in GAMES:
        if game.key == name.strip().lower():
            return game
    raise RecordError(f"Game must be {join_choices(game.name for game in GAMES)}, not {quoted(name)}.")


def game_of(state: State) -> GameType:
    """The game that a state belongs to."""
    for game in GAMES:
        if isinstance(state, game.state_type):
            return game
    raise TypeError(f"Expected a game's state, such as game.state, not {type(state).__name__}.")
