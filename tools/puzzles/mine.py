"""Mines puzzles from computer games: `python -m tools.puzzles.mine GAME [--seconds N] [--seed N]`.

It tops up the game's puzzles.json to the same number in each grade. The puzzles that are there stay, with their ids,
because players' progress and links name them.
"""

import argparse
import hashlib
import json
import time
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from diarygames import choose_move, new_game
from diarygames.core import Move, State
from diarygames.games.catalog import game_named
from diarygames.games.game_type import GameType
from diarygames.learn.proof import Answer, Prover, Steps, lead_of
from diarygames.learn.puzzles import GRADES
from diarygames.players.engine import analyse, finish
from diarygames.records.game import Game
from tools.puzzles.recipes import RECIPES, Recipe

PLAYERS = ("casual", "club")
MOST_OF_A_GAME = 2
CHOOSING = 120
TRIES = 12
"""The positions of one game that are tried for one recipe."""


class TooBig(Exception):
    """The proof would be too slow for the tests, and for a phone."""


def within(budget: int, prover: Prover, steps: Steps[Answer]) -> Answer:
    limit = prover.positions + budget
    try:
        while prover.positions < limit:
            next(steps)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
    raise TooBig


def computer_game(kind: GameType, chance: Random, options: dict[str, str]) -> Game:
    game, seed = new_game(kind.key, chance.getrandbits(32), **options), chance.getrandbits(32)
    levels = [chance.choice(PLAYERS) for _ in game.names]
    while (seat := game.state.to_move) is not None and len(game.moves) < 200:
        game = game.play(choose_move(game.state, levels[seat], 60, seed))
    return game


def greedy_moves(state: State) -> list[Move]:
    """The moves that gain most at once. If nothing gains, no move is the obvious one."""
    seat = state.mover
    leads = {move: lead_of(state.after(move), seat) for move in state.legal_moves()}
    most = max(leads.values())
    return [move for move, lead in leads.items() if lead == most > lead_of(state, seat)]


def puzzle_at(game: Game, recipe: Recipe) -> dict[str, Any] | None:
    """The position as a puzzle, if it fits the recipe."""
    state, seat = game.state, game.state.mover
    greedy, now = greedy_moves(state), lead_of(state, seat)
    if len(state.legal_moves()) not in recipe.choices or (recipe.tempting and not greedy):
        return None
    # Only the computer's own choice is tried. That saves time, and keeps out grabs that pay only as the puzzle stops.
    choice = finish(analyse(state, CHOOSING)).best
    unwanted = set(greedy) if recipe.grade != GRADES[0] else set()
    if choice is None or choice in unwanted or (recipe.turns != 1 and state.after(choice).is_over):
        return None
    prover, lead = Prover(seat), now + recipe.least_gain
    if recipe.turns is None:
        lead = 1
    elif recipe.turns > 1 and greedy and not unwanted:
        lead = max(lead, lead_of(state.after(greedy[0]), seat) + 1)

    def works(move: Move, lead: int) -> bool:
        return within(recipe.budget, prover, prover.reaches(state.after(move), recipe.turns and recipe.turns - 1, lead))

    if not works(choice, lead):
        return None
    while recipe.turns and works(choice, lead + 1):
        lead += 1
    if any(works(move, lead) for move in unwanted):
        return None
    prover = Prover(seat)
    solutions = within(recipe.budget, prover, prover.solutions(state, recipe.turns, lead, recipe.solutions + 1))
    if len(solutions) > recipe.solutions or (recipe.turns and any(works(move, lead + 1) for move in solutions)):
        return None
    record = " ".join(game.dump().split())
    return {
        "id": hashlib.sha256(f"{record} {recipe.turns} {lead}".encode()).hexdigest()[:6],
        "grade": recipe.grade,
        "turns": recipe.turns,
        "lead": lead,
        "solutions": " ".join(map(str, solutions)),
        "record": record,
    }


def mine(kind: GameType, wanted: Counter[Recipe], seed: int, deadline: float) -> Iterator[dict[str, Any]]:
    for number in count():
        recipes = [recipe for recipe, missing in wanted.items() if missing > 0]
        if not recipes or time.process_time() > deadline:
            return
        chance = Random(f"{seed} {number}")
        options = chance.choice(chance.choice(recipes).options)
        game = computer_game(kind, chance, dict(options))
        taken: list[int] = []
        for recipe in chance.sample(recipes, len(recipes)):
            places = [at for at in range(len(game.moves))[slice(*recipe.moves)] if all(abs(at - t) > 5 for t in taken)]
            for at in chance.sample(places, min(len(places), TRIES)) if options in recipe.options else ():
                try:
                    puzzle = puzzle_at(game.upto(at), recipe) if len(taken) < MOST_OF_A_GAME else None
                except TooBig:
                    continue
                if puzzle:
                    wanted[recipe] -= 1
                    taken.append(at)
                    yield puzzle
                    break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--seconds", type=float, default=300, help="of processor time, at most")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    kind, recipes = game_named(args.game), RECIPES[args.game]
    path = Path(str(files(kind.package))) / "content" / "puzzles.json"
    puzzles = json.loads(path.read_text()) if path.exists() else []
    have = Counter((puzzle["grade"], puzzle["turns"]) for puzzle in puzzles)
    wanted = Counter({recipe: recipe.wanted - have[recipe.grade, recipe.turns] for recipe in recipes})
    order = [(recipe.grade, recipe.turns) for recipe in recipes]
    for puzzle in mine(kind, wanted, args.seed, time.process_time() + args.seconds):
        if any(puzzle["record"] == known["record"] for known in puzzles):
            continue
        puzzles.append(puzzle)
        puzzles.sort(key=lambda each: order.index((each["grade"], each["turns"])))
        path.write_text("[\n" + ",\n".join(map(json.dumps, puzzles)) + "\n]\n")
        print(f"{time.process_time():5.0f} s  {puzzle['grade']}, turns {puzzle['turns']}", flush=True)
    print(f"{len(puzzles)} of {sum(recipe.wanted for recipe in recipes)} puzzles are in {path.name}.")


if __name__ == "__main__":
    main()
