"""How long the study board takes in the browser: to its first line, and to review a 60-move game."""

import argparse
import time

from playwright.sync_api import sync_playwright

from diarygames import choose_move, new_game
from diarygames.games.catalog import GAMES
from diarygames.play.player import HERE
from diarygames.play.table import Table
from tools.bench.page.library import as_local_storage
from tools.site import browsers, driving
from tools.site.build import build
from tools.site.server import Server

MOVES = 60
TARGETS = {"first line": 1, "graph": 5, "review": 15}


def sample(name: str) -> Table:
    """The first moves of a game between two `casual` players, who make mistakes to find."""
    for seed in range(100):
        game = new_game(name, seed)
        while not game.result and len(game.moves) < MOVES:
            game = game.play(choose_move(game.state, "casual", seed=seed))
        if len(game.moves) == MOVES:
            return Table.seat(game, (HERE, HERE))
    raise RuntimeError(f"No game of {name} lasted {MOVES} moves.")


def main(argv: list[str]) -> None:
    argparse.ArgumentParser(prog="./build.sh bench review", description=__doc__).parse_args(argv)
    with Server(build(), "/") as server, sync_playwright() as playwright:
        browser = browsers.launch(playwright)
        for kind in GAMES:
            table = sample(kind.key)
            storage = as_local_storage([table])
            with driving.new_context(browser, server.url, storage=storage) as device:
                page = device.new_page()
                page.set_default_timeout(300_000)
                page.goto(f"{server.url}#/games/{table.id}")
                driving.wait_until_playable(page)
                began = time.perf_counter()
                page.keyboard.press("v")
                page.wait_for_selector(f'#graph[data-judged="{MOVES}"]')
                seconds = {"graph": time.perf_counter() - began}
                page.wait_for_selector("#analyse", state="hidden")
                seconds["review"], found = time.perf_counter() - began, page.text_content("#verdict")
                began = time.perf_counter()
                page.locator("#graph-slider").fill(str(MOVES // 2))
                page.wait_for_selector("#lines li")
                seconds["first line"] = time.perf_counter() - began
                figures = (f"{name} {seconds[name]:.1f} s (target {target})" for name, target in TARGETS.items())
                print(f"{kind.name:13} {', '.join(figures)}: {found}")
