"""Starting, and each screen that lists things, with a library of years against one of 10 games."""

import argparse
import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

from diarygames.games.catalog import GAMES
from diarygames.learn.puzzles import puzzle_of_the_day
from diarygames.play.player import HERE, Computer
from diarygames.play.table import Table
from diarygames.records.study.document import COMMENT, Edit, StudyDocument, StudyFact
from diarygames.records.study.study import Study
from diarygames.storage import lists
from diarygames.storage.backend import StagingBackend
from diarygames.storage.export import write_export
from diarygames.storage.games import findings
from diarygames.storage.games.library import Library
from diarygames.storage.games.reviews import REVIEWS
from diarygames.storage.games.studies import Studies
from diarygames.storage.player import progress
from diarygames.storage.player.results import Results
from diarygames.storage.store import Store
from tools.bench.page.wire import milliseconds_to_playable
from tools.browser import browsers, driving
from tools.site.build import build
from tools.site.server import Server

FEW = 10
TARGET = 2
STUDIES_A_GAME, DAYS_A_GAME = 0.1, 0.365
"""So 5,000 games come with 500 studies and five years of puzzles."""
TODAY = int(time.time() // 86_400)
STARTS = ["#/", "#/games", "#/enclosures"]
SCREENS = ["#/games", "#/level", "#/enclosures/puzzles", "#/enclosures", "#/"]
SHOW = """route => {
    history.replaceState(null, "", route);
    const start = performance.now();
    dispatchEvent(new HashChangeEvent("hashchange"));
    document.body.offsetHeight;
    return performance.now() - start;
}"""


def empty_store() -> Store:
    return Store(StagingBackend([], lambda keys: {}))


def sample(number: int, moves: int) -> Table:
    """Random play. Of every ten games, four between two people go on, and six against the computer are over."""
    chance = Random(number)
    table = Table.start(GAMES[number % len(GAMES)].key, {}, (HERE, HERE))
    while table.next_player and len(table.game.moves) < moves:
        after = [table.play(move) for move in chance.choices(table.game.state.legal_moves(), k=6)]
        best = max(after, key=lambda each: len(each.game.state.legal_moves()))
        if not best.next_player:
            break
        table = best
    return table if number % FEW < 4 else replace(table.resign(number // 2 % 2), players=(HERE, Computer(number)))


def export_of(count: int, moves: int) -> str:
    """The same ten games over and over, so that both sizes show rows of the same weight. Each has a review."""
    store, samples = empty_store(), [sample(number, moves) for number in range(FEW)]
    library, names = Library(store), [findings.names_of(each.game) for each in samples]
    for number in range(count):
        table = library.save(Table.seat(samples[number % FEW].game, samples[number % FEW].players))
        judged = dict.fromkeys(names[number % FEW], f"close;-5.0;10.5;9.5;{'c3-e5 ' * 3};{'c3-e5 ' * 2}")
        store.merge(REVIEWS, table.id, (store.stamp(), judged))
    Results(store).catch_up(library)
    for number in range(max(int(count * STUDIES_A_GAME), FEW)):
        document = StudyDocument.of(Study.of(samples[number % FEW].game))
        notes = frozenset(StudyFact(node, COMMENT, "A remark on this move.") for node in document.main_line[::5])
        Studies(store).edit(f"study{number}", document, Edit(notes), 0)
    for name, texts in _progress(range(TODAY - int(count * DAYS_A_GAME), TODAY)):
        lists.add(store, progress.PROGRESS, progress.VERSION, name, *texts)
    return write_export(store.everything())


def _progress(days: range) -> Iterator[tuple[str, Iterable[str]]]:
    for kind in GAMES:
        first = {puzzle_of_the_day(kind.key, day).id: day for day in reversed(days)}
        yield progress.solved(kind), first
        yield progress.trials(kind), (f"{day} {day} {name} first clean" for name, day in first.items())
        yield progress.daily_tries(kind), (f"{day} 1 solved 0" for day in days)


def import_into(page: Page, url: str, export: str) -> None:
    page.goto(url + "#/games")
    driving.wait_until_playable(page)
    driving.wait_for_late_packs(page)
    page.set_default_timeout(600_000)
    began = page.evaluate("performance.now()")
    page.set_input_files("#import-file", {"name": "games.txt", "mimeType": "text/plain", "buffer": export.encode()})
    page.wait_for_selector("#games-status:not(:empty)")
    seconds = (page.evaluate("performance.now()") - began) / 1000
    usage = json.loads(page.evaluate("navigator.storage.estimate().then(JSON.stringify)"))["usage"]
    print(f"{len(export) / 1e6:.1f} MB imported in {seconds:.1f} s, and takes {usage / 1e6:.1f} MB of the quota.")
    print(f"  {page.text_content('#games-status')}")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench library", description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="games in the large library (default: 5000)")
    parser.add_argument("--runs", type=int, default=3, help="runs with each size, alternating (default: 3)")
    parser.add_argument("--moves", type=int, default=70, help="the most moves in a game (default: 70)")
    options = parser.parse_args(argv)
    if min(options.runs, options.moves) < 1 or options.games <= FEW:
        parser.error(f"--runs and --moves must each be at least 1, and --games more than {FEW}")

    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with Server(build(), "/") as server, sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        devices = {
            count: browsers.launch_with_profile(playwright, f"{folder}/{count}") for count in (FEW, options.games)
        }
        for count, device in devices.items():
            with device.new_page() as page:
                import_into(page, server.url, export_of(count, options.moves))
        for _ in range(options.runs):
            for route in STARTS:
                for count, device in devices.items():
                    with device.new_page() as page:
                        times[f"Start at {route}"][count].append(milliseconds_to_playable(page, server.url + route))
                        driving.wait_for_late_packs(page)
                        for other in SCREENS:
                            if other != route:
                                times[f"Go to {other}"][count].append(page.evaluate(SHOW, other))

    print(f"{'Medians':30}{FEW:>5} games {options.games:>7,} games")
    for name, sizes in sorted(times.items()):
        few, many = median(sizes[FEW]), median(sizes[options.games])
        verdict = "" if many <= TARGET * few else "  MISSED"
        print(f"{name:30}{few:8.0f} ms {many:10.0f} ms   {many / few:.2f}x, target {TARGET}x{verdict}")
