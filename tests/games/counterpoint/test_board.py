import pytest

from diarygames import new_game
from diarygames.core import Move
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Label, Shape
from diarygames.games.counterpoint.rules.threats import is_playable, threats
from diarygames.games.counterpoint.view.board import BOARD
from tests.playing import played

# e2-e4 completes Red's row.
DEAL = "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"
ROW = Move.parse("e2-e4")


def dealt(mode="duel"):
    return new_game("counterpoint", deal=DEAL, mode=mode).state


@pytest.mark.parametrize(
    ("mode", "news"),
    [
        ("duel", "Ann made a Red line for 5."),
        ("teams", "Ann made a Red line: 5 to Ann and Cy."),
        ("three", "Ann made a Red line: 5 to Cy."),
        ("four", "Ann made a Red line: 5 to you."),
    ],
)
def test_the_news_says_who_gets_the_points(mode, news):
    assert BOARD.narrate(dealt(mode), ROW, ("Ann", "Bob", "Cy", "You")) == news


def test_barred_chips_keep_their_size_and_colour():
    def discs(state):
        parts = BOARD.draw(state, BoardDisplay()).flattened()
        return [part for part in parts if isinstance(part, Shape) and part.fill.startswith("chip-")]

    barred = dealt().after(ROW)
    free = new_game("counterpoint", deal="GBYPG/RRRRR/YGPBP/BGYYB/PYGBP").state
    assert discs(barred) == discs(free)
    assert BOARD.draw(barred, BoardDisplay()) != BOARD.draw(free, BoardDisplay())


def test_a_scored_shape_shows_its_points():
    parts = BOARD.draw(dealt().after(ROW), BoardDisplay(dealt(), ROW)).parts
    assert [part.text for part in parts if isinstance(part, Label) and part.handwritten] == ["+5"]


def test_the_panel_has_the_aim_and_the_fifteen_values():
    aim, *values = (text for text, _ in BOARD.readings(dealt("three").after(ROW)))
    assert aim == "Lowest wins.\nEnds at 50."
    assert values == ["4"] + ["5"] * 14


@pytest.mark.parametrize("diagonals", ["no", "yes"])
def test_the_playable_threats_are_exactly_the_scoring_moves(diagonals):
    for state in played(("counterpoint", (("diagonals", diagonals),)), most=60).states[:-1]:
        scoring = {move for move in state.legal_moves() if state.play(move).scores != state.scores}
        assert {threat.switch.in_order() for threat in threats(state) if is_playable(state, threat)} == scoring
