"""How long a puzzle's defence takes in the browser, and how the trainer serves the computer's levels."""

import argparse
import time
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from diarygames.engine.engine import finish
from diarygames.games.catalog import GAMES
from diarygames.learn.attempt import Attempt
from diarygames.learn.puzzles import puzzles
from tools.browser import browsers, driving
from tools.puzzles.describe import train
from tools.site.build import build
from tools.site.server import Server

SLOWEST = 5
TARGET_SECONDS = 1
PUPILS = (4, 8, 12, 15)
TIMED = """
import time
from __main__ import app
from diarygames.control.base import jobs
from diarygames.learn.attempt import Attempt
from diarygames.learn.puzzles import puzzle_named
attempt, began = Attempt.begin(puzzle_named({!r}, {!r})).play({!r}), time.perf_counter()
await app.device.platform.run(jobs.defend, attempt)
result = time.perf_counter() - began
"""


def defences(game: str) -> list[tuple[float, str, str]]:
    """The seconds here, the id and the move, for each puzzle's solution and a wrong move. The slowest come first."""
    timed, chance = [], Random(0)
    for puzzle in puzzles(game):
        start = Attempt.begin(puzzle)
        for move in (puzzle.solutions[0], chance.choice(start.game.state.legal_moves())):
            if not (attempt := start.play(move)).is_finished:
                began = time.process_time()
                finish(attempt.defend())
                timed.append((time.process_time() - began, puzzle.id, str(move)))
    return sorted(timed, reverse=True)


def time_the_defence() -> None:
    timed = {kind.key: defences(kind.key) for kind in GAMES}
    with Server(build(), "/") as server, sync_playwright() as playwright:
        page = driving.new_context(browsers.launch(playwright), server.url).new_page()
        page.goto(server.url)
        driving.wait_until_playable(page)
        driving.run_a_job(page)
        for game, every in timed.items():
            middle = every[len(every) // 2 :][:SLOWEST]
            usual, slow = (
                [driving.run_python(page, TIMED.format(game, name, move)) for _, name, move in some]
                for some in (middle, every[:SLOWEST])
            )
            print(
                f"{game:13} {len(every)} defences: median {median(usual):.2f} s, slowest {max(slow):.2f} s "
                f"({max(slow) / every[0][0]:.1f} times CPython), target {TARGET_SECONDS} s"
            )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench puzzles", description=__doc__)
    parser.add_argument("--only", choices=("defence", "trainer"))
    parser.add_argument("--count", type=int, default=100, help="the puzzles that each level is given")
    args = parser.parse_args(argv)
    if args.only != "trainer":
        time_the_defence()
    if args.only != "defence":
        for kind in GAMES:
            for level in PUPILS:
                share, rating = train(kind.key, level, args.count)
                print(f"{kind.key:13} level {level:2} solves {share:.0%} of {args.count}, and ends at {rating:.1f}")
