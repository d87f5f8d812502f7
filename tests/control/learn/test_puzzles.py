from pathlib import Path

import diarygames
from diarygames.control.learn.puzzle import PuzzleController
from diarygames.control.learn.puzzles import PuzzlesController
from diarygames.games.catalog import GAMES
from diarygames.learn.puzzles import puzzle_named
from tests.control.learn.solving import label, wrong_move
from tests.control.tabs import typed

FORMATS = Path(__file__).parents[2] / "storage" / "formats"


def test_the_pages_list_every_puzzle_but_those_of_the_days_and_the_page_is_remembered(tab):
    listing, addresses = PuzzlesController(tab.device, GAMES[0]), []
    for page in listing.view.pages:
        listing.turn_to(str(page.number))
        addresses += [tile.address for tile in listing.view.tiles]
        assert 0 < len(listing.view.tiles) <= 30
    pool = [puzzle for puzzle in diarygames.puzzles("enclosures") if puzzle.day is None]
    assert addresses == [f"#/enclosures/puzzles/{puzzle.id}" for puzzle in pool]
    assert PuzzlesController(tab.device, GAMES[0]).view == listing.view


def test_the_page_shows_the_level_the_weakest_theme_and_what_has_come_back(tab):
    listing = PuzzlesController(tab.device, GAMES[1])
    assert listing.view.level == "Finds your level"
    for theme, results in {"line": (True,) * 3, "cross": (True, False, False)}.items():
        plain = (each for each in diarygames.puzzles("counterpoint") if each.themes == (theme,) and each.turns == 1)
        for is_right, puzzle in zip(results, plain, strict=False):
            move = str(puzzle.solutions[0]) if is_right else wrong_move(puzzle)
            typed(PuzzleController(tab.device, GAMES[1], puzzle.id), move)
    tab.day += 3
    view = listing.view
    assert [(each.title, each.tally, each.is_weakest) for each in view.themes if each.tally] == [
        ("Lines", "3 of 3 clean", False),
        ("Crosses", "1 of 3 clean", True),
    ]
    assert view.level.startswith("Puzzle level about") and view.level.endswith("2 to try again")
    assert view.tally.startswith("4 of ")


def test_puzzles_that_were_solved_before_there_was_a_trainer_keep_their_marks(tab):
    tab.put({"progress": (FORMATS / "progress_v1.json").read_text()})
    marks = [label(tab, "counterpoint", puzzle_named("counterpoint", name)) for name in ("50f7a3", "e2966c")]
    assert [mark.partition(", ")[2] for mark in marks] == ["solved", "solved with a hint"]


def test_stored_trials_and_days_open(tab):
    tab.put({"progress": (FORMATS / "progress_v1_trials.json").read_text()})
    tab.day = 20_814
    view = PuzzlesController(tab.device, GAMES[1]).view
    assert view.today.streak == 2 and view.level.endswith("1 to try again") and view.tally.startswith("1 of ")
