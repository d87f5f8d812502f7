"""Writes a picture as SVG: for the pages that are read before Python has started, and for notebooks and files."""

from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement, tostring

from diarygames.core.words import plain
from diarygames.drawing.board import Board, BoardDisplay, S
from diarygames.drawing.picture import Label, Picture

# Text is scaled down from this size, because browsers round or refuse a font a fraction of a unit high.
TEXT_SCALE = 100
INKS = {
    "card": "#fffdf6",
    "ink": "#2a2521",
    "muted": "#665d53",
    "green": "#0b6b47",
    "red": "#b5341b",
    "red-line": "#d6452a",
    "grid": "#b5cedd",
    "green-wash": "#e3efe5",
    "red-wash": "#fde9e0",
    "tie-wash": "#e9e3d6",
    "highlight": "#fbdf7e",
    "shadow": "#2a252133",
    "chip-red": "#d6452a",
    "chip-yellow": "#f5c531",
    "chip-green": "#0f7a52",
    "chip-blue": "#6cb8ec",
    "chip-purple": "#5b2d86",
    "on-light": "#2a2521",
    "on-dark": "#fffdf6",
}
"""The light theme's colours. A test holds them equal to the stylesheet's."""
_STANDING_ALONE = {
    "xmlns": "http://www.w3.org/2000/svg",
    "width": "360",
    "height": "360",
    "fill": "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "text-anchor": "middle",
    "font-family": "Georgia, serif",
    "role": "img",
}


def as_svg(picture: Picture, description: str = "") -> str:
    """Inks become CSS variables, so the picture follows the theme. With no description, it is decoration."""
    naming = {"role": "img", "aria-label": description} if description else {"aria-hidden": "true"}
    return _written(Element("svg", {"class": "picture", **naming}), picture, "var(--{})".format)


def as_document(board: Board[S], state: S) -> str:
    """A state's picture on its own paper, with all that the page's stylesheet would give it."""
    picture, root = board.draw(state, BoardDisplay()), Element("svg", _STANDING_ALONE)
    SubElement(root, "desc").text = plain(" ".join(board.describe(state)))
    paper = {name: f"{side:g}" for name, side in zip(("x", "y", "width", "height"), picture.frame, strict=True)}
    SubElement(root, "rect", paper, fill=INKS["card"])
    return _written(root, picture, INKS.__getitem__)


def _written(root: Element, picture: Picture, colour: Callable[[str], str]) -> str:
    root.set("viewBox", " ".join(f"{round(side, 3):g}" for side in picture.frame))
    left, top, width, height = picture.frame
    root.set("font-size", str(round(width * TEXT_SCALE)))  # So a stylesheet can size text as a share of the width.
    for part in picture.flattened():
        if isinstance(part, Label):
            x, y = part.at[0], part.size * 0.33 - part.at[1]
            if left <= x <= left + width and top <= y <= top + height:
                place = {"x": x, "y": y, "font-size": part.size}
                text = SubElement(root, "text", {name: str(round(at * TEXT_SCALE)) for name, at in place.items()})
                text.attrib |= {"fill": colour(part.ink), "transform": f"scale({1 / TEXT_SCALE})"}
                text.attrib |= {"class": "hand"} if part.handwritten else {}
                if part.small_print:
                    text.set("class", "row-label" if part.text.isdigit() else "column-label")
                text.text = part.text
        elif part.path:
            style = {
                "fill": part.fill and colour(part.fill),
                "stroke": part.stroke and colour(part.stroke),
                "stroke-width": part.stroke and f"{part.width:.3g}",
                "stroke-dasharray": " ".join(map(str, part.dash)),
                "opacity": f"{part.opacity:g}" if part.opacity < 1 else "",
            }
            SubElement(root, "path", {"d": part.path, **{name: value for name, value in style.items() if value}})
    return tostring(root, encoding="unicode")
