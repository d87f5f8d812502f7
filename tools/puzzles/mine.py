"""Finds puzzles in computer games, and adds each to the game's file as it is found."""

import time
from collections.abc import Callable, Mapping
from functools import cache
from itertools import islice
from random import Random

from diarygames import choose_move, new_game
from diarygames.core import Move, State
from diarygames.engine.engine import analyse, evaluator_of, finish
from diarygames.games.catalog import game_of
from diarygames.learn.proof import Answer, Prover, Steps
from diarygames.learn.puzzles import Puzzle
from diarygames.records.game import Game
from diarygames.search.levels import LADDER
from tools.puzzles import puzzle_file
from tools.puzzles.adapters import ADAPTERS, DuplicateFilter
from tools.puzzles.describe import TRIALS, solves, with_level, with_themes
from tools.puzzles.recipes import Recipe

MINING_LEVELS, EASY_MINING_LEVELS = range(4, 12), range(3, 8)
EASY_LEVEL = 2
"""An easy puzzle is rated no higher. The trainer offers about this level to a player of level 4 or 5."""
EASY_TRIALS, EASY_MISSES = 8, 2
"""Before it is rated, an easy puzzle is tried so often by the level above, which may miss it so often."""
LIKELY_MOVES, SURPRISING_MOVES = slice(3), slice(1, 5)
"""Which moves are tried as the solution, as places in the network's ranking of the moves."""
CHECK_POSITIONS, SURPRISE_CHECK_POSITIONS = 120, 500
"""The size of the search that checks whether the computer would play the solution too."""


class TooBig(Exception):
    """The proof would be too slow for a phone."""


class Candidate:
    """A position that may make a puzzle. One prover serves every recipe, so nothing is proved twice."""

    recipe: Recipe
    """The recipe that is being tried."""

    def __init__(self, state: State) -> None:
        self.state, self.prover = state, Prover(state.mover)
        self.position = game_of(state).tactics().position(state)
        self.after = {move: self.position.after(move) for move in self.position.moves()}
        self.now = self.prover.lead(self.position)
        self.gains = {move: self.prover.lead(after) - self.now for move, after in self.after.items()}
        losses = evaluator_of(state).position(state).static_losses()
        self.by_rating = sorted(losses, key=losses.__getitem__)
        self._choices: dict[int, Move | None] = {}

    def goal(self, recipe: Recipe) -> tuple[tuple[Move, ...], int] | None:
        """The solutions and their lead, if they fit a recipe. The cheaper tests come first. Raises TooBig."""
        self.recipe, self.prover.positions = recipe, 0
        if len(self.after) not in recipe.choices or not (moves := self._moves_to_try()):
            return None
        solution, lead = None, self._least_lead() - 1
        for move in moves:
            while (recipe.turns or solution is None) and self._works(move, lead + 1):
                solution, lead = move, lead + 1
        if solution is None or (recipe.turns != 1 and self.after[solution].seat is None):
            return None
        others = (move for move in self.by_rating if move != solution and self._works(move, lead))
        solutions = tuple(sorted([solution, *islice(others, recipe.solutions[-1])]))
        if len(solutions) not in recipe.solutions:
            return None
        # The computer must agree, which keeps out moves that win points now and lose more after the puzzle ends.
        if (positions := SURPRISE_CHECK_POSITIONS if recipe.surprising else CHECK_POSITIONS) not in self._choices:
            self._choices[positions] = finish(analyse(self.state, positions)).best
        return (solutions, lead) if self._choices[positions] in solutions else None

    def _moves_to_try(self) -> list[Move]:
        recipe, most = self.recipe, max(self.gains.values())
        gainful = {move for move, gain in self.gains.items() if gain > 0}
        return [
            move
            for move in self.by_rating[SURPRISING_MOVES if recipe.surprising else LIKELY_MOVES]
            if recipe.greedy in (None, self.gains[move] == most > 0) and (not recipe.tempting or gainful - {move})
            if recipe.first_move_test(self.state, move)
        ]

    def _least_lead(self) -> int:
        """The smallest goal worth setting. It must be more than the solver could reach in fewer turns.

        In a `tempting` recipe the goal may equal what the greedy move gains at once, since that move fails later.
        """
        recipe = self.recipe
        if recipe.turns is None:
            return 1
        lead = self.now + max(recipe.least_gain, max(self.gains.values()) + (recipe.turns > 1 and not recipe.tempting))
        while recipe.turns == 3 and self._within_budget(self.prover.reaches(self.position, 2, lead)):
            lead += 1
        return lead

    def _works(self, move: Move, lead: int) -> bool:
        turns = self.recipe.turns
        return self._within_budget(self.prover.reaches(self.after[move], turns and turns - 1, lead))

    def _within_budget(self, steps: Steps[Answer]) -> Answer:
        try:
            while self.prover.positions < self.recipe.budget:
                next(steps)
        except StopIteration as stop:
            answer: Answer = stop.value
            return answer
        raise TooBig


