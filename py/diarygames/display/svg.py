"""Writes a picture as SVG, for the pages that are read before Python has started."""

from xml.etree.ElementTree import Element, SubElement, tostring

from diarygames.display.picture import Label, Picture

# Text is scaled down from this size, because browsers round or refuse a font a fraction of a unit high.
TEXT_SCALE = 100


def as_svg(picture: Picture, description: str = "") -> str:
    """Inks become CSS variables, so the picture follows the theme. With no description, it is decoration."""
    naming = {"role": "img", "aria-label": description} if description else {"aria-hidden": "true"}
    box = " ".join(f"{round(side, 3):g}" for side in picture.frame)
    root = Element("svg", {"class": "picture", "viewBox": box, **naming})
    left, top, width, height = picture.frame
    for part in picture.flattened():
        if isinstance(part, Label):
            x, y = part.at[0], part.size * 0.33 - part.at[1]
            if left <= x <= left + width and top <= y <= top + height:
                place = {"x": x, "y": y, "font-size": part.size}
                text = SubElement(root, "text", {name: str(round(at * TEXT_SCALE)) for name, at in place.items()})
                text.attrib |= {"fill": f"var(--{part.ink})", "transform": f"scale({1 / TEXT_SCALE})"}
                text.attrib |= {"class": "hand"} if part.handwritten else {}
                text.text = part.text
        elif part.path:
            style = {
                "fill": part.fill and f"var(--{part.fill})",
                "stroke": part.stroke and f"var(--{part.stroke})",
                "stroke-width": part.stroke and f"{part.width:.3g}",
                "stroke-dasharray": " ".join(map(str, part.dash)),
                "opacity": f"{part.opacity:g}" if part.opacity < 1 else "",
            }
            SubElement(root, "path", {"d": part.path, **{name: value for name, value in style.items() if value}})
    return tostring(root, encoding="unicode")
