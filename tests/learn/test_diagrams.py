"""A diagram on a page of rules or strategy shows what the words beside it say."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from diarygames import new_game
from diarygames.core import Move

GAMES = Path(__file__).parents[2] / "py" / "diarygames" / "games"


def figures(name, page):
    """Each diagram's game, its attributes and its caption."""
    text = (GAMES / name / "content" / f"{page}.html").read_text(encoding="utf-8")
    for tag, caption in re.findall(r"(?s)<x-diagram(.*?)>.*?<figcaption>(.*?)</figcaption>", text):
        said = dict(re.findall(r'(\w+)="([^"]*)"', tag))
        game = new_game(name, **{option: said[option] for option in ("deal", "size") if option in said})
        yield game.play_all(said.get("moves", "").split()), said, caption


@pytest.mark.parametrize("page", ["rules", "strategy"])
def test_a_shape_that_a_diagram_marks_is_the_one_that_its_caption_names(page):
    shown = list(figures("counterpoint", page))
    assert shown
    for game, said, caption in shown:
        # The board marks what the last move formed, and what a chosen switch would.
        marked = game.states[-2].formed_by(game.moves[-1]) if game.moves else []
        if switch := said.get("arrow") or said.get("select", "") + said.get("target", ""):
            marked += game.state.formed_by(Move.parse(switch))
        named = re.findall(r"\b[Aa] (?:\w+ )?(line|cross|square)\b", caption)
        assert [each.place.shape for each in marked] == named
        colours = re.findall("red|yellow|green|blue|purple", said["alt"].lower())
        assert all(each.colour == colours[0][0].upper() for each in marked)


def test_the_square_that_is_promised_whatever_the_reply_comes_after_every_reply():
    ((game, said, caption),) = figures("counterpoint", "strategy")
    assert "the marked switch makes a square, whatever the reply" in caption
    assert game.state.barred == {"P", "Y"}
    for reply in game.state.legal_moves():
        assert game.play(reply).play(said["arrow"]).state.value("Y", "square") == 4


def test_the_lines_in_the_strategy_of_enclosures_gain_what_their_captions_say():
    (in_line, cut, _), (stopped, _, _), (crossed, _, _), (aimed, said, caption) = figures("enclosures", "strategy")
    assert [*map(len, in_line.play(cut["arrow"]).state.ends)] == [2, 1]
    assert [*map(len, replace(in_line.state, turn=1).play("f5-f8").ends)] == [1, 2]
    assert [(game.state.scores, len(game.state.ends[0])) for game in (stopped, crossed)] == [((1, 0), 1), ((1, 0), 2)]
    assert aimed.state.scores == aimed.states[-2].scores
    green, red = aimed.state.scores
    then_green, then_red = replace(aimed.state, turn=0).play(said["arrow"]).scores
    assert f"would gain {then_green - then_red - (green - red)}." in caption


def test_the_pictures_of_enclosures_at_a_glance_show_what_their_captions_say():
    _, (fenced, _, _), (cut, _, _), (long, said, _), (finished, _, _) = figures("enclosures", "glance")
    assert [each.sides for each in fenced.state.enclosures()] == [(3, 1)]
    assert [*map(len, cut.state.ends)] == [2, 1]
    assert said["arrow"] == "a7-g7" and len(long.play(said["arrow"]).state.ends[0]) == 2
    assert finished.state.winners == (0,)
