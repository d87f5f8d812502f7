"""The offline copy, and how one build replaces another."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.builds import build_with
from tools.site.driving import go, reload, run_python, type_move, wait_until_offline_ready, wait_until_playable

FAILED_REQUEST = "Failed to load resource|fetching the script|net::ERR|Failed to fetch|not this build's"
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
    page = visit("#/enclosures/new?players=human,beginner", server=server, service_worker=True)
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


def test_one_visit_downloads_each_file_once_and_then_everything_works_offline(installed, server, dist):
    page = installed
    assert Counter(server.sent) == Counter(dist.keys())
    cdp = page.context.new_cdp_session(page)
    assert cdp.send("Page.getAppManifest")["errors"] == []
    reasons = {error["errorId"] for error in cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert reasons <= {"in-incognito"}

    go_offline(page, server)
    failed = []
    page.context.on("requestfailed", lambda request: request.url.endswith("sw.js") or failed.append(request.url))
    page.goto(server.url + "index.html?from=homescreen#/enclosures/new?players=human,beginner")
    wait_until_playable(page)
    play_against_the_computer(page)
    assert len(page.workers) == 1
    for game in ("enclosures", "counterpoint"):
        for screen in ("", "/new", "/rules", "/learn", "/puzzles"):
            go(page, f"#/{game}{screen}")
            expect(page.locator(".screen:visible")).to_have_count(1)
    assert failed == []
    expect(page.locator("#loader-notice")).to_be_hidden()


def test_an_update_waits_for_a_tap_and_fetches_only_what_changed(installed, server, dist, second_build):
    page = installed
    play_against_the_computer(page)
    foreign = ["another-site", "diarygames:/user/fork/:0123456789"]
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", foreign)
    server.files = second_build
    server.sent.clear()
    page.evaluate(BECOME_VISIBLE)
    expect(page.locator("html")).to_have_attribute("data-update", "ready")
    assert sorted(server.sent) == sorted(path for path in second_build if second_build[path] != dist.get(path))
    assert not any("pyodide" in path or "stdlib" in path for path in server.sent)
    assert edition(page) == (1, 1)

    go_offline(page, server)
    game = page.url
    go(page, "#/")
    with page.expect_navigation():
        page.locator('[data-action="update"]:visible').click()
    wait_until_playable(page)
    wait_until_offline_ready(page)
    assert edition(page) == (2, 2)
    assert page.get_attribute("html", "data-update") is None
    assert len(set(page.evaluate("caches.keys()")) - set(foreign)) == 1
    assert set(foreign) <= set(page.evaluate("caches.keys()"))
    page.goto(game)
    expect(page.locator("#moves li")).to_have_count(2)


def test_a_broken_update_leaves_the_old_build_working_and_is_tried_again(installed, server, second_build):
    page = installed
    rest = next(path for path in second_build if "appRest" in path)
    server.files, server.cut = second_build, rest
    assert page.evaluate(INSTALL_ENDS) == "redundant"
    server.files, server.cut = second_build | {rest: second_build[rest][:-1] + b"?"}, ""
    assert page.evaluate(INSTALL_ENDS) == "redundant"

    go_offline(page, server)
    reload(page)
    wait_until_offline_ready(page)
    assert edition(page) == (1, 1)
    assert page.get_attribute("html", "data-update") is None

    server.files, server.down = second_build, False
    page.evaluate(BECOME_VISIBLE)
    expect(page.locator("html")).to_have_attribute("data-update", "ready")


def test_a_tab_keeps_its_own_build_when_another_updates(visit, server, problems, second_build):
    problems.expect(FAILED_REQUEST)
    old = visit(server=server, service_worker=True)
    wait_until_offline_ready(old)
    server.files = second_build
    new = visit(server=server, beside=old)
    with new.expect_navigation():
        new.locator('[data-action="update"]:visible').click()
    wait_until_playable(new)
    wait_until_offline_ready(new)

    go_offline(old, server)
    assert (edition(old), edition(new)) == ((1, 1), (2, 2))
    expect(old.locator("html")).to_have_attribute("data-update", "ready")
    go(old, "#/enclosures/new?players=human,beginner")
    play_against_the_computer(old)
    assert len(old.workers) == 1


def test_a_kept_build_that_cannot_start_gives_way_to_the_next(visit, server, problems, dist, tmp_path):
    problems.expect("no such luck")
    server.files = build_with(tmp_path, {"diarygames/web/platform/uncaught.py": "raise OSError('no such luck')"})
    page = visit(server=server, service_worker=True, wait=False)
    wait_until_offline_ready(page)
    server.files = dist
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("html")).to_have_attribute("data-update", "ready")
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)


def test_an_evicted_copy_is_not_called_ready_and_is_mended(installed, server):
    page = installed
    go_offline(page, server)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.evaluate(BECOME_VISIBLE)
    expect(page.locator("html")).not_to_have_attribute("data-offline", "ready")
    server.down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_offline_ready(page)
    go_offline(page, server)
    reload(page)
