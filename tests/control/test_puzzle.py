import pytest

import diarygames
from diarygames import load
from diarygames.control.problem import Problem
from diarygames.control.puzzle import PuzzleController
from diarygames.control.puzzles import PuzzlesController
from diarygames.games.catalog import GAMES, game_named
from tests.control.tabs import Tab, listed, status, typed


def opened(tab, game, fits):
    puzzle = next(each for each in diarygames.puzzles(game) if fits(each))
    controller = PuzzleController(tab.device, game_named(game), puzzle.id)
    assert puzzle.goal in status(controller)
    return puzzle, controller


def solve_with_hints(solving, clock):
    while solving.view.can_hint:
        solving.ask_for_hint()
        solving.ask_for_hint()
        typed(solving, str(*solving.board.drawing.suggestions))
        clock.wait(8)


def label(tab, game, puzzle):
    grades = PuzzlesController(tab.device, game_named(game)).view.grades
    return next(tile.label for grade in grades for tile in grade.tiles if tile.address.endswith(puzzle.id))


@pytest.mark.parametrize(("game", "turns"), [("enclosures", 3), ("enclosures", None), ("counterpoint", 2)])
def test_a_hard_puzzle_is_solved_against_the_defence(tab, clock, game, turns):
    puzzle, solving = opened(tab, game, lambda each: each.grade == "hard" and each.turns == turns)
    solve_with_hints(solving, clock)
    assert status(solving).startswith("Solved") and solving.view.is_solved
    assert label(tab, game, puzzle).endswith("solved with a hint")


def test_a_wrong_move_is_refuted_and_any_right_one_is_accepted(tab, clock):
    puzzle, solving = opened(tab, "counterpoint", lambda each: len(each.solutions) > 1)
    start = listed(solving)
    typed(solving, str(next(move for move in load(puzzle.record).state.legal_moves() if move not in puzzle.solutions)))
    clock.wait()
    assert "out of reach" in status(solving) and solving.view.has_failed
    assert len(listed(solving).split()) == len(start.split()) + 2
    solving.retry()
    assert listed(solving) == start
    typed(solving, str(puzzle.solutions[-1]))
    clock.wait()
    solve_with_hints(solving, clock)
    assert solving.view.is_solved


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)
def test_progress_shows_in_the_list_and_next_skips_what_is_solved(tab, kind):
    first, second, third = diarygames.puzzles(kind.key)[:3]
    for puzzle in (second, first):
        typed(PuzzleController(tab.device, kind, puzzle.id), str(puzzle.solutions[0])).go_on()
        assert tab.address.endswith(third.id)
    assert label(tab, kind.key, first) == "easy 1, solved"
    assert PuzzlesController(tab.device, kind).view.grades[0].tally == "2 of 21 solved"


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


def test_the_puzzle_of_the_day_changes_with_the_day(tab):
    puzzles = PuzzlesController(tab.device, GAMES[1])
    today, tab.day = puzzles.view.daily_address, tab.day + 1
    assert puzzles.view.daily_address != today


def test_a_hint_is_remembered_after_leaving_and_a_reload(tab):
    puzzle, solving = opened(tab, "enclosures", lambda each: each.turns == 1)
    solving.ask_for_hint()
    assert label(tab, "enclosures", puzzle) == "easy 1, tried, not solved"
    typed(PuzzleController(Tab(tab.store).device, GAMES[0], puzzle.id), str(puzzle.solutions[0]))
    assert label(tab, "enclosures", puzzle) == "easy 1, solved with a hint"


def test_a_failed_puzzle_shows_as_tried_until_it_is_solved_and_next_does_not_skip_it(tab):
    first, second = diarygames.puzzles("counterpoint")[:2]
    wrong = next(move for move in load(second.record).state.legal_moves() if move not in second.solutions)
    solving = typed(PuzzleController(tab.device, GAMES[1], second.id), str(wrong))
    assert label(tab, "counterpoint", second) == "easy 2, tried, not solved" and not solving.view.is_open
    assert PuzzlesController(tab.device, GAMES[1]).view.grades[0].tally == "0 of 21 solved"
    PuzzleController(tab.device, GAMES[1], first.id).go_on()
    assert tab.address.endswith(second.id)
    solving.retry()
    typed(solving, str(second.solutions[0]))
    assert label(tab, "counterpoint", second) == "easy 2, solved"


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
    assert PuzzleController(tab.device, GAMES[1], tab.address.rpartition("/")[2]).view.is_solved
