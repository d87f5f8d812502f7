import pytest

from diarygames import new_game
from diarygames.core import IllegalMove, Move
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Label, Shape
from diarygames.games.counterpoint.rules.threats import is_playable, threats
from diarygames.games.counterpoint.view.board import BOARD
from diarygames.i18n import you
from tests.games.reading import on_screen
from tests.playing import played

# e2-e4 completes Red's row.
DEAL = "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"
ROW = Move.parse("e2-e4")
NAMES = ("Ann", "Bob", "Cy", you())


def dealt(mode="duel"):
    return new_game("counterpoint", deal=DEAL, mode=mode).state


@pytest.mark.parametrize(
    ("mode", "sentence"),
    [
        ("duel", "♥Red line: 5 points for Ann."),
        ("teams", "♥Red line: 5 points for Ann and Cy."),
        ("three", "♥Red line: 5 penalty points for Cy."),
        ("four", "♥Red line: 5 penalty points for you."),
    ],
)
def test_before_and_after_a_switch_the_board_says_who_gets_the_points(mode, sentence):
    preview = BOARD.prompt(dealt(mode), BoardDisplay(active=True, selected=ROW.start, target=ROW.end), NAMES)
    assert on_screen(preview) == on_screen(BOARD.narrate(dealt(mode), ROW, NAMES)) == sentence


@pytest.mark.parametrize(("mode", "seats"), [("duel", []), ("teams", []), ("three", [2]), ("four", [3])])
def test_the_seat_before_the_mover_is_at_risk_where_points_are_bad(mode, seats):
    assert [*BOARD.seats_at_risk(dealt(mode))] == seats
    assert ("penalty" in BOARD.prompt(dealt(mode), BoardDisplay(active=True), NAMES)) == bool(seats)


def test_a_colour_has_its_symbol_on_the_screen_and_nowhere_else():
    with pytest.raises(IllegalMove) as refusal:
        dealt().after(ROW).play("a4-a5")
    assert on_screen(refusal.value.shown) == "♥Red was just used. Switch two of ★Yellow, ♣Green and ▲Purple."
    assert str(refusal.value) == "Red was just used. Switch two of Yellow, Green and Purple."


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
