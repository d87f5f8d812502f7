"""Enclosures and Counterpoint, two games from Sid Sackson's diary.

>>> game = load('[Game "Enclosures"] c4-c8 a6-e6').play("c8-f8")
>>> game.state.to_move
1

The names in `__all__` are the public API; docs/api.md describes it. Every submodule is private.
"""

from diarygames.core import IllegalMove, RecordError
from diarygames.records.new import new_game
from diarygames.records.reader import load

__all__ = ["IllegalMove", "RecordError", "load", "new_game"]
