"""The screens that list saved games, with 1,000 games against 10."""

import argparse
from collections import defaultdict
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from diarygames.games.catalog import GAMES
from diarygames.play.player import HERE
from diarygames.play.table import Table
from diarygames.storage import saved
from diarygames.storage.library import GAME_KEY
from tools.bench.page.wire import milliseconds_to_playable
from tools.site import browsers, driving
from tools.site.build import build
from tools.site.server import Server

FEW, MANY = 10, 1000
TARGET = 2
ROUTES = ["#/games", "#/", "#/enclosures"]
SHOW = """route => {
    history.replaceState(null, "", route);
    const start = performance.now();
    dispatchEvent(new HashChangeEvent("hashchange"));
    document.body.offsetHeight;
    return performance.now() - start;
}"""


def sample(number: int, moves: int) -> Table:
    """Random play between two people. Six of every ten games are over."""
    chance = Random(number)
    table = Table.start(GAMES[number % len(GAMES)].key, {}, (HERE, HERE))
    while table.next_player and len(table.game.moves) < moves:
        after = [table.play(move) for move in chance.choices(table.game.state.legal_moves(), k=6)]
        best = max(after, key=lambda each: len(each.game.state.legal_moves()))
        if not best.next_player:
            break
        table = best
    return table if number % FEW < 4 else table.stop()


def storage(count: int, moves: int) -> dict[str, str]:
    """The same ten games over and over, so that both sizes show rows of the same weight."""
    samples = [sample(number, moves) for number in range(FEW)]
    tables = [Table.seat(samples[number % FEW].game, (HERE, HERE)) for number in range(count)]
    return {GAME_KEY + table.id: saved.encode(table, 1.7e9 - age) for age, table in enumerate(tables)}


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench library", description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="runs with each size, alternating (default: 7)")
    parser.add_argument("--moves", type=int, default=70, help="the most moves in a game (default: 70)")
    options = parser.parse_args(argv)
    if min(options.runs, options.moves) < 1:
        parser.error("--runs and --moves must each be at least 1")

    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with Server(build(), "/") as server, sync_playwright() as playwright:
        browser = browsers.launch(playwright)
        devices = {
            count: driving.new_context(browser, server.url, storage=storage(count, options.moves))
            for count in (FEW, MANY)
        }
        for _ in range(options.runs):
            for route in ROUTES:
                for count, device in devices.items():
                    with device.new_page() as page:
                        times[f"Start at {route}"][count].append(milliseconds_to_playable(page, server.url + route))
                        driving.wait_for_late_packs(page)
                        for other in ROUTES:
                            if other != route:
                                times[f"Go to {other}"][count].append(page.evaluate(SHOW, other))

    print(f"{'Medians':24}{FEW:>5} games {MANY:>7,} games")
    for name, sizes in sorted(times.items()):
        few, many = median(sizes[FEW]), median(sizes[MANY])
        verdict = "" if many <= TARGET * few else "  MISSED"
        print(f"{name:24}{few:8.0f} ms {many:10.0f} ms   {many / few:.2f}x, target {TARGET}x{verdict}")
