"""A player's own mistakes in the trainer."""

import pytest

from diarygames import new_game
from diarygames.control.base.problem import Problem
from diarygames.control.learn.puzzle import open_puzzle
from diarygames.control.learn.puzzles import PuzzlesController
from diarygames.control.learn.training import Training
from diarygames.core import Move
from diarygames.games.catalog import game_named
from diarygames.storage.player import mistakes
from tests.control.tabs import Tab, listed, status, typed

KIND = game_named("enclosures")
POSITION = new_game("enclosures", size=8).play_all(["d2-d7", "b5-f5", "d7-f7", "b5-b3"]).state.position()


def found(tab, **changes):
    better = Move.parse("f7-f3"), Move.parse("f7-f4")
    mistake = mistakes.ClearMistake(KIND, tab.day, "missed-cut", Move.parse("d2-e2"), better, POSITION)
    mistakes.add(tab.device.store, mistake := mistake._replace(**changes))
    return f"mistake-{mistake.id}"


def is_next(tab, name):
    open_puzzle(tab.device, KIND, "next")
    return tab.address == f"#/enclosures/puzzles/{name}"


def test_a_mistake_is_set_after_three_days_and_never_again_once_it_is_put_right(tab):
    name = found(tab)
    tab.day += 2
    assert not is_next(tab, name)
    tab.day += 1
    assert is_next(tab, name) and PuzzlesController(tab.device, KIND).view.missed[0].address == tab.address
    solving = open_puzzle(tab.device, KIND, name)
    assert [str(each.move) for each in solving.board.labelled] == ["d2-e2"] and "The move was d2-e2." in status(solving)
    assert typed(solving, "f7-f4").view.leads_to_next and status(solving).startswith("Solved")
    tab.day += 30
    assert not is_next(tab, name) and not Training(tab.device, KIND).trainer.has_rating


@pytest.mark.parametrize(
    "slip", [lambda solving: typed(solving, "d2-e2").retry(), lambda solving: solving.ask_for_hint()]
)
def test_after_a_wrong_move_or_a_hint_it_comes_back_although_it_was_then_solved(tab, slip):
    name = found(tab)
    tab.day += 3
    slip(solving := open_puzzle(tab.device, KIND, name))
    assert typed(solving, "f7-f3").view.leads_to_next
    tab.day += 2
    assert not is_next(tab, name)
    tab.day += 1
    assert is_next(tab, name)


def test_mistakes_take_turns_with_puzzles_and_stay_out_of_a_theme(tab):
    name = found(tab)
    tab.day += 3
    open_puzzle(tab.device, KIND, name).go_on()
    assert "mistake" not in tab.address
    open_puzzle(tab.device, KIND, tab.address.rpartition("/")[2]).go_on()
    assert tab.address.endswith(name)
    open_puzzle(tab.device, KIND, "next", "ending")
    assert "mistake" not in tab.address


def test_a_mistake_that_was_found_or_missed_with_the_clock_a_year_fast_still_comes_back(tab):
    name = found(tab, day=tab.day + 365)
    assert is_next(tab, name)
    tab.day += 400
    assert typed(open_puzzle(tab.device, KIND, name), "d2-e2").view.has_failed and not is_next(tab, name)
    tab.day -= 400
    assert is_next(tab, name)


def test_the_export_carries_a_mistake_and_its_progress(tab):
    name, other = found(tab), Tab()
    tab.day = other.day = tab.day + 3
    assert other.paste(tab.device.everything()) == "" and is_next(other, name)
    typed(open_puzzle(other.device, KIND, name), "f7-f3")
    assert tab.paste(other.device.everything()) == "" and not is_next(tab, name)


def test_back_from_the_study_board_finds_the_answer_still_there(tab):
    typed(open_puzzle(tab.device, KIND, name := found(tab)), "f7-f3").study()
    assert tab.address.startswith("#/enclosures/study?") and tab.address.endswith("moves=f7-f3&at=0")
    tab.back()
    assert listed(open_puzzle(tab.device, KIND, name)) == "f7-f3"


@pytest.mark.parametrize("damage", [{"position": "size 3"}, {"better": (Move.parse("a1-a2"),)}])
def test_a_damaged_mistake_is_passed_over(tab, damage):
    name = found(tab, **damage)
    tab.day += 3
    assert not is_next(tab, name) and not PuzzlesController(tab.device, KIND).view.missed
    with pytest.raises(Problem, match="No such puzzle"):
        open_puzzle(tab.device, KIND, name)
