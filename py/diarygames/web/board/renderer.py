"""Painting pictures on a canvas: one by itself, or one after another, keeping the pixels that they share."""

from pyscript import document, window

from diarygames.drawing.picture import (
    ORIGIN,
    Backdrop,
    Floor,
    Frame,
    Label,
    Layer,
    Lens,
    Picture,
    Shape,
    Spot,
    Stamp,
    tiled,
)
from diarygames.web.board.pen import Pen
from diarygames.web.page.dom import Element

THUMBNAIL_PIXELS = 64
PNG_PIXELS = 1200
BARE_FLOOR = Floor(())


def paint(canvas: Element, picture: Picture, pixels: int) -> None:
    """Fill a canvas once, this many pixels wide."""
    pen = Pen(canvas, picture.frame, pixels / picture.frame.width)
    pen.wipe()
    pen.draw(picture.flattened())


def paint_thumbnail(canvas: Element, picture: Picture) -> None:
    """A larger canvas gives its width in CSS pixels as `data-pixels`."""
    paint(canvas, picture, round(int(canvas.getAttribute("data-pixels") or THUMBNAIL_PIXELS) * window.devicePixelRatio))


def as_png(picture: Picture) -> str:
    """A `data:` address."""
    paint(canvas := document.createElement("canvas"), picture, PNG_PIXELS)
    return str(canvas.toDataURL())


class Renderer:
    """It serves for as long as the canvases keep their size and their pixels, and the theme and fonts stay the same."""

    def __init__(self, canvas: Element, frame: Frame, pixels: int, small_print: float) -> None:
        self._frame, self._scale, self._small_print = frame, pixels / frame.width, small_print
        self._pen = Pen(canvas, frame, self._scale, small_print)
        self._kept: dict[tuple[tuple[Shape | Label, ...], Frame], Pen] = {}
        self._tiles, self._ground, self._behind = (self._new_pen(frame, is_opaque=True) for _ in range(3))
        self._grounded: tuple[Floor, Stamp] | None = None
        self._backdrop: Backdrop | None = None
        self._floor: Floor | None = None
        self._laid: dict[Spot, tuple[Shape, ...]] = {}

    def paint(self, parts: Layer) -> None:
        if not isinstance(backdrop := parts[0], Backdrop):
            self._add(self._pen, self._begin(self._pen, parts))
            return
        if backdrop != self._backdrop:
            self._backdrop = backdrop
            self._add(self._behind, self._begin(self._behind, backdrop.parts))
            self._drop_sheets_not_in(backdrop.parts)
        self._pen.copy(self._behind, ORIGIN)
        self._add(self._pen, parts[1:])

    def close(self) -> None:
        """Free the kept pixels. Safari would count them against its limit until it next collects garbage."""
        for pen in (*self._kept.values(), self._behind, self._ground, self._tiles):
            pen.canvas.width = 0

    def _begin(self, pen: Pen, parts: Layer) -> Layer:
        """Cover a canvas with the floor, and with a stamp that lies right on it. Returns the parts that are left.

        One opaque copy costs far less than a wipe and a see-through one.
        """
        floor, rest = (parts[0], parts[1:]) if isinstance(parts[0], Floor) else (BARE_FLOOR, parts)
        if not (rest and isinstance(stamp := rest[0], Stamp) and stamp.box == self._frame):
            pen.copy(self._lay(floor), ORIGIN)
            return rest
        if (floor, stamp) != self._grounded:
            self._grounded = floor, stamp
            self._ground.copy(self._lay(floor), ORIGIN)
            self._ground.copy(self._painted(stamp.parts, stamp.box), stamp.spots)
        pen.copy(self._ground, ORIGIN)
        return rest[1:]

    def _add(self, pen: Pen, parts: Layer) -> None:
        for part in parts:
            if isinstance(part, Stamp):
                pen.copy(self._painted(part.parts, part.box), part.spots)
            elif isinstance(part, Shape | Label):
                pen.draw([part])
            elif isinstance(part, Lens):
                pen.copy_within(part)

    def _drop_sheets_not_in(self, parts: Layer) -> None:
        """A stamp as large as the canvas is kept only while the backdrop has it."""
        for key in [key for key in self._kept if key[1] == self._frame and Stamp(*key) not in parts]:
            self._kept.pop(key).canvas.width = 0

    def _new_pen(self, box: Frame, is_opaque: bool = False) -> Pen:
        return Pen(document.createElement("canvas"), box, self._scale, self._small_print, is_opaque)

    def _painted(self, parts: tuple[Shape | Label, ...], box: Frame) -> Pen:
        pen = self._kept.get((parts, box))
        if pen is None:
            pen = self._kept[parts, box] = self._new_pen(box)
            pen.draw(Picture(box, parts).flattened())
        return pen

    def _lay(self, floor: Floor) -> Pen:
        """Paint the tiles that are new over those of the last floor. A tile cannot be lifted, but for all at once."""
        pen = self._tiles
        if floor != self._floor:
            wanted = {spot: tile for tile, spots in floor.tiles for spot in spots}
            if self._floor is None or self._laid.keys() - wanted.keys():
                self._laid = {}
                pen.wipe()
            for tile, spots in floor.tiles:
                pen.draw(tiled(tile, [spot for spot in spots if self._laid.get(spot) != tile]))
            self._floor, self._laid = floor, wanted
        return pen
