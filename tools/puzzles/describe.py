"""Works out a puzzle's themes from its solution, and its rung by letting the computer's rungs try it."""

from functools import cache
from random import Random

from diarygames import choose_move
from diarygames.core import Move
from diarygames.engine.engine import finish
from diarygames.learn.attempt import Attempt
from diarygames.learn.proof import Prover
from diarygames.learn.puzzles import Puzzle
from diarygames.learn.trainer import LUCK
from diarygames.play.rating import Rating
from diarygames.search.levels import RUNGS
from tools.puzzles.adapters import SEAMS
from tools.puzzles.recipes import Turn

TRIALS = 18
STRONGEST = 17
"""The rungs above think too long to be asked. A puzzle that this one keeps failing is placed among them."""


@cache
def answered(attempt: Attempt) -> tuple[Attempt, Move | None]:
    """An attempt after the defence's replies, and a way to go on."""
    if attempt.is_finished:
        return attempt, None
    replies, way = finish(attempt.defend())
    return attempt._replace(game=attempt.game.play_all(replies)), way


def with_themes(puzzle: Puzzle) -> Puzzle:
    attempt, line = Attempt.begin(puzzle), []
    way: Move | None = puzzle.solutions[0]
    while way:
        line.append(Turn(attempt.game.state, way, attempt.game.state.after(way)))
        attempt, way = answered(attempt.play(way))
    answered.cache_clear()
    return puzzle._replace(themes=tuple(SEAMS[puzzle.game].themes(line, puzzle.turns)))


def solves(rung: int, puzzle: Puzzle, seed: int) -> bool:
    """The computer plays for the game and is not told the goal, so it need not cash in on a last turn of several."""
    attempt = Attempt.begin(puzzle)
    while True:
        move = choose_move(attempt.game.state, rung, 60, seed)
        is_first, attempt = attempt.game == attempt.start, attempt.play(move)
        if not (move in puzzle.solutions if is_first else _keeps_the_goal(attempt)):
            return False
        if attempt.turns_left in (0, 1) or (attempt := answered(attempt)[0]).is_finished:
            return True


def _keeps_the_goal(attempt: Attempt) -> bool:
    position = attempt.game.kind.tactics().position(attempt.game.state)
    return finish(Prover(attempt.solver).reaches(position, attempt.turns_left, attempt.puzzle.lead))


def with_rung(puzzle: Puzzle, trials: int) -> Puzzle:
    """The rung that solves it half the time. Each trial is by the rung that seems nearest to that so far."""
    belief, chance, beaten = Rating(10, 6), Random(puzzle.id), 0
    for _ in range(trials):
        rung = min(belief.rung, STRONGEST)
        is_solved = solves(rung, puzzle, chance.getrandbits(32))
        belief = belief.after_trial(rung, not is_solved, LUCK)
        # The strong rungs are slow, and vary so little that more trials would say the same.
        if (beaten := beaten + (rung == STRONGEST)) == trials // 6:
            break
    answered.cache_clear()
    return puzzle._replace(rung=min(belief.rung, RUNGS[-1]))
