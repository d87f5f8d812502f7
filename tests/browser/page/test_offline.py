"""The offline copy, and how one build replaces another."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.support.builds import build_with
from tools.browser.driving import go, run_python, type_move, wait_until_offline_ready, wait_until_playable

FAILED_REQUEST = "Failed to load resource|fetching the script|net::ERR|Failed to fetch|not this build's"
NOT_FOR_ENGLISH = r"preview\.png|/words-|manifest-"
BECOME_VISIBLE = "document.dispatchEvent(new Event('visibilitychange'))"
INSTALL_ENDS = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise(resolve => registration.addEventListener("updatefound", resolve));
    document.dispatchEvent(new Event("visibilitychange"));
    await found;
    const worker = registration.installing;
    await new Promise(resolve => worker.addEventListener("statechange", resolve));
    return worker.state;
}"""


@pytest.fixture(scope="session")
def second_build(tmp_path_factory):
    changes = {"diarygames/web/platform/packs.py": "EDITION = 2", "diarygames/edition.py": "", "worker.py": "# Changed"}
    return build_with(tmp_path_factory.mktemp("second"), changes)


@pytest.fixture
def installed(visit, server, problems):
    problems.expect(FAILED_REQUEST)
    page = visit("#/enclosures/new?players=human,human", server=server, service_worker=True)
    wait_until_offline_ready(page)
    return page


def edition(page):
    """Which build the page's first part is from, and which its second."""
    code = """
import importlib.util
from diarygames.web.platform import packs
await packs.arrival(packs.Pack.REST)
result = getattr(packs, "EDITION", 1), 2 if importlib.util.find_spec("diarygames.edition") else 1
"""
    return tuple(run_python(page, code))


def go_offline(page, server):
    server.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def play_against_the_computer(page):
    type_move(page, "c4-c8")
    expect(page.locator("#moves li")).to_have_count(2)


def test_one_visit_downloads_each_file_once_an_evicted_copy_is_mended_and_everything_works_offline(
    installed, server, dist
):
    page = installed
    assert Counter(server.sent) == Counter(path for path in dist if not re.search(NOT_FOR_ENGLISH, path))
    cdp = page.context.new_cdp_session(page)
    assert cdp.send("Page.getAppManifest")["errors"] == []
    reasons = {error["errorId"] for error in cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert reasons <= {"in-incognito"}

    go_offline(page, server)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.evaluate(BECOME_VISIBLE)
    expect(page.locator("html")).not_to_have_attribute("data-offline", "ready")
    server.down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_offline_ready(page)

    go_offline(page, server)
    failed = []
    page.context.on("requestfailed", lambda request: request.url.endswith("sw.js") or failed.append(request.url))
    # Only the xz decoder makes one of these, and a later visit has nothing to decode.
    page.add_init_script("delete window.TransformStream")
    page.goto(server.url + "index.html?from=homescreen#/enclosures/new?players=human,beginner")
    wait_until_playable(page)
    play_against_the_computer(page)
    assert len(page.workers) == 1
    for game in ("enclosures", "counterpoint"):
        for screen in ("", "/new", "/rules", "/learn", "/puzzles"):
            go(page, f"#/{game}{screen}")
            expect(page.locator(".screen:visible")).to_have_count(1)
    assert failed == []
    go(page, "#/")
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    expect(page.locator("#loader-notice")).to_be_hidden()


def test_an_update_is_taken_whole_and_at_a_tap_and_another_tab_keeps_its_own_build(
    installed, visit, server, dist, second_build
):
    old, rest = installed, next(path for path in second_build if "appRest" in path)
    type_move(old, "c4-c8")
    board, foreign = old.locator("#board").bounding_box(), ["another-site", "diarygames:/user/fork/:0123456789"]
    old.evaluate("names => Promise.all(names.map(name => caches.open(name)))", foreign)
    server.sent.clear()
    server.files, server.cut = second_build, rest
    assert old.evaluate(INSTALL_ENDS) == "redundant"
    server.files, server.cut = second_build | {rest: second_build[rest][:-1] + b"?"}, ""
    assert old.evaluate(INSTALL_ENDS) == "redundant"
    go_offline(old, server)
    new = visit("#" + old.url.partition("#")[2], server=server, beside=old)
    assert (edition(new), new.get_attribute("html", "data-update")) == ((1, 1), None)

    server.files, server.down = second_build, False
    new.evaluate(BECOME_VISIBLE)
    expect(new.locator("html")).to_have_attribute("data-update", "ready")
    assert set(server.sent) == {path for path in second_build if second_build[path] != dist.get(path)}
    assert not any("pyodide" in path or "stdlib" in path or "weights" in path for path in server.sent)
    assert new.locator("#board").bounding_box() == board

    go_offline(new, server)
    with new.expect_navigation():
        new.locator('[data-action="update"]:visible').click()
    wait_until_playable(new)
    wait_until_offline_ready(new)
    assert (edition(old), edition(new), new.get_attribute("html", "data-update")) == ((1, 1), (2, 2), None)
    expect(new.locator("#moves li")).to_have_text(["c4-c8"])
    go(old, "#/enclosures/rules")
    expect(old.locator("#update")).to_be_visible()
    go(old, "#/enclosures/new?players=human,beginner")
    play_against_the_computer(old)
    assert len(old.workers) == 1

    old.close()
    new.evaluate(BECOME_VISIBLE)
    new.evaluate(
        "async () => { while ((await caches.keys()).length > 3) await new Promise(go => setTimeout(go, 50)); }"
    )
    assert set(foreign) < set(new.evaluate("caches.keys()"))


def test_a_kept_build_that_cannot_start_shows_its_traceback_and_gives_way_to_the_next(
    visit, server, problems, dist, tmp_path
):
    problems.expect("no such luck")
    server.files = build_with(tmp_path, {"diarygames/web/platform/uncaught.py": "raise OSError('no such luck')"})
    page = visit(server=server, service_worker=True, wait=False)
    wait_until_offline_ready(page)
    expect(page.locator("#loader-notice")).to_contain_text("The games could not start", use_inner_text=True)
    expect(page.locator("#loader-text")).to_contain_text('File "diarygames/web/platform/uncaught.py"')
    server.files = dist
    page.evaluate(BECOME_VISIBLE)
    expect(page.locator("html")).to_have_attribute("data-update", "ready")
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)
