"""The page before Python, and when Python does not come."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from diarygames import load, puzzles
from tests.browser.support import saves
from tests.browser.support.saves import downloaded, drop, lines_in
from tools.browser.driving import go, run_python, type_move, wait_until_offline_ready, wait_until_playable
from tools.site.build import write

FAST_TIMERS = "{const set = setTimeout; setTimeout = (f, ms) => set(f, ms / 100)}"
NO_WASM = "delete window.WebAssembly"
RECORD = '[Game "Enclosures"] c4-c8'
DEEP = "[" * 5000
BLOCK = (
    'Object.defineProperty(window, "%s", {configurable: true, get() { throw new DOMException("", "SecurityError") }});'
)


def notice(page):
    return page.locator("#loader-notice")


def test_rules_can_be_read_and_a_game_chosen_before_python_is_up_and_a_stall_offers_retry(visit, server):
    server.held = "*.wasm.xz"
    page = visit("#/counterpoint/rules?from=mail", server=server, wait=False, script=FAST_TIMERS)
    expect(page.locator(".screen:visible")).to_have_count(1)
    expect(page.locator(".screen:visible")).to_contain_text("Sackson")
    expect(page.get_by_role("progressbar")).to_be_visible()
    go(page, "#/no/such/screen")
    page.locator('.screen:visible a[href^="#/enclosures"]').first.wait_for()
    go(page, "#/enclosures/new?players=human,human")
    assert page.evaluate("performance.getEntriesByName('playable').length") == 0

    expect(notice(page)).to_contain_text("taking longer", use_inner_text=True)
    server.release()
    wait_until_playable(page)
    expect(notice(page)).to_be_hidden()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    type_move(page, "c4-c8")
    expect(page.locator("#moves li")).to_have_count(1)


def test_the_chosen_theme_needs_no_python(visit):
    page = visit(storage={"diarygames:settings": '{"theme": "dark"}'}, script=NO_WASM, wait=False)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize(
    ("device", "words"),
    [
        ({"script": NO_WASM}, "Lockdown Mode"),
        ({"script": "delete window.DecompressionStream"}, "too old"),
        ({"java_script_enabled": False}, "JavaScript is switched off"),
    ],
)
def test_a_browser_that_cannot_run_the_games_is_told_why(visit, device, words):
    page = visit(wait=False, **device)
    expect(page.locator(".loader-notice:visible")).to_contain_text(words, use_inner_text=True)
    expect(page.locator(".loader-notice:visible").get_by_text("Retry", exact=True)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize(
    ("fault", "pattern"),
    [
        ("cut", "*.wasm.xz"),
        ("cut", "assets/stdlib-*"),
        ("missing", "assets/app-*"),
        ("missing", "*.asm.js"),
        ("missing", "assets/xz-*"),
        ("missing", "*/core-*.js"),
        ("missing", "*/error-*.js"),
    ],
)
def test_a_failed_download_is_named_as_one(visit, server, problems, fault, pattern):
    problems.expect("Failed to load resource|/assets/")
    setattr(server, fault, pattern)
    page = visit(server=server, wait=False)
    expect(notice(page)).to_contain_text("The download did not finish", use_inner_text=True)
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_second_failed_start_offers_the_saved_games_and_retry_recovers(visit, server, problems):
    problems.expect("Failed to load resource|/assets/")
    server.missing = "*.wasm.xz"
    storage = {
        "diarygames:game:a1": "damaged “text",
        "diarygames:game:b2": "{}",
        "diarygames:progress": DEEP,
        "another-site": "private",
    }
    page = visit(server=server, storage=storage, wait=False)
    export = page.get_by_role("button", name="Export my games")
    expect(notice(page)).to_be_visible()
    expect(export).to_be_hidden()

    page.get_by_role("button", name="Retry").click()
    with page.expect_download() as download:
        export.click()
    assert download.value.suggested_filename == "diary-games.txt"
    rescued = Path(download.value.path()).read_bytes()
    assert json.loads(rescued) == {
        "diarygames": 3,
        "games": {"a1": "damaged “text", "b2": "{}"},
        "other": {"progress": DEEP},
    }

    server.missing = ""
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)
    assert page.evaluate("localStorage.getItem('diarygames:failed-starts')") is None
    go(page, "#/games")
    assert downloaded(page, page.locator("#export-all").click)[1] == rescued

    # By now the texts have moved from localStorage to the database.
    page.wait_for_function("() => Object.keys(localStorage).sort().join() == 'another-site,diarygames:has-archive'")
    server.missing = "*.wasm.xz"
    page.add_init_script("delete window.WebAssembly; localStorage.setItem('diarygames:failed-starts', 1)")
    page.reload()
    assert downloaded(page, export.click)[1] == rescued


@pytest.mark.parametrize("scripts", [True, False])
def test_retry_keeps_the_address_where_the_loader_itself_does_not_run(visit, server, problems, scripts):
    problems.expect("Failed to load resource")
    server.missing = "assets/loader-*"
    page = visit("#/link/1AFriendsMove", server=server, wait=False, java_script_enabled=scripts)
    for _ in range(2 if scripts else 1):
        with page.expect_request(lambda request: request.is_navigation_request()), page.expect_event("load"):
            page.locator("#loader-absent").get_by_role("button", name="Retry").click()
        assert page.url.endswith("#/link/1AFriendsMove")


@pytest.mark.parametrize(
    "storage", [BLOCK % "localStorage", 'Object.defineProperty(window, "localStorage", {value: null});']
)
def test_with_every_kind_of_storage_blocked_games_last_the_visit_and_can_be_exported(visit, storage):
    script = storage + "".join(BLOCK % name for name in ("indexedDB", "sessionStorage", "caches"))
    page = visit(
        "#/enclosures/new?players=human,human", script=script + BLOCK.replace("window", "navigator") % "serviceWorker"
    )
    type_move(page, "c4-c8")
    expect(page.locator("#unsaved")).to_contain_text("storage is blocked")
    go(page, "#/games")
    _, file = downloaded(page, page.locator("#export-all").click)
    assert lines_in(json.loads(file)["games"].values()) == ["c4-c8"]


class BareHandler(SimpleHTTPRequestHandler):
    """Knows only the oldest types, and compresses nothing."""

    def guess_type(self, path):
        types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
        return types.get(Path(path).suffix, "application/octet-stream")


def test_a_copy_on_a_bare_server_opens_a_link_on_a_new_device(visit, dist, tmp_path):
    write(dist, tmp_path / "my games")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(BareHandler, directory=tmp_path)) as bare:
        Thread(target=bare.serve_forever, daemon=True).start()
        server = SimpleNamespace(url=f"http://127.0.0.1:{bare.server_port}/my%20games/")
        page = visit("#/link/" + load(RECORD).link(), server=server, service_worker=True)
        type_move(page, "a6-e6")
        expect(page.locator("#moves li")).to_have_count(2)
        wait_until_offline_ready(page)
        bare.shutdown()


def test_each_late_pack_is_awaited_only_by_what_needs_it_and_arrives_once_the_connection_is_back(
    visit, server, problems
):
    problems.expect("Failed to load resource")
    server.cut, server.held = "assets/appRest-*", "assets/weights-*"
    page = visit("#/enclosures/new?players=human,human", server=server)
    type_move(page, "d4-d8")
    expect(notice(page)).to_contain_text("have not arrived yet", use_inner_text=True)
    expect(page.locator("#share")).to_be_disabled()
    drop(page, text=RECORD)
    server.cut = ""
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#moves li")).to_have_text(["c4-c8"])
    expect(notice(page)).to_be_hidden()

    puzzle = next(each for each in puzzles("enclosures") if each.turns == 2)
    go(page, f"#/enclosures/puzzles/{puzzle.id}")
    type_move(page, str(puzzle.solutions[0]))
    expect(page.locator("#puzzle-hint")).to_be_enabled()
    go(page, "#/enclosures/new?players=beginner,human")
    server.release()
    expect(page.locator("#moves li")).to_have_count(1)
    assert len(page.workers) == 1


FAILURES = {
    "handler": "when('click', '#board')(lambda: 1 / 0)",
    "async handler": "@when('click', '#board')\nasync def fail(): 1 / 0",
    "task": "async def fail(): 1 / 0\nwhen('click', '#board')(lambda: asyncio.ensure_future(fail()) and None)",
}


def test_an_unexpected_error_is_shown_beside_the_board_and_loses_nothing(page, problems):
    problems.expect("ZeroDivisionError")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    go(page, "#/enclosures/new?players=human,human")
    type_move(page, "c4-c8")
    saved = saves.storage(page)
    assert saves.stored_lines(page)
    for number, code in enumerate(FAILURES.values()):
        run_python(page, "import asyncio\nfrom pyscript import when\n" + code.replace("click", f"fail{number}"))
        page.dispatch_event("#board", f"fail{number}")
        expect(notice(page)).to_contain_text("Something went wrong", use_inner_text=True)
        box = notice(page).bounding_box()
        assert box["y"] + box["height"] <= page.locator("#board").bounding_box()["y"]
        page.eval_on_selector("#loader-details", "details => details.open = true")
        page.get_by_role("button", name="Copy the details").press("Enter")
        assert "ZeroDivisionError" in page.evaluate("navigator.clipboard.readText()")
        notice(page).get_by_role("button", name="Close").press("Enter")
    assert saves.storage(page) == saved


def test_every_shipped_module_and_codec_imports_from_the_pruned_library(page):
    missing = run_python(
        page,
        """
import importlib, sitecustomize
result = []
names = [name for name in sitecustomize.files if name.startswith("diarygames/")]
for name in (name[:-4].removesuffix("/__init__").replace("/", ".") for name in names if name.endswith(".pyc")):
    try:
        importlib.import_module(name)
    except ImportError as error:
        result.append(f"{name}: {error}")
for codec in ("utf-16", "utf-8-sig", "utf-32-be", "cp1252"):
    "é".encode(codec).decode(codec)
""",
    )
    assert missing == []


def test_jspi_is_off_and_pyscript_leaves_no_database_behind(page):
    assert run_python(page, "import pyodide_js\nresult = pyodide_js._module.jspiSupported") is False
    assert [each["name"] for each in page.evaluate("indexedDB.databases()")] == ["diarygames"]


def test_an_action_that_no_view_knows_is_an_error_as_the_view_opens(page):
    code = """
from __main__ import app
from pyscript import document
from diarygames.control.base.controller import Controller
from diarygames.web.screens.view import View
button = document.createElement("button")
button.dataset.action = "udno"
try:
    View(button).open(Controller(app.device))
except KeyError as error:
    result = str(error)
"""
    assert "no action called udno" in run_python(page, code)
