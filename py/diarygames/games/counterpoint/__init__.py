"""Counterpoint: the chip-switching game in Sid Sackson's diary for 26 September 1969."""

from diarygames.games.counterpoint.rules import options
from diarygames.games.game_type import GameType

GAME = GameType(
    name="Counterpoint",
    package=__name__,
    year=1969,
    summary="Switch two chips to make a line, a cross or a square of one colour.",
    options=options.OPTIONS,
    set_up=options.set_up,
    presets=options.presets,
)
