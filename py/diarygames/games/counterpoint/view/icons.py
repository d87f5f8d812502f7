"""The small pictures that head the table of values."""

from diarygames.drawing.picture import Frame, Picture, Shape, circles
from diarygames.games.counterpoint.rules.scoring import places
from diarygames.games.counterpoint.view.drawing import draw_chips


def chip(colour: str) -> Picture:
    return Picture(Frame(-0.41, -0.41, 0.85, 0.85), draw_chips({(0, 0): colour}, ""))


def shape(name: str) -> Picture:
    cells = next(place.cells for place in places(diagonals=False) if place.shape == name)
    col, row = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
    return Picture(Frame(col - 3.2, -row - 1.6, 6.4, 3.2), [Shape(circles(cells, 0.46), fill="ink")])
