"""Works out a puzzle's themes from its solution, and its level by letting the computer's levels try it."""

from functools import cache
from random import Random
from statistics import mean

from diarygames import choose_move
from diarygames.core import Move
from diarygames.engine.engine import finish
from diarygames.learn.attempt import Attempt
from diarygames.learn.proof import Prover
from diarygames.learn.puzzles import Puzzle, puzzles
from diarygames.learn.trainer import LUCK, Trainer
from diarygames.play.rating import Rating
from diarygames.search.levels import LADDER
from tools.puzzles.adapters import ADAPTERS
from tools.puzzles.recipes import Turn

TRIALS = 18
STRONGEST = 17
"""Higher levels are too slow to try every puzzle. A puzzle that this level keeps failing is rated above it."""


@cache
def answered(attempt: Attempt) -> tuple[Attempt, Move | None]:
    """An attempt after the defence's replies, and the solver's next move, if the goal is still in reach."""
    if attempt.is_finished:
        return attempt, None
    replies, next_move = finish(attempt.defend())
    return attempt._replace(game=attempt.game.play_all(replies)), next_move


def with_themes(puzzle: Puzzle) -> Puzzle:
    attempt, solution = Attempt.begin(puzzle), []
    next_move: Move | None = puzzle.solutions[0]
    while next_move:
        solution.append(Turn(attempt.game.state, next_move, attempt.game.state.after(next_move)))
        attempt, next_move = answered(attempt.play(next_move))
    answered.cache_clear()
    return puzzle._replace(themes=tuple(ADAPTERS[puzzle.game].themes(solution, puzzle.turns)))


def solves(level: int, puzzle: Puzzle, seed: int) -> bool:
    """Whether the computer finds the solution.

    The computer plays to win the game and does not know the goal, so it may put off taking points that it has secured.
    In a puzzle of several turns, it therefore passes once the goal is in reach with only the last turn left.
    """
    attempt = Attempt.begin(puzzle)
    while True:
        move = choose_move(attempt.game.state, level, 60, seed)
        is_first, attempt = attempt.game == attempt.start, attempt.play(move)
        if not (move in puzzle.solutions if is_first else _keeps_the_goal(attempt)):
            return False
        if attempt.turns_left in (0, 1) or (attempt := answered(attempt)[0]).is_finished:
            return True


def _keeps_the_goal(attempt: Attempt) -> bool:
    position = attempt.game.kind.tactics().position(attempt.game.state)
    return finish(Prover(attempt.solver).reaches(position, attempt.turns_left, attempt.puzzle.lead))


def with_level(puzzle: Puzzle, trials: int) -> Puzzle:
    """The level that solves it half the time. Each trial is played by the level nearest to the estimate so far."""
    rating, rng, strongest_trials = Rating(10, 6), Random(puzzle.id), 0
    for _ in range(trials):
        level = min(rating.level, STRONGEST)
        is_solved = solves(level, puzzle, rng.getrandbits(32))
        rating = rating.after_trial(level, not is_solved, LUCK)
        # The strong levels are slow, and vary so little that more trials would say the same.
        if (strongest_trials := strongest_trials + (level == STRONGEST)) == trials // 6:
            break
    answered.cache_clear()
    return puzzle._replace(rung=min(rating.level, LADDER[-1]))


def train(game: str, level: int, count: int) -> tuple[float, float]:
    """Let a level use the trainer. Returns the share of the puzzles that it solves, and its rating afterwards."""
    stored: list[str] = []
    chance, results = Random(level), []
    for _ in range(count):
        trainer = Trainer(puzzles(game), stored, (), ())
        puzzle = trainer.choose(0, chance)
        results.append(solves(level, puzzle, chance.getrandbits(32)))
        stored.append(str(trainer.trial(puzzle, 0, results[-1])))
    return mean(results), trainer.rating.mean