def computer_game(key: str, options: Mapping[str, str], players: range, rng: Random) -> Game:
    game, seed = new_game(key, rng.getrandbits(32), **options), rng.getrandbits(32)
    levels = [rng.choice(players) for _ in game.names]
    while (seat := game.state.to_move) is not None and len(game.moves) < ADAPTERS[key].max_moves:
        game = game.play(choose_move(game.state, levels[seat], 60, seed))
    return game


def seems_easy(puzzle: Puzzle, rng: Random) -> bool:
    """A quick test that spares most puzzles the slower rating."""
    misses = (trial for trial in range(EASY_TRIALS) if not solves(EASY_LEVEL + 1, puzzle, rng.getrandbits(32)))
    return next(islice(misses, EASY_MISSES, None), None) is None


class Miner:
    """Tops a game's puzzles up to a total. Each game played gives at most one, and no puzzle is changed."""

    def __init__(self, key: str, total: int, seconds: float, only_easy: bool = False) -> None:
        self.key, self.seconds, self.only_easy, self.duplicates = key, seconds, only_easy, DuplicateFilter(key)
        self.recipes = ADAPTERS[key].easy_recipes if only_easy else ADAPTERS[key].recipes
        known = puzzle_file.read(key)
        for puzzle in known:
            self.duplicates.add(puzzle.start().state)
        self.had, self.wanted = len(known), total - len(known)
        self.found, self.spent = [0] * len(self.recipes), [0.0] * len(self.recipes)

    def run(self) -> None:
        rng, deadline = Random(self.had), time.process_time() + self.seconds
        while sum(self.found) < self.wanted and time.process_time() < deadline:
            behind = sorted(range(len(self.recipes)), key=self._progress)[: max(len(self.recipes) - 2, 2)]
            options = rng.choice(self.recipes[behind[0]].options)
            game = computer_game(self.key, options, EASY_MINING_LEVELS if self.only_easy else MINING_LEVELS, rng)
            candidate = cache(lambda at, game=game: Candidate(game.states[at]))
            for kind in behind:
                began, recipe = time.process_time(), self.recipes[kind]
                is_found = options in recipe.options and self._mine_game(game, candidate, recipe, rng)
                self.spent[kind] += time.process_time() - began
                if is_found:
                    self.found[kind] += 1
                    break
        for recipe, found, spent in zip(self.recipes, self.found, self.spent, strict=True):
            print(f"{self.key}, turns {recipe.turns}: {found} found in {spent:.0f} s")

    def _progress(self, kind: int) -> float:
        """A recipe has had its share once it has its puzzles, or has used up its time."""
        return max(self.found[kind] / self.wanted, self.spent[kind] / self.seconds) / self.recipes[kind].share

    def _mine_game(self, game: Game, candidate: Callable[[int], Candidate], recipe: Recipe, rng: Random) -> bool:
        places = [at for at in range(len(game.moves))[recipe.moves] if at >= ADAPTERS[self.key].min_moves]
        for at in rng.sample(places, len(places)):
            try:
                goal = candidate(at).goal(recipe)
            except TooBig:
                continue
            if goal and not self.duplicates.has_one_like(game.states[at]):
                name, (solutions, lead) = str(self.had + sum(self.found) + 1), goal
                setting = puzzle_file.tags_of(game), puzzle_file.history_of(game.upto(at))
                puzzle = Puzzle(self.key, name, LADDER[-1], None, recipe.turns, lead, (), solutions, *setting)
                if self.only_easy and not seems_easy(puzzle, rng):
                    continue
                puzzle = with_level(with_themes(puzzle), TRIALS)
                if not puzzle.themes or (self.only_easy and puzzle.rung > EASY_LEVEL):
                    continue
                self.duplicates.add(game.states[at])
                puzzle_file.add(puzzle)
                return True
        return False
