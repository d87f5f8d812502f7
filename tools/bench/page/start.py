"""Bytes and time until the board is playable, against a stock PyScript page and the last release."""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.bench.page import size, stock
from tools.bench.page.last_release import release_site
from tools.bench.page.wire import Wire, milliseconds_to_playable
from tools.browser import browsers, driving
from tools.site.build import build

STOCK, RELEASE, TODAY = "the stock page", "the last release", "today"
ROUTES = ["#/enclosures", "#/counterpoint"]
PAINT_TARGET = 0.1
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


class Visit(NamedTuple):
    title: str
    baseline: str
    target: float
    """The most that today's time may be, as a ratio to the baseline's."""
    bits_per_second: float | None = None
    is_offline: bool = False


VISITS = {
    "slow": Visit("First visit at 10 Mbit/s", RELEASE, 0.87, bits_per_second=10e6),
    "first": Visit("First visit on loopback", STOCK, 0.55),
    "later": Visit("Later visit, offline", RELEASE, 1, is_offline=True),
}


@contextmanager
def new_browser(playwright: Playwright, profile: str) -> Iterator[Page]:
    """A new process each time, so that only what is on disk carries over from one visit to the next."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=browsers.chromium_path(playwright), args=["--disable-gpu"]
    )
    try:
        # The browser's own start would otherwise compete with the page's.
        context.pages[0].wait_for_timeout(700)
        yield context.pages[0]
    finally:
        context.close()


def measure(playwright: Playwright, visit: Visit, wires: Mapping[str, Wire], runs: int) -> dict[str, list[float]]:
    """The milliseconds of each run, by site, and today's first paints. The sites take turns, and so do the games."""
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as profiles:
        for name, wire in wires.items():
            wire.bits_per_second, wire.down = visit.bits_per_second, False
            if visit.is_offline:
                with new_browser(playwright, f"{profiles}/{name}") as page:
                    milliseconds_to_playable(page, wire.url)
                    driving.wait_until_offline_ready(page)
                wire.down = True
        for run in range(runs):
            for name, wire in wires.items():
                profile = name if visit.is_offline else f"{name} {run}"
                with new_browser(playwright, f"{profiles}/{profile}") as page:
                    times[name].append(milliseconds_to_playable(page, wire.url + ROUTES[run % len(ROUTES)]))
                    if name == TODAY and visit.baseline == STOCK:
                        times["first paint"].append(page.evaluate(FIRST_PAINT))
    return times


def print_row(name: str, figure: str, ratio: float, target: float | None) -> None:
    verdict = "" if target is None else f", target {target}x{'' if ratio <= target else '  MISSED'}"
    print(f"  {name:18}{figure:30}{ratio:.3f}x{verdict}", flush=True)


def print_bytes(playwright: Playwright, wires: Mapping[str, Wire]) -> None:
    print(f"Bytes until playable, against {STOCK}")
    with browsers.launch(playwright) as browser:
        for name, target in ((RELEASE, None), (TODAY, size.UNTIL_PLAYABLE_TARGET)):
            sent = size.measure(browser, wires[name].files, runs_a_job=False)
            print_row(name, f"{sent.until_playable:,} of {sent.stock:,}", sent.until_playable / sent.stock, target)


def print_times(visit: Visit, times: Mapping[str, list[float]]) -> None:
    print(f"{visit.title}, against {visit.baseline}: median (least to most) of {len(times[TODAY])}")
    targets = {TODAY: visit.target, "first paint": PAINT_TARGET}
    for name, values in times.items():
        figure = f"{median(values):6.0f} ms ({min(values):.0f} to {max(values):.0f})"
        print_row(name, figure, median(values) / median(times[visit.baseline]), targets.get(name))


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench start", description=__doc__)
    parser.add_argument("--runs", type=int, default=8, help="visits of each kind to each site (default: 8)")
    parser.add_argument("--only", choices=["bytes", *VISITS], help="one of the measurements")
    options = parser.parse_args(argv)
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    with (
        Wire(stock.files()) as hello,
        Wire(release_site()) as release,
        Wire(build()) as today,
        sync_playwright() as playwright,
    ):
        sites = {RELEASE: release, TODAY: today}
        if options.only in (None, "bytes"):
            print_bytes(playwright, sites)
        for name, visit in VISITS.items():
            if options.only in (None, name):
                wires = {STOCK: hello, **sites} if visit.baseline == STOCK else sites
                print_times(visit, measure(playwright, visit, wires, options.runs))
