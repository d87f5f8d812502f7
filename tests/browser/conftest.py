"""The built site, served under a sub-path, in Chromium.

A test fails on any error that a page logs, on a breach of the content security policy, and on a request to
another host. One that causes an error on purpose says so with `problems.expect(pattern)`.
"""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import saves
from tests.browser.support.faults import PREFIX, FaultyServer
from tools.browser import browsers, driving
from tools.site.server import Server

TIMEOUT_MS = 30_000
expect.set_options(timeout=TIMEOUT_MS)
# A test's page lives too briefly to repay an optimising compiler, or a new window's address bar. Together they nearly
# halve what a start costs. The list of features replaces Playwright's own, so it repeats those that matter.
THRIFTY = [
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,"
    "LensOverlay,MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,Translate",
]


class Problems:
    def __init__(self):
        self._seen = []
        self._expected = []

    def watch(self, context, url):
        own = (driving.origin(url) + "/", "blob:", "data:")
        context.on("weberror", lambda error: self._seen.append(f"{error.error.message}\n{error.error.stack}"))
        # Chromium logs a breach of the policy as an error, and the loader logs every error that it shows.
        context.on("console", lambda message: message.type == "error" and self._seen.append(message.text))
        context.on("request", lambda sent: sent.url.startswith(own) or self._seen.append(f"Request to {sent.url}"))

    def expect(self, pattern):
        self._expected.append(pattern)

    def check(self):
        unexpected = [text for text in self._seen if not any(re.search(known, text) for known in self._expected)]
        self._seen.clear()
        self._expected.clear()
        if unexpected:
            pytest.fail("The page reported:\n" + "\n\n".join(dict.fromkeys(unexpected)), pytrace=False)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield browsers.launch(playwright, *THRIFTY)


@pytest.fixture(scope="session")
def site(dist):
    with Server(dist, PREFIX) as server:
        yield server


@pytest.fixture
def server(dist):
    """A server of this test's own, which it can break or give another build. Pass it to `visit`."""
    with FaultyServer(dist, PREFIX) as server:
        yield server


@pytest.fixture(scope="session")
def _problems():
    return Problems()


@pytest.fixture
def problems(_problems):
    yield _problems
    _problems.check()


@pytest.fixture
def visit(browser, site, problems):
    """Opens a route on a new device, which starts Python afresh. The keywords are those of `driving.new_context`.

    `script` runs in each page before the site's own code. `beside` opens a second tab on that page's device.
    """
    contexts = []

    def visit(route="#/", *, server=site, script=None, beside=None, wait=True, **device):
        if not beside:
            contexts.append(_new_context(browser, server.url, problems, **device))
        context = beside.context if beside else contexts[-1]
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(server.url + route, wait_until="domcontentloaded")
        if wait:
            driving.wait_until_playable(page)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def page(_running, problems):
    """A laptop at the home screen, with empty storage and no animation. Python is already running: use `go`."""
    return _running(phone=False)


@pytest.fixture
def phone(_running, problems):
    """The same as `page`, on a 360 x 640 touch screen."""
    return _running(phone=True)


@pytest.fixture(scope="session")
def _running(browser, site, _problems):
    pages = {}

    def running(phone):
        page = pages.get(phone)
        if page is None or page.is_closed() or not page.locator("#loader-notice").is_hidden():
            if page:
                page.context.close()
            context = _new_context(browser, site.url, _problems, phone=phone, reduced_motion=True)
            page = pages[phone] = context.new_page()
            page.goto(site.url)
            driving.wait_until_playable(page)
            driving.wait_for_late_packs(page)
        width, height = driving.PHONE if phone else driving.LAPTOP
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme="light", reduced_motion="reduce")
        # Leave the game first, so that nothing is saved after the storage is cleared.
        driving.go(page, "#/")
        saves.clear(page)
        page.evaluate(RESET)
        driving.go(page, "#/")
        return page

    return running


RESET = """() => {
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    for (const menu of document.querySelectorAll("#home details")) menu.open = false;
    dispatchEvent(new KeyboardEvent("keydown"));  // So the last test's last tap is not half of a double tap.
    delete document.documentElement.dataset.update;
}"""


def _new_context(browser, url, problems, **device):
    context = driving.new_context(browser, url, **device)
    context.set_default_timeout(TIMEOUT_MS)
    problems.watch(context, url)
    return context
