"""What a program can read from a state, and how a state and a game show themselves."""

import pytest

import diarygames
from diarygames import RecordError, load
from tests.playing import SETTINGS, played

PAPER = load('[Game "Enclosures"] c4-c6 b5-d5 c6-b6')
FIELD = load('[Game "Counterpoint"] [Deal "RRRRY/YYGGR/BPBPG/PBYBP/GYPGB"] e4-e5')


def names(seats):
    return [[str(each) for each in seat] for seat in seats]


def test_the_paper_is_read_as_ends_and_single_steps():
    assert names(PAPER.state.ends) == [["b6", "c4"], ["b5", "d5"]]
    assert names(PAPER.state.steps) == [["b6-c6", "c4-c5", "c5-c6"], ["b5-c5", "c5-d5"]]
    assert PAPER.states[0].steps == PAPER.states[0].ends == ((), ())


def test_the_field_is_read_as_chips_barred_colours_and_values():
    start, state = FIELD.states
    assert "".join(state.chips[f"{col}{row}"] for row in "541" for col in "abcde") == "RRRRR" + "YYGGY" + "GYPGB"
    assert (start.barred, state.barred) == (set(), {"R", "Y"})
    assert start.values == {(shape, colour): 5 for shape in ("line", "cross", "square") for colour in "RYGBP"}
    assert state.values == start.values | {("line", "R"): 4}


def test_changing_what_was_read_leaves_the_state_alone():
    FIELD.state.chips.clear()
    FIELD.state.values.clear()
    assert (len(FIELD.state.chips), len(FIELD.state.values)) == (25, 15)


def test_a_state_shows_itself_briefly():
    assert repr(PAPER.state) == "<Enclosures after 3 moves: scores (0, 0), Red to move>"
    assert repr(FIELD.state) == "<Counterpoint after 1 move: scores (5, 0), Player 2 to move>"
    assert repr(played(SETTINGS[0]).state).endswith(", over>")


def test_the_public_types_are_those_of_what_the_functions_give():
    assert isinstance(PAPER, diarygames.Game)
    assert isinstance(PAPER.state, diarygames.State)
    assert isinstance(PAPER.moves[0], diarygames.Move)


@pytest.mark.parametrize("game", [PAPER, FIELD, PAPER.resign(0)], ids=repr)
def test_a_link_leads_back_alone_or_in_its_address(game):
    link = game.link()
    assert load(link) == load(link.encode()) == load(f"https://example.org/games/#/link/{link}\n") == game
    with pytest.raises(RecordError, match="cut short"):
        load(link[:-3])
