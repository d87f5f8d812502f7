"""The pictures for notebooks and files, which the page does not ship."""

import re
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

from diarygames.drawing.svg import INKS
from tests.playing import SETTINGS, label, played

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_a_picture_needs_no_stylesheet_and_follows_the_moves(setting):
    game = played(setting, most=60)
    pictures = [state.svg() for state in (*game.states[:2], game.state)]
    assert "♥" not in "".join(pictures)
    assert len(set(pictures)) == 3
    assert game._repr_svg_() == game.state._repr_svg_() == pictures[-1]
    for root in map(fromstring, pictures):
        assert (root.tag, root.get("fill")) == (f"{SVG}svg", "none")
        assert all((path.get("fill") or path.get("stroke")).startswith("#") for path in root.iter(f"{SVG}path"))


def test_a_pictures_colours_are_the_light_themes():
    sheets = "".join(path.read_text() for path in (Path(__file__).parents[2] / "css").glob("*theme.css"))
    assert {ink: re.search(rf"--{ink}: (#\w+)", sheets)[1] for ink in INKS} == INKS
