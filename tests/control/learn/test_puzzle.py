import pytest

from diarygames.control.base.problem import Problem
from diarygames.control.learn.puzzle import PuzzleController, open_puzzle
from diarygames.games.catalog import GAMES
from diarygames.learn.puzzles import puzzle_named
from tests.control.learn.solving import mark, opened, solve_with_hints, wrong_move
from tests.control.tabs import Tab, listed, status, typed


@pytest.mark.parametrize(("game", "turns"), [("enclosures", 3), ("enclosures", None), ("counterpoint", 2)])
def test_a_hard_puzzle_is_solved_against_the_defence(tab, clock, game, turns):
    puzzle, solving = opened(tab, game, lambda each: each.grade == "hard" and each.turns == turns)
    solve_with_hints(solving, clock)
    assert status(solving).startswith("Solved") and solving.view.leads_to_next
    assert mark(tab, puzzle) == "helped"


def test_a_wrong_move_is_refuted_and_any_right_one_is_accepted(tab, clock):
    puzzle, solving = opened(tab, "counterpoint", lambda each: len(each.solutions) > 1 and each.turns > 1)
    start = listed(solving)
    typed(solving, wrong_move(puzzle))
    clock.wait()
    assert "out of reach" in status(solving) and solving.view.has_failed
    assert len(listed(solving).split()) == len(start.split()) + 2
    solving.retry()
    assert listed(solving) == start
    typed(solving, str(puzzle.solutions[-1]))
    clock.wait()
    solve_with_hints(solving, clock)
    assert solving.view.leads_to_next


@pytest.mark.parametrize("act", [PuzzleController.close, PuzzleController.retry])
def test_leaving_or_starting_again_while_the_defence_thinks_plays_nothing(tab, clock, act):
    puzzle, solving = opened(tab, "enclosures", lambda each: each.turns == 2)
    typed(solving, str(puzzle.solutions[0]))
    clock.wait(0.1)
    act(solving)
    before = listed(solving)
    clock.wait()
    assert listed(solving) == before


def test_an_unknown_puzzle_says_so(tab):
    with pytest.raises(Problem, match="no puzzle called"):
        PuzzleController(tab.device, GAMES[0], "<b>")


def test_a_hint_is_remembered_after_leaving_and_a_reload(tab):
    puzzle, solving = opened(tab, "enclosures", lambda each: each.turns == 1)
    solving.ask_for_hint()
    assert mark(tab, puzzle) == "tried"
    typed(PuzzleController(Tab(tab.disk).device, GAMES[0], puzzle.id), str(puzzle.solutions[0]))
    assert mark(tab, puzzle) == "helped"


@pytest.mark.parametrize("seconds", [0, 2])
def test_back_from_the_rules_finds_a_puzzle_where_it_was_but_a_link_starts_afresh(tab, clock, seconds):
    puzzle, solving = opened(tab, "enclosures", lambda each: each.turns == 2)
    start = listed(solving)
    typed(solving, str(puzzle.solutions[0]))
    clock.wait(seconds)
    solving.close()
    tab.go("#/enclosures/rules")
    tab.back()
    again = PuzzleController(tab.device, GAMES[0], puzzle.id)
    clock.wait()
    assert listed(again).split()[:-1] == [*start.split(), str(puzzle.solutions[0])] and again.view.can_hint
    tab.go("#/elsewhere")
    assert listed(PuzzleController(tab.device, GAMES[0], puzzle.id)) == start


def test_back_after_next_returns_to_the_puzzle_just_solved(tab):
    puzzle, solving = opened(tab, "counterpoint", lambda each: each.turns == 1)
    tab.go(f"#/counterpoint/puzzles/{puzzle.id}")
    typed(solving, str(puzzle.solutions[0])).go_on()
    tab.back()
    assert PuzzleController(tab.device, GAMES[1], tab.address.rpartition("/")[2]).view.leads_to_next


def test_next_is_a_new_puzzle_each_time_and_its_address_holds_through_a_reload(tab, clock):
    tab.go("#/enclosures/puzzles/next")
    solving, seen = open_puzzle(tab.device, GAMES[0], "next"), set()
    for _ in range(4):
        seen.add(name := tab.address.rpartition("/")[2])
        assert listed(solving) == listed(PuzzleController(tab.device, GAMES[0], name))
        solve_with_hints(solving, clock)
        solving.go_on()
        solving = PuzzleController(tab.device, GAMES[0], tab.address.rpartition("/")[2])
    assert len(seen) == 4 and len(tab.history) == 6


def test_a_theme_is_kept_from_one_puzzle_to_the_next_and_an_unknown_one_is_named(tab):
    open_puzzle(tab.device, GAMES[0], "next", "long-line").go_on()
    for address in tab.history:
        name, query = address.rpartition("/")[2].split("?")
        assert "long-line" in puzzle_named("enclosures", name).themes and query == "theme=long-line"
    with pytest.raises(Problem, match='no theme called "cross"'):
        open_puzzle(tab.device, GAMES[0], "next", "cross")


def trials(tab):
    return [each.split(maxsplit=3)[3] for each in sorted(tab.progress.ids("enclosures-trials"))]


def test_only_an_unaided_first_try_is_clean(tab):
    puzzle, solving = opened(tab, "enclosures", lambda each: each.turns == 1)
    assert "Your puzzle rating is" in status(typed(solving, str(puzzle.solutions[0])))
    assert trials(tab) == ["first clean"]
    for slip in (PuzzleController.ask_for_hint, lambda solving: typed(solving, wrong_move(puzzle)).retry()):
        solving = PuzzleController((other := Tab()).device, GAMES[0], puzzle.id)
        slip(solving)
        assert typed(solving, str(puzzle.solutions[0])).view.is_finished and trials(other) == ["first missed"]


def test_leaving_before_the_reply_does_not_undo_a_wrong_move(tab):
    puzzle, solving = opened(tab, "enclosures", lambda each: each.turns == 2)
    typed(solving, wrong_move(puzzle)).close()
    assert trials(tab) == ["first missed"] and mark(tab, puzzle) == "tried"


def test_a_puzzle_that_needed_a_hint_comes_back_and_can_then_be_solved_without(tab, clock):
    puzzle, solving = opened(tab, "enclosures", lambda each: each.turns == 1)
    solve_with_hints(solving, clock)
    tab.day += 3
    again = open_puzzle(tab.device, GAMES[0], "next")
    assert tab.address.endswith(f"/{puzzle.id}") and status(again).startswith("Once more")
    typed(again, str(puzzle.solutions[0]))
    assert trials(tab) == ["first missed", "again clean"] and mark(tab, puzzle) == "solved"


def test_a_finished_puzzle_opens_in_the_study_board_which_before_a_solve_is_help(tab):
    puzzle, solving = opened(tab, "enclosures", lambda each: each.turns == 1)
    assert not solving.view.is_finished and typed(solving, wrong_move(puzzle)).view.is_finished
    solving.study()
    assert tab.address.startswith("#/enclosures/study?")
    assert tab.address.endswith(f"{wrong_move(puzzle)}&at={len(puzzle.start().moves)}")
    typed(PuzzleController(tab.device, GAMES[0], puzzle.id), str(puzzle.solutions[0]))
    assert mark(tab, puzzle) == "helped"
