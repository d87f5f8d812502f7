"""The diagrams of the static pages, which the real rules and the real boards draw.

    <x-diagram game="enclosures" size="8" moves="c2-c6 a4-e4" select="c6" alt="…"></x-diagram>

`select`, `target` and `square` are those of `BoardDisplay`. `rings` and `arrow` mark points and a move, `last="no"`
leaves the last move unmarked, and `crop="a1 e5"` shows a part. Any other attribute is a rule tag.
"""

from collections.abc import Mapping

from diarygames import new_game
from diarygames.core import Move, Point
from diarygames.drawing import marks
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Frame, Picture
from diarygames.drawing.svg import as_svg


def diagram(attributes: Mapping[str, str]) -> str:
    rest = dict(attributes)
    name, moves, alt = rest.pop("game"), rest.pop("moves", "").split(), rest.pop("alt", "")
    selected, target, square = (_point(rest.pop(key, "")) for key in ("select", "target", "square"))
    rings, crop = ([Point.parse(point) for point in rest.pop(key, "").split()] for key in ("rings", "crop"))
    arrow, marks_last = rest.pop("arrow", ""), rest.pop("last", "yes") == "yes" and bool(moves)
    game = new_game(name, 0, **rest).play_all(moves)
    before, last = (game.states[-2], game.moves[-1]) if marks_last else (None, None)
    board = game.kind.board
    frame, parts = board.draw(game.state, BoardDisplay(before, last, 1, selected is not None, selected, target, square))
    parts = [*parts, *marks.rings(rings, board.ring, frame)]
    if arrow:
        parts += marks.suggestions([Move.parse(arrow)], board.ring, frame)
    if crop:
        low, high = crop
        frame = Frame(low.col - 0.55, -high.row - 0.55, high.col - low.col + 1.1, high.row - low.row + 1.1)
    return as_svg(Picture(frame, parts), alt)


def _point(name: str) -> Point | None:
    return Point.parse(name) if name else None
