"""What every game is: points and moves, a state, options and errors."""

from diarygames.core.errors import IllegalMove, RecordError, UnreadableMove
from diarygames.core.moves import Move, Point
from diarygames.core.options import Option
from diarygames.core.state import State

__all__ = ["IllegalMove", "Move", "Option", "Point", "RecordError", "State", "UnreadableMove"]
