"""What holds for the board of every game in the catalog."""

import re
from pathlib import Path

import pytest

from diarygames.core import Point
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Label
from tests.games.reading import on_screen
from tests.playing import SETTINGS, label, played

THEME = Path(__file__).parents[2] / "css" / "theme.css"


def views(game):
    for before, last, state in zip(game.states, game.moves, game.states[1:], strict=False):
        yield before, BoardDisplay(active=True, coach=True)
        yield before, BoardDisplay(active=True, selected=last.start)
        yield before, BoardDisplay(active=True, selected=last.start, target=last.end)
        yield state, BoardDisplay(before, last, progress=0.5)
        yield state, BoardDisplay(before, last, effect=0.5)
        yield state, BoardDisplay(before, last, counted=2)
        yield state, BoardDisplay(before, last, square=last.end)


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_every_picture_keeps_the_frame_and_uses_inks_that_the_theme_has(setting):
    game, inks = played(setting, most=40), set()
    board = game.kind.board
    for state, view in views(game):
        picture = board.draw(state, view)
        assert picture.frame == board.blank(state.size).frame
        for part in picture.flattened():
            inks |= {part.ink} if isinstance(part, Label) else {part.fill, part.stroke}
    assert inks - {""} <= set(re.findall(r"--([\w-]+):", THEME.read_text()))


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_every_turn_can_be_put_in_words(setting):
    game = played(setting, most=40)
    board = game.kind.board
    for state, move in zip(game.states, game.moves, strict=False):
        said = board.narrate(state, move, game.names)
        assert game.names[state.to_move] in said and str(move) in said
        assert str(move) not in on_screen(said) and on_screen(said).count(".") == 1
        assert on_screen(board.prompt(state, BoardDisplay(active=True, coach=True), game.names))[-1:] in ("", ".")
        assert str(move) in board.prompt(
            state, BoardDisplay(active=True, selected=move.start, target=move.end), game.names
        )
        assert board.describe_point(state, Point(1, 2)).startswith("b3, ")
