"""Finds puzzles in computer games, and adds each to the game's file as it is found."""

import time
from collections.abc import Callable, Mapping
from functools import cache
from random import Random

from diarygames import choose_move, new_game
from diarygames.core import Move, State
from diarygames.engine.engine import analyse, evaluator_of, finish
from diarygames.games.catalog import game_of
from diarygames.learn.proof import Answer, Prover, Steps
from diarygames.learn.puzzles import Puzzle
from diarygames.records.game import Game
from diarygames.search.levels import RUNGS
from tools.puzzles import puzzle_file
from tools.puzzles.adapters import SEAMS, Gallery
from tools.puzzles.describe import TRIALS, with_rung, with_themes
from tools.puzzles.recipes import Recipe

PLAYERS = range(4, 12)
LIKELIEST, SURPRISES = slice(3), slice(1, 5)
"""Which moves are tried as the solution, of those that look best to the computer before it searches."""
CHOOSING, CHOOSING_A_SURPRISE = 120, 500
"""The positions that the computer sees, when it is asked whether it would play the solution."""


class TooBig(Exception):
    """The proof would be too slow for a phone."""


class Prospect:
    """A position, and what it offers. One prover serves every recipe, so nothing is proved twice."""

    recipe: Recipe
    """The one that is being tried."""

    def __init__(self, state: State) -> None:
        self.state, self.prover = state, Prover(state.mover)
        self.position = game_of(state).tactics().position(state)
        self.after = {move: self.position.after(move) for move in self.position.moves()}
        self.now = self.prover.lead(self.position)
        self.gains = {move: self.prover.lead(after) - self.now for move, after in self.after.items()}
        losses = evaluator_of(state).position(state).losses()
        self.by_looks = sorted(losses, key=losses.__getitem__)
        self._choices: dict[int, Move | None] = {}

    def goal(self, recipe: Recipe) -> tuple[Move, int] | None:
        """The only solution and its lead, if they fit a recipe. The cheaper tests come first. Raises TooBig."""
        self.recipe, self.prover.positions = recipe, 0
        if len(self.after) not in recipe.choices or not (candidates := self._candidates()):
            return None
        solution, lead = None, self._least_lead() - 1
        for move in candidates:
            while (recipe.turns or solution is None) and self._works(move, lead + 1):
                solution, lead = move, lead + 1
        if solution is None or (recipe.turns != 1 and self.after[solution].seat is None):
            return None
        if any(self._works(move, lead) for move in self.by_looks if move != solution):
            return None
        # This keeps out grabs that pay only because the puzzle stops.
        if (positions := CHOOSING_A_SURPRISE if recipe.surprising else CHOOSING) not in self._choices:
            self._choices[positions] = finish(analyse(self.state, positions)).best
        return (solution, lead) if self._choices[positions] == solution else None

    def _candidates(self) -> list[Move]:
        recipe, most = self.recipe, max(self.gains.values())
        gainful = {move for move, gain in self.gains.items() if gain > 0}
        return [
            move
            for move in self.by_looks[SURPRISES if recipe.surprising else LIKELIEST]
            if recipe.greedy in (None, self.gains[move] == most > 0) and (not recipe.tempting or gainful - {move})
            if recipe.opens(self.state, move)
        ]

    def _least_lead(self) -> int:
        """More turns must gain more than fewer would. Where the greedy move is a trap, as much will do."""
        recipe = self.recipe
        if recipe.turns is None:
            return 1
        lead = self.now + max(recipe.least_gain, max(self.gains.values()) + (recipe.turns > 1 and not recipe.tempting))
        while recipe.turns == 3 and self._within(self.prover.reaches(self.position, 2, lead)):
            lead += 1
        return lead

    def _works(self, move: Move, lead: int) -> bool:
        turns = self.recipe.turns
        return self._within(self.prover.reaches(self.after[move], turns and turns - 1, lead))

    def _within(self, steps: Steps[Answer]) -> Answer:
        try:
            while self.prover.positions < self.recipe.budget:
                next(steps)
        except StopIteration as stop:
            answer: Answer = stop.value
            return answer
        raise TooBig


def computer_game(key: str, options: Mapping[str, str], chance: Random) -> Game:
    game, seed = new_game(key, chance.getrandbits(32), **options), chance.getrandbits(32)
    rungs = [chance.choice(PLAYERS) for _ in game.names]
    while (seat := game.state.to_move) is not None and len(game.moves) < SEAMS[key].longest:
        game = game.play(choose_move(game.state, rungs[seat], 60, seed))
    return game


class Miner:
    """Tops a game's puzzles up to a total. A game gives at most one, and those that are there stay as they are."""

    def __init__(self, key: str, total: int, seconds: float) -> None:
        self.key, self.seconds, self.gallery, self.recipes = key, seconds, Gallery(key), SEAMS[key].recipes
        known = puzzle_file.read(key)
        for puzzle in known:
            self.gallery.add(puzzle.start().state)
        self.had, self.wanted = len(known), total - len(known)
        self.found, self.spent = [0] * len(self.recipes), [0.0] * len(self.recipes)

    def run(self) -> None:
        chance, deadline = Random(self.had), time.process_time() + self.seconds
        while sum(self.found) < self.wanted and time.process_time() < deadline:
            behind = sorted(range(len(self.recipes)), key=self._progress)[:-2]
            options = chance.choice(self.recipes[behind[0]].options)
            game = computer_game(self.key, options, chance)
            prospect = cache(lambda at, game=game: Prospect(game.states[at]))
            for kind in behind:
                began, recipe = time.process_time(), self.recipes[kind]
                is_found = options in recipe.options and self._dig(game, prospect, recipe, chance)
                self.spent[kind] += time.process_time() - began
                if is_found:
                    self.found[kind] += 1
                    break
        for recipe, found, spent in zip(self.recipes, self.found, self.spent, strict=True):
            print(f"{self.key}, turns {recipe.turns}: {found} found in {spent:.0f} s")

    def _progress(self, kind: int) -> float:
        """A recipe has had its share once it has its puzzles, or has used up its time."""
        return max(self.found[kind] / self.wanted, self.spent[kind] / self.seconds) / self.recipes[kind].share

    def _dig(self, game: Game, prospect: Callable[[int], Prospect], recipe: Recipe, chance: Random) -> bool:
        places = [at for at in range(len(game.moves))[recipe.moves] if at >= SEAMS[self.key].shortest]
        for at in chance.sample(places, len(places)):
            try:
                goal = prospect(at).goal(recipe)
            except TooBig:
                continue
            if goal and not self.gallery.has_one_like(game.states[at]):
                self.gallery.add(game.states[at])
                name, (solution, lead) = str(self.had + sum(self.found) + 1), goal
                setting = puzzle_file.tags_of(game), puzzle_file.history_of(game.upto(at))
                puzzle = Puzzle(self.key, name, RUNGS[-1], None, recipe.turns, lead, (), (solution,), *setting)
                puzzle_file.add(with_rung(with_themes(puzzle), TRIALS))
                return True
        return False
