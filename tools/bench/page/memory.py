"""Memory of the page and the worker after 20 games against the computer, against that after 2."""

import argparse
import json
from random import Random
from urllib.parse import urljoin

from playwright.sync_api import Page, sync_playwright

import diarygames
from tools.browser import browsers, driving
from tools.site.build import build
from tools.site.server import Server

TARGET = 1.1
WORKER_TARGET_MB = 50
GAMES = {"enclosures": {}, "counterpoint": {"target": "30"}}
# The computer's pauses are for people to follow it, and would make this run for half an hour.
SET_UP = """
from diarygames.control.play import opponent
opponent.PAUSE_SECONDS = opponent.PAUSE_AFTER_SCORE_SECONDS = opponent.SOLO_PAUSE_SECONDS = 0
"""
MY_TURN = """played => document.querySelector("#status[data-winners]") || (
    document.querySelectorAll("#moves li").length > played
    && document.querySelector("#status").textContent.includes("Your move.")
)"""
PYTHON_HEAP = "async url => (await (await import(url)).loadPyodide())._module.HEAP8.length"
MOVES = "[...document.querySelectorAll('#moves li')].map(item => item.textContent)"


def play(page: Page, name: str, seed: int, level: str) -> None:
    """One whole game: random clicks against the computer."""
    game, chance = diarygames.new_game(name, seed=seed, **GAMES[name]), Random(seed)
    driving.go(page, driving.address_of_new(game).replace("human%2Chuman", f"human,{level}"))
    while not game.result:
        move = chance.choice(sorted(game.state.legal_moves()))
        for point in (move.start, move.end):
            page.mouse.click(*driving.board_point(page, str(point)))
        page.evaluate("document.querySelector('#confirm:not([hidden])')?.click()")
        page.wait_for_function(MY_TURN, arg=len(game.moves), timeout=120_000)
        for text in page.evaluate(MOVES)[len(game.moves) :]:
            game = game.play(text)


def megabytes(page: Page) -> dict[str, float]:
    """JavaScript and the DOM after a full collection, as Chromium attributes them, and all of Python's heap."""
    page.wait_for_timeout(1000)
    files = json.loads(page.get_attribute("script[data-build]", "data-build") or "")["files"]
    interpreter = urljoin(page.url, files["interpreter"])
    (worker,) = page.workers
    parts = {"page": page.evaluate(PYTHON_HEAP, interpreter), "worker": worker.evaluate(PYTHON_HEAP, interpreter)}
    for part in page.evaluate("performance.measureUserAgentSpecificMemory()")["breakdown"]:
        is_worker = any("Worker" in owner["scope"] for owner in part["attribution"])
        parts["worker" if is_worker else "page"] += part["bytes"]
    return {name: size / 1e6 for name, size in (parts | {"both": sum(parts.values())}).items()}


def report(page: Page, moment: str) -> dict[str, float]:
    reading = megabytes(page)
    # Python's heap has room to spare at first, so a slow leak shows sooner in this count.
    objects = driving.run_python(page, "import gc\ngc.collect()\nresult = len(gc.get_objects())")
    sizes = ", ".join(f"{name} {size:.1f} MB" for name, size in reading.items())
    print(f"{moment}: {sizes}; {objects:,} Python objects made on the page since it started", flush=True)
    return reading


def main(argv: list[str]) -> None:
    argparse.ArgumentParser(prog="./build.sh bench memory", description=__doc__).parse_args(argv)
    with Server(build()) as server, sync_playwright() as playwright:
        # Chromium tells its memory only to a page with these headers.
        server.headers |= {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
        browser = browsers.launch(playwright, "--enable-blink-features=ForceEagerMeasureMemory")
        page = driving.new_context(browser, server.url).new_page()
        page.goto(server.url)
        driving.wait_until_playable(page)
        driving.run_python(page, SET_UP)
        driving.run_a_job(page)
        idle = report(page, "Before any game")

        readings = {}
        for number in range(1, 21):
            play(page, list(GAMES)[number % 2], number, "casual")
            if number in (2, 10, 20):
                readings[number] = report(page, f"After {number} games")
        print(f"20 games against 2: {readings[20]['both'] / readings[2]['both']:.3f}x, target {TARGET}x")

        for name in GAMES:
            play(page, name, 0, "master")
        growth = report(page, "After each game against Master")["worker"] - idle["worker"]
        print(f"The worker is {growth:.1f} MB above idle, target {WORKER_TARGET_MB} MB")
