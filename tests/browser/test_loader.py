"""The page before Python, and when Python does not come."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.builds import build_with
from tools.site.build import write
from tools.site.driving import go, run_python, type_move, wait_until_offline_ready, wait_until_playable

NO_WASM = "delete window.WebAssembly"
BLOCK = (
    'Object.defineProperty(window, "%s", {configurable: true, get() { throw new DOMException("", "SecurityError") }});'
)


def notice(page):
    return page.locator("#loader-notice")


def test_rules_can_be_read_and_a_game_chosen_before_python_is_up(visit, server):
    server.held = "*.wasm"
    page = visit("#/counterpoint/rules?from=mail", server=server, wait=False)
    expect(page.locator(".screen:visible")).to_have_count(1)
    expect(page.locator(".screen:visible")).to_contain_text("Sackson")
    expect(page.get_by_role("progressbar")).to_be_visible()
    go(page, "#/no/such/screen")
    page.locator('.screen:visible a[href^="#/enclosures"]').first.wait_for()
    go(page, "#/enclosures/new?players=human,human")
    assert page.evaluate("performance.getEntriesByName('playable').length") == 0

    server.release()
    wait_until_playable(page)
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
        ("cut", "*.wasm"),
        ("cut", "assets/stdlib-*"),
        ("missing", "assets/app-*"),
        ("missing", "*.asm.js"),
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


def test_a_stalled_download_offers_retry_and_still_finishes(visit, server):
    server.held = "*.wasm"
    page = visit(server=server, wait=False, script="{const set = setTimeout; setTimeout = (f, ms) => set(f, ms / 100)}")
    expect(notice(page)).to_contain_text("taking longer", use_inner_text=True)
    server.release()
    wait_until_playable(page)
    expect(notice(page)).to_be_hidden()


def test_the_second_failed_start_offers_the_saved_games_and_retry_recovers(visit, server, problems):
    problems.expect("Failed to load resource|/assets/")
    server.missing = "*.wasm"
    storage = {"diarygames:game:a1": "damaged “text", "diarygames:game:b2": "{}", "another-site": "private"}
    page = visit(server=server, storage=storage, wait=False)
    export = page.get_by_role("button", name="Export my games")
    expect(notice(page)).to_be_visible()
    expect(export).to_be_hidden()

    page.get_by_role("button", name="Retry").click()
    with page.expect_download() as download:
        export.click()
    assert download.value.suggested_filename == "diary-games.txt"
    exported = json.loads(Path(download.value.path()).read_bytes())
    assert exported == {"diarygames": 1, "games": {"a1": "damaged “text", "b2": "{}"}}

    server.missing = ""
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)
    assert page.evaluate("localStorage.getItem('diarygames:failed-starts')") is None


def test_an_error_while_starting_shows_its_traceback(visit, server, problems, tmp_path):
    problems.expect("no such luck")
    server.files = build_with(tmp_path, {"diarygames/web/platform/uncaught.py": "raise OSError('no such luck')"})
    page = visit(server=server, wait=False)
    expect(notice(page)).to_contain_text("The games could not start", use_inner_text=True)
    expect(page.locator("#loader-text")).to_contain_text('File "diarygames/web/platform/uncaught.py"')


def test_a_game_is_played_with_every_kind_of_storage_blocked(visit):
    script = "".join(BLOCK % name for name in ("indexedDB", "localStorage", "sessionStorage", "caches"))
    script += BLOCK.replace("window", "navigator") % "serviceWorker"
    page = visit("#/enclosures/new?players=human,beginner", script=script)
    type_move(page, "c4-c8")
    expect(page.locator("#moves li")).to_have_count(2)


class BareHandler(SimpleHTTPRequestHandler):
    """Knows only the oldest types, and compresses nothing."""

    def guess_type(self, path):
        types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
        return types.get(Path(path).suffix, "application/octet-stream")


def test_a_copy_on_a_bare_server_plays(visit, dist, tmp_path):
    write(dist, tmp_path / "my games")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(BareHandler, directory=tmp_path)) as bare:
        Thread(target=bare.serve_forever, daemon=True).start()
        server = SimpleNamespace(url=f"http://127.0.0.1:{bare.server_port}/my%20games/")
        page = visit("#/enclosures/new?players=human,beginner", server=server, service_worker=True)
        type_move(page, "c4-c8")
        expect(page.locator("#moves li")).to_have_count(2)
        wait_until_offline_ready(page)
        bare.shutdown()


def test_the_rest_of_the_app_arrives_once_the_connection_is_back(visit, server, problems):
    problems.expect("Failed to load resource")
    server.cut = "assets/appRest-*"
    page = visit("#/enclosures/new?players=human,beginner", server=server)
    type_move(page, "c4-c8")
    expect(notice(page)).to_contain_text("have not arrived yet", use_inner_text=True)
    server.cut = ""
    expect(page.locator("#moves li")).to_have_count(2)
    expect(notice(page)).to_be_hidden()


FAILURES = {
    "handler": "when('click', '#board')(lambda: 1 / 0)",
    "async handler": "@when('click', '#board')\nasync def fail(): 1 / 0",
    "task": "async def fail(): 1 / 0\nwhen('click', '#board')(lambda: asyncio.ensure_future(fail()) and None)",
}


def test_an_unexpected_error_is_shown_beside_the_board_and_loses_nothing(visit, problems):
    problems.expect("ZeroDivisionError")
    page = visit("#/enclosures/new?players=human,human", permissions=["clipboard-read", "clipboard-write"])
    type_move(page, "c4-c8")
    page.wait_for_function("() => Object.keys(localStorage).some(key => key.startsWith('diarygames:game:'))")
    saved = page.evaluate("({...localStorage})")
    for number, code in enumerate(FAILURES.values()):
        run_python(page, "import asyncio\nfrom pyscript import when\n" + code.replace("click", f"fail{number}"))
        page.dispatch_event("#board", f"fail{number}")
        expect(notice(page)).to_contain_text("Something went wrong", use_inner_text=True)
        box = notice(page).bounding_box()
        assert box["y"] + box["height"] <= page.locator("#board").bounding_box()["y"]
        page.eval_on_selector("#loader-details", "details => details.open = true")
        page.get_by_role("button", name="Copy the details").click()
        assert "ZeroDivisionError" in page.evaluate("navigator.clipboard.readText()")
        notice(page).get_by_role("button", name="Close").click()
    assert page.evaluate("({...localStorage})") == saved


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
for codec in ("utf-16", "utf-8-sig", "cp1252"):
    "é".encode(codec).decode(codec)
""",
    )
    assert missing == []


def test_jspi_is_off_and_no_database_is_left_behind(page):
    assert run_python(page, "import pyodide_js\nresult = pyodide_js._module.jspiSupported") is False
    assert page.evaluate("indexedDB.databases()") == []
