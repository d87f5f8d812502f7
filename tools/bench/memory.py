"""Memory of the page and the worker after 20 games against the computer, against that after 2."""

import argparse
import time
from random import Random

from playwright.sync_api import Page, sync_playwright

import diarygames
from tools.site import browsers, driving
from tools.site.build import build
from tools.site.server import Server

TARGET = 1.1
GAMES = {"enclosures": {}, "counterpoint": {"target": "30"}}
# The computer's pauses are for people to follow it, and would make this run for half an hour.
NO_PAUSES = """
from diarygames.web import opponent
opponent.PAUSE_SECONDS = opponent.PAUSE_AFTER_SCORE_SECONDS = opponent.SOLO_PAUSE_SECONDS = 0
"""
MY_TURN = """played => document.querySelector("#status[data-winners]") || (
    document.querySelectorAll("#moves li").length > played
    && document.querySelector("#status").textContent.includes("Your move.")
)"""
MOVES = "[...document.querySelectorAll('#moves li')].map(item => item.textContent)"


def play(page: Page, name: str, seed: int) -> None:
    """One whole game: random clicks against the Casual level."""
    game, chance = diarygames.new_game(name, seed=seed, **GAMES[name]), Random(seed)
    driving.go(page, driving.address_of_new(game).replace("human%2Chuman", "human,casual"))
    while not game.result:
        move = chance.choice(sorted(game.state.legal_moves()))
        for point in (move.start, move.end):
            page.mouse.click(*driving.board_point(page, str(point)))
        page.evaluate("document.querySelector('#confirm:not([hidden])')?.click()")
        page.wait_for_function(MY_TURN, arg=len(game.moves), timeout=120_000)
        for text in page.evaluate(MOVES)[len(game.moves) :]:
            game = game.play(text)


def megabytes(page: Page) -> dict[str, float]:
    """After a full collection: JavaScript, the DOM and WebAssembly's memory, as Chromium attributes them."""
    time.sleep(1)
    parts = {"page": 0.0, "worker": 0.0}
    for part in page.evaluate("performance.measureUserAgentSpecificMemory()")["breakdown"]:
        is_worker = any("Worker" in owner["scope"] for owner in part["attribution"])
        parts["worker" if is_worker else "page"] += part["bytes"] / 1e6
    return parts | {"both": sum(parts.values())}


def main(argv: list[str]) -> None:
    argparse.ArgumentParser(prog="./build.sh bench memory", description=__doc__).parse_args(argv)
    readings = {}
    with Server(build()) as server, sync_playwright() as playwright:
        # Chromium tells its memory only to a page with these headers.
        server.headers |= {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
        browser = browsers.launch(playwright, "--enable-blink-features=ForceEagerMeasureMemory")
        page = driving.new_context(browser, server.url).new_page()
        page.goto(server.url)
        driving.wait_until_playable(page)
        driving.run_python(page, NO_PAUSES)
        for number in range(1, 21):
            play(page, list(GAMES)[number % 2], number)
            if number in (2, 10, 20):
                readings[number] = reading = megabytes(page)
                print(f"After {number:2} games:", ", ".join(f"{name} {size:.1f} MB" for name, size in reading.items()))
    print(f"{readings[20]['both'] / readings[2]['both']:.3f}x, target {TARGET}x")
