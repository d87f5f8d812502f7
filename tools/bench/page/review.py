"""How soon a review is ready in the browser: after a game that was played there, and for one that was only saved.

The same is measured in an earlier release, which is taken from git.
"""

import argparse
import time
from collections.abc import Mapping

from playwright.sync_api import Browser, Page, sync_playwright

from diarygames import choose_move, new_game
from diarygames.games.catalog import GAMES
from diarygames.records.game import Game
from tools.bench.page.last_release import LAST_RELEASE, release_site
from tools.browser import browsers, driving
from tools.site.build import build
from tools.site.server import Server

MOVES = range(56, 65)
OPTIONS: dict[str, dict[str, object]] = {"enclosures": {}, "counterpoint": {"target": 45}}
SECONDS_A_MOVE = 1
# Playwright's own wait looks less and less often, and would add up to half a second.
WAIT_FOR = """async selector => {
    while (!document.querySelector(selector)) await new Promise(resolve => setTimeout(resolve, 20));
}"""


def sample(name: str) -> Game:
    """A whole game of about 60 moves between two `casual` players, who make mistakes to find."""
    for seed in range(100):
        game = new_game(name, seed, **OPTIONS[name])
        while not game.result:
            game = game.play(choose_move(game.state, "casual", seed=seed))
        if len(game.moves) in MOVES:
            return game
    raise RuntimeError(f"No game of {name} had the right length.")


def play(page: Page, url: str, game: Game) -> None:
    page.goto(url + driving.address_of_new(game.upto(0)))
    driving.wait_until_playable(page)
    began = time.perf_counter()
    for number, move in enumerate(game.moves, 1):
        page.wait_for_timeout(1000 * max(began + number * SECONDS_A_MOVE - time.perf_counter(), 0))
        driving.type_move(page, str(move))


def open_saved(page: Page, url: str, game: Game) -> None:
    page.goto(f"{url}#/link/{game.link()}")
    driving.wait_until_playable(page)
    page.wait_for_selector("#status[data-winners]", state="attached")


def time_review(page: Page, game: Game) -> dict[str, float]:
    """The seconds from asking for the review, and then from choosing a position to the computer's first line."""
    began = time.perf_counter()
    page.keyboard.press("v")
    seconds = {}
    for name, selector in (("graph", f'#graph[data-judged="{len(game.moves)}"]'), ("review", "#analyse[hidden]")):
        page.evaluate(WAIT_FOR, selector)
        seconds[name] = time.perf_counter() - began
    began = time.perf_counter()
    page.locator("#graph-slider").fill(str(len(game.moves) // 2))
    page.wait_for_selector("#lines li")
    return seconds | {"first line": time.perf_counter() - began}


def measure(browser: Browser, label: str, site: Mapping[str, bytes], game: Game) -> None:
    with Server(site, "/") as server:
        for way, arrive in (("played", play), ("saved", open_saved)):
            with driving.new_context(browser, server.url) as device:
                page = device.new_page()
                page.set_default_timeout(300_000)
                arrive(page, server.url, game)
                figures = ", ".join(f"{name} {seconds:.1f} s" for name, seconds in time_review(page, game).items())
                print(f"{game.kind.name:13}{label:9}{way:7}{figures}: {page.text_content('#verdict')}", flush=True)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench review", description=__doc__)
    parser.add_argument("--release", default=LAST_RELEASE, help=f'a commit, or "" for none (default: {LAST_RELEASE})')
    args = parser.parse_args(argv)
    sites = {"today": build()} | ({args.release: release_site(args.release)} if args.release else {})
    print("Targets after a game that was played: the graph in 1 s, and the review in half the release's time.")
    with sync_playwright() as playwright:
        browser = browsers.launch(playwright)
        for kind in GAMES:
            game = sample(kind.key)
            for label, site in sites.items():
                measure(browser, label, site, game)
