"""Bytes sent until the board is playable, and in all, against a stock PyScript page."""

import argparse
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from tools.bench.page import stock
from tools.bench.page.wire import Sent, Wire, milliseconds_to_playable
from tools.browser import browsers, driving
from tools.site.build import build

UNTIL_PLAYABLE_TARGET = 0.62
EVERYTHING_TARGET = 1.0
ASKED_BEFORE = "time => performance.getEntriesByType('resource').filter(e => e.startTime < time).map(e => e.name)"


class Sizes(NamedTuple):
    stock: int
    until_playable: int
    everything: int
    sent_twice: list[str]
    files: list[Sent]


def measure(browser: Browser, files: Mapping[str, bytes], *, runs_a_job: bool = True, language: str = "en") -> Sizes:
    """A job starts the worker, whose downloads then count. Only today's build can be asked to run one."""
    with Wire(stock.files()) as theirs, driving.new_context(browser, theirs.url) as context:
        milliseconds_to_playable(context.new_page(), theirs.url)

    with Wire(files) as ours, driving.new_context(browser, ours.url, service_worker=True, locale=language) as context:
        page = context.new_page()
        playable = milliseconds_to_playable(page, ours.url + "#/enclosures")
        if runs_a_job:
            driving.run_a_job(page)
        driving.wait_until_offline_ready(page)
        asked = set(page.evaluate(ASKED_BEFORE, playable))
        # The page's own timings leave out the page, its icon and its manifest, so the server's clock decides those.
        surely_before = (page.evaluate("performance.timeOrigin") + playable - 50) / 1000

    early = [sent for sent in ours.sent if ours.url + sent.path in asked or sent.asked_at < surely_before]
    counts = Counter(sent.path for sent in ours.sent if sent.size)
    twice = [path for path, count in counts.items() if count > 1]
    return Sizes(_total(theirs.sent), _total(early), _total(ours.sent), twice, ours.sent)


def _total(files: list[Sent]) -> int:
    return sum(sent.size for sent in files)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench size", description=__doc__)
    parser.add_argument("--language", default="en", help="the browser's language")
    language = parser.parse_args(argv).language
    files = build()
    with sync_playwright() as playwright:
        sizes = measure(browsers.launch(playwright), files, language=language)
    for sent in sorted(sizes.files, key=lambda sent: -sent.size):
        print(f"{sent.size:11,}  {sent.path}")
    print(f"\n{sizes.stock:11,}  the stock page")
    for size, title, target in [
        (sizes.until_playable, "until playable", UNTIL_PLAYABLE_TARGET),
        (sizes.everything, "everything", EVERYTHING_TARGET),
    ]:
        print(f"{size:11,}  {title}: {size / sizes.stock:.3f}x, target {target}x")
    print("Sent twice:", ", ".join(sizes.sent_twice) or "nothing")
