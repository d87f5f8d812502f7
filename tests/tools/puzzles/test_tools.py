"""The tools that make the puzzles, and what they have made."""

from random import Random

import pytest

import diarygames
from diarygames import Move, load, new_game
from diarygames.core import Point
from diarygames.learn.puzzles import Puzzle, puzzle_named
from tools.puzzles import describe, puzzle_file
from tools.puzzles.adapters import ADAPTERS, DuplicateFilter
from tools.puzzles.daily import with_days
from tools.puzzles.mine import EASY_LEVEL, Miner
from tools.puzzles.prove import is_sound
from tools.puzzles.recipes import Turn


def holding(key, state):
    duplicates = DuplicateFilter(key)
    duplicates.add(state)
    return duplicates


def test_a_drawing_is_like_its_mirror_image_and_itself_two_moves_on_but_not_like_another():
    game, other = (puzzle_named("enclosures", name).start() for name in ("5fea18", "856bce"))
    mirrored = [Move(*(Point(9 - col, row) for col, row in move)) for move in game.moves]
    duplicates = holding("enclosures", game.state)
    assert duplicates.has_one_like(new_game("enclosures", size=10).play_all(mirrored).state)
    assert duplicates.has_one_like(game.states[-3]) and not duplicates.has_one_like(other.state)


def test_a_field_is_like_itself_turned_recoloured_and_a_switch_on_but_not_like_another():
    deal = "RBPYG/BYGBR/PBPPY/RGRRP/YYGBG"
    duplicates = holding("counterpoint", new_game("counterpoint", deal=deal).state)
    turned = new_game("counterpoint", deal=deal[::-1].translate(str.maketrans("RYGBP", "YGBPR")))
    assert duplicates.has_one_like(turned.play("a1-b1").state)
    assert not duplicates.has_one_like(new_game("counterpoint", 1).state)


@pytest.mark.parametrize("key", ADAPTERS)
def test_no_puzzle_is_like_an_earlier_one_and_only_a_beginners_has_several_solutions(key):
    duplicates = DuplicateFilter(key)
    for number, puzzle in enumerate(puzzle_file.read(key), 1):
        state = puzzle.start().state
        if puzzle.id == str(number):
            assert not duplicates.has_one_like(state) and len(puzzle.solutions) <= (
                3 if puzzle.rung <= EASY_LEVEL else 1
            ), puzzle
        duplicates.add(state)


@pytest.mark.parametrize("key", ADAPTERS)
def test_the_stored_themes_are_those_of_the_solutions(key):
    for puzzle in Random(1).sample(puzzle_file.read(key), 30):
        assert describe.with_themes(puzzle) == puzzle


@pytest.mark.parametrize(
    ("record", "moves", "themes"),
    [
        ('[Game "Enclosures"] c4-c8 b6-e6 c8-d8 b6-b5', "d8-d5", ["enclosing"]),
        ('[Game "Enclosures"] c4-c8 b6-e6 c8-e8 b6-b5', "e8-e5", ["cutting-off", "escaping", "enclosing"]),
        ('[Game "Counterpoint"] [Deal "RRRRY/YYGBR/GGBPY/BPPGB/PYBPG"]', "e5-e4", ["line"]),
    ],
)
def test_a_theme_says_what_the_solution_does(record, moves, themes):
    game = load(record)
    move = game.state.read(moves)
    assert [*ADAPTERS[game.kind.key].themes([Turn(game.state, move, game.state.after(move))], 1)] == themes


def test_a_strong_level_solves_more_easy_puzzles_than_the_weakest_does_hard_ones():
    every = diarygames.puzzles("enclosures")
    assert sum(describe.solves(12, puzzle, 1) for puzzle in every[:20]) >= 14
    assert sum(describe.solves(1, puzzle, 1) for puzzle in every[-20:]) <= 6


def test_mining_adds_sound_puzzles_and_leaves_the_others_and_the_calendar_alone(tmp_path, monkeypatch):
    before = [
        *puzzle_file.read("enclosures")[:3],
        next(each for each in puzzle_file.read("enclosures") if each.day == 0),
    ]
    monkeypatch.setattr(puzzle_file, "path_of", lambda game: tmp_path / "puzzles.txt")
    puzzle_file.write("enclosures", before)
    Miner("enclosures", total=5, seconds=60).run()
    *kept, added = puzzle_file.read("enclosures")
    assert kept == before and (added.id, added.day) == ("5", None) and added.themes and is_sound(added)
    assert Puzzle.parse("enclosures", puzzle_file.format_puzzle(added)) == added
    with pytest.raises(ValueError, match="fixed already"):
        with_days([*kept, added])


def test_easy_mining_adds_a_sound_puzzle_for_a_beginner(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzle_file, "path_of", lambda game: tmp_path / "puzzles.txt")
    puzzle_file.write("counterpoint", [])
    Miner("counterpoint", total=1, seconds=60, only_easy=True).run()
    (added,) = puzzle_file.read("counterpoint")
    assert added.rung <= 2 and len(added.solutions) > 1 and is_sound(added)


@pytest.mark.parametrize("key", ADAPTERS)
def test_level_4_solves_about_three_in_four_of_what_the_trainer_offers_it(key):
    assert 0.68 <= describe.train(key, 4, 100)[0] <= 0.85
