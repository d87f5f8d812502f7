"""A game's puzzle page."""

from diarygames.control.learn.puzzles import PuzzlesController
from diarygames.web.screens.screen import Screen


class PuzzlesScreen(Screen[PuzzlesController]):
    pass
