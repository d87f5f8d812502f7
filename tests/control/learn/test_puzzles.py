from pathlib import Path

import diarygames
from diarygames.control.learn.puzzle import PuzzleController
from diarygames.control.learn.puzzles import PuzzlesController
from diarygames.games.catalog import GAMES
from diarygames.learn.puzzles import puzzle_named
from tests.control.learn.solving import mark, wrong_move
from tests.control.tabs import typed

FORMATS = Path(__file__).parents[2] / "storage" / "formats"


def missed(tab, kind):
    return [each.address.rpartition("/")[2] for each in PuzzlesController(tab.device, kind).view.missed]


def test_a_missed_puzzle_is_listed_until_it_is_solved_and_again_when_it_comes_back(tab):
    some = [each for each in diarygames.puzzles("enclosures") if each.turns == 1][:6]
    for puzzle in some:
        typed(PuzzleController(tab.device, GAMES[0], puzzle.id), wrong_move(puzzle))
    ids = [puzzle.id for puzzle in some]
    assert (missed(tab, GAMES[0]), PuzzlesController(tab.device, GAMES[0]).view.more_missed) == (
        ids[:1:-1],
        "and 2 more",
    )
    for puzzle in some[1:]:
        typed(PuzzleController(tab.device, GAMES[0], puzzle.id), str(puzzle.solutions[0]))
    assert missed(tab, GAMES[0]) == ids[:1]
    tab.day += 3
    assert missed(tab, GAMES[0]) == ids[:4]


def test_each_theme_leads_to_its_puzzles_and_to_its_lesson(tab):
    themes = {theme.title: theme for theme in PuzzlesController(tab.device, GAMES[0]).view.themes}
    assert len(themes) == 8 and themes["Saving an end"].address == "#/enclosures/puzzles/next?theme=escaping"
    assert themes["Saving an end"].lesson_address == "#/enclosures/learn/practice-escaping"


def test_the_page_shows_the_rating_the_weakest_theme_and_what_has_come_back(tab):
    listing = PuzzlesController(tab.device, GAMES[1])
    assert listing.view.standing.startswith("Starts easy") and not listing.view.missed
    for theme, results in {"line": (True,) * 3, "cross": (True, False, False)}.items():
        plain = (each for each in diarygames.puzzles("counterpoint") if each.themes == (theme,) and each.turns == 1)
        for is_right, puzzle in zip(results, plain, strict=False):
            move = str(puzzle.solutions[0]) if is_right else wrong_move(puzzle)
            typed(PuzzleController(tab.device, GAMES[1], puzzle.id), move)
    tab.day += 3
    view = listing.view
    assert [(each.title, each.tally, each.is_weakest) for each in view.themes if each.tally] == [
        ("Lines", "3 of 3 right first time", False),
        ("Crosses", "1 of 3 right first time", True),
    ]
    assert view.standing.startswith("Puzzle rating ") and len(view.missed) == 2


def test_puzzles_that_were_solved_before_there_was_a_trainer_keep_their_marks(tab):
    tab.put({"progress": (FORMATS / "progress_v1.json").read_text()})
    marks = [mark(tab, puzzle_named("counterpoint", name)) for name in ("50f7a3", "e2966c")]
    assert marks == ["solved", "helped"]


def test_stored_trials_and_days_open(tab):
    tab.put({"progress": (FORMATS / "progress_v1_trials.json").read_text()})
    tab.day = 20_814
    view = PuzzlesController(tab.device, GAMES[1]).view
    assert view.today.streak == 2 and missed(tab, GAMES[1]) == ["e2966c"]
