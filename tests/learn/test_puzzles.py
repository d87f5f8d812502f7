"""The puzzles as the package gives them. tests/tools/puzzles/ proves a sample."""

import json
import re
import subprocess
import sys
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random
from statistics import mean
from zlib import crc32

import pytest

import diarygames
from diarygames.games.catalog import GAMES
from diarygames.learn.proof import lead_of
from diarygames.learn.puzzles import GRADES, puzzle_named, puzzle_of_the_day

KEYS = [kind.key for kind in GAMES]
RELEASED = json.loads((Path(__file__).parent / "puzzle_ids_v1.json").read_text())
MONDAY = (date(2027, 1, 4) - date(1970, 1, 1)).days


@pytest.mark.parametrize("key", KEYS)
def test_there_are_enough_from_easy_to_hard_and_no_released_id_is_lost(key):
    every = diarygames.puzzles(key)
    levels, grades = [puzzle.rung for puzzle in every], [puzzle.grade for puzzle in every]
    assert len({puzzle.id for puzzle in every}) == len(every) >= 800
    assert levels == sorted(levels) and grades == sorted(grades, key=list(GRADES).index)
    assert min(Counter(puzzle.grade for puzzle in every if puzzle.day is None)[grade] for grade in GRADES) >= 50
    assert {puzzle.turns for puzzle in every} >= {1, 2, 3}
    assert set(RELEASED[key].split()) <= {puzzle.id for puzzle in every}


def test_a_released_puzzle_is_what_it_was():
    puzzle = puzzle_named("counterpoint", "50f7a3")
    assert puzzle.record == '[Game "Counterpoint"] [Deal "RBPYG/BYGBR/PBPPY/RGRRP/YYGBG"] c5-d2 b4-d4'
    assert (puzzle.turns, puzzle.lead, [*map(str, puzzle.solutions)]) == (1, 5, ["c2-e2"])


@pytest.mark.parametrize("kind", GAMES, ids=KEYS)
def test_every_puzzle_has_a_theme_and_every_theme_has_puzzles_to_practise(kind):
    every = diarygames.puzzles(kind.key)
    counts = Counter(theme for puzzle in every if puzzle.day is None for theme in puzzle.themes)
    assert all(puzzle.themes for puzzle in every)
    assert counts.keys() == kind.tactics().THEMES.keys() and min(counts.values()) >= 20


@pytest.mark.parametrize("key", KEYS)
def test_the_goal_says_in_words_what_the_figures_say(key):
    for puzzle in Random(1).sample(diarygames.puzzles(key), 40):
        state = diarygames.load(puzzle.record).state
        if puzzle.turns is None:
            assert (puzzle.lead, puzzle.goal[:15]) == (1, "Win this ending")
        else:
            when = {1: "with one move", 2: "in 2 turns", 3: "in 3 turns"}[puzzle.turns]
            assert re.fullmatch(
                f"Gain {puzzle.lead - lead_of(state, state.to_move)} points? on your rival {when}.", puzzle.goal
            )


@pytest.mark.parametrize("key", KEYS)
def test_no_day_repeats_for_a_year_and_a_week_gets_harder(key):
    year = [puzzle_of_the_day(key, MONDAY + day) for day in range(366)]
    assert len({puzzle.id for puzzle in year}) == 366
    assert {puzzle.grade for puzzle in year[::7]} == {"easy"} and {puzzle.grade for puzzle in year[6::7]} == {"hard"}
    means = [mean(puzzle.rung for puzzle in year[weekday::7]) for weekday in range(7)]
    assert means == sorted(means)
    assert [year[day].date_near(MONDAY + 100) for day in (0, 100, 200)] == [MONDAY, MONDAY + 100, MONDAY + 200]


@pytest.mark.parametrize(("key", "checksum"), [("enclosures", 2509547657), ("counterpoint", 3912450231)])
def test_the_released_calendar_never_changes(key, checksum):
    assert crc32(" ".join(puzzle_of_the_day(key, MONDAY + day).id for day in range(371)).encode()) == checksum


def test_an_unknown_game_or_puzzle_is_named():
    with pytest.raises(diarygames.RecordError, match='not "chess"'):
        diarygames.puzzles("chess")
    with pytest.raises(diarygames.RecordError, match='no puzzle called "zzz"'):
        puzzle_named("enclosures", "zzz")


@pytest.mark.skipif(sys.platform == "emscripten", reason="needs a second interpreter")
def test_the_package_leaves_the_puzzles_unread_until_they_are_asked_for():
    code = "import sys, diarygames; print([name for name in sys.modules if 'learn' in name])"
    home = Path(diarygames.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", code], cwd=home, capture_output=True, text=True).stdout == "[]\n"
