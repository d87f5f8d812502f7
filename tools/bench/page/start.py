"""Time to a playable board, against a stock PyScript page's first output."""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.bench.page import stock
from tools.bench.page.wire import Wire, milliseconds_to_playable
from tools.site import browsers, driving
from tools.site.build import build

ROUTES = ["#/enclosures", "#/counterpoint"]
TARGETS = {"first": 0.5, "later": 0.5, "slow": 0.7}
TITLES = {"first": "First visit", "later": "Later visit, offline", "slow": "First visit at 20 Mbit/s"}
PAINT_TARGET = 0.1
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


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


def measure(playwright: Playwright, visit: str, ours: Wire, theirs: Wire, runs: int) -> dict[str, list[float]]:
    ours.bits_per_second = theirs.bits_per_second = 20e6 if visit == "slow" else None
    urls = {"stock": theirs.url} | {route: ours.url + route for route in ROUTES}
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as profiles:
        if visit == "later":
            with new_browser(playwright, f"{profiles}/kept") as page:
                milliseconds_to_playable(page, theirs.url)
                milliseconds_to_playable(page, ours.url)
                driving.wait_until_offline_ready(page)
        ours.down = visit == "later"
        for run in range(runs):
            for number, (name, url) in enumerate(urls.items()):
                profile = "kept" if visit == "later" else f"{run}-{number}"
                with new_browser(playwright, f"{profiles}/{profile}") as page:
                    times[name].append(milliseconds_to_playable(page, url))
                    if visit == "first" and name != "stock":
                        times[f"paint {name}"].append(page.evaluate(FIRST_PAINT))
    return times


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench start", description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="visits to each page, alternating (default: 7)")
    parser.add_argument("--only", choices=TARGETS, help="one kind of visit")
    options = parser.parse_args(argv)
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    with Wire(build()) as ours, Wire(stock.files()) as theirs, sync_playwright() as playwright:
        for visit in [options.only] if options.only else TARGETS:
            times = measure(playwright, visit, ours, theirs, options.runs)
            baseline = median(times["stock"])
            print(f"{TITLES[visit]}: median (least to most) of {options.runs}")
            for name, values in times.items():
                line = f"  {name:22}{median(values):6.0f} ms ({min(values):.0f} to {max(values):.0f})"
                if name != "stock":
                    ratio = median(values) / baseline
                    target = PAINT_TARGET if name.startswith("paint") else TARGETS[visit]
                    line = f"{line:52}{ratio:.2f}x, target {target}x{'' if ratio <= target else '  MISSED'}"
                print(line, flush=True)
