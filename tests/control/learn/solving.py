"""What the tests of the puzzle screens share."""

import diarygames
from diarygames.control.learn.puzzle import PuzzleController
from diarygames.control.learn.training import Training
from diarygames.engine.engine import finish
from diarygames.games.catalog import game_named
from diarygames.learn.attempt import Attempt
from tests.control.tabs import status, typed


def opened(tab, game, fits):
    puzzle = next(each for each in diarygames.puzzles(game) if each.day is None and fits(each))
    controller = PuzzleController(tab.device, game_named(game), puzzle.id)
    assert puzzle.goal in status(controller)
    return puzzle, controller


def wrong_move(puzzle):
    return str(next(move for move in puzzle.start().state.legal_moves() if move not in puzzle.solutions))


def solve(solving, puzzle, clock):
    while solving.view.is_open:
        typed(solving, str(finish(Attempt(puzzle, puzzle.start(), solving.board.scene.game).defend()).way))
        clock.wait(8)


def solve_with_hints(solving, clock):
    while solving.view.can_hint:
        solving.ask_for_hint()
        solving.ask_for_hint()
        typed(solving, str(*solving.board.drawing.suggestions))
        clock.wait(8)


def mark(tab, puzzle):
    return Training(tab.device, game_named(puzzle.game)).marks().get(puzzle.id)
