"""What every game is: points and moves, a state, options, and a board that draws it."""

from diarygames.core.errors import IllegalMove, RecordError, UnreadableMove
from diarygames.core.game_type import GameType, Preset
from diarygames.core.moves import Move, Point
from diarygames.core.options import Option
from diarygames.core.state import State

__all__ = ["GameType", "IllegalMove", "Move", "Option", "Point", "Preset", "RecordError", "State", "UnreadableMove"]
