"""Driving the built site in Chromium, for the tests and the benchmarks."""

import json
from collections.abc import Mapping
from typing import Any, Literal
from urllib.parse import urlencode

from playwright.sync_api import Browser, BrowserContext, Page

from diarygames.records.game import Game

LAPTOP = (1280, 720)
PHONE = (360, 640)
START_TIMEOUT_MS = 90_000


def new_context(
    browser: Browser,
    url: str,
    *,
    phone: bool = False,
    size: tuple[int, int] | None = None,
    theme: Literal["light", "dark"] = "light",
    reduced_motion: bool = False,
    storage: Mapping[str, str] | None = None,
    service_worker: bool = False,
    **options: Any,
) -> BrowserContext:
    """A device that has never seen the site at `url`, but for what `storage` puts in its localStorage."""
    width, height = size or (PHONE if phone else LAPTOP)
    entries = [{"name": name, "value": value} for name, value in (storage or {}).items()]
    defaults: dict[str, Any] = {
        "viewport": {"width": width, "height": height},
        "device_scale_factor": 2 if phone else 1,
        "is_mobile": phone,
        "has_touch": phone,
        "color_scheme": theme,
        "reduced_motion": "reduce" if reduced_motion else "no-preference",
        "service_workers": "allow" if service_worker else "block",
        "storage_state": {"origins": [{"origin": origin(url), "localStorage": entries}]} if entries else None,
    }
    return browser.new_context(**defaults | options)


def origin(url: str) -> str:
    return "/".join(url.split("/")[:3])


def wait_until_playable(page: Page) -> None:
    page.wait_for_selector(
        'html:is([data-python="ready"], [data-python="failed"])', timeout=START_TIMEOUT_MS, state="attached"
    )
    if page.get_attribute("html", "data-python") == "failed":
        raise AssertionError(f"The app did not start:\n{page.text_content('#loader-text')}")


def wait_until_offline_ready(page: Page) -> None:
    page.wait_for_selector('html[data-offline="ready"]', timeout=START_TIMEOUT_MS, state="attached")


def reload(page: Page) -> None:
    page.reload()
    wait_until_playable(page)


def go(page: Page, route: str) -> None:
    """Change the address, and return once the app's listener has seen it."""
    page.evaluate(
        """route => new Promise(resolve => {
            addEventListener("hashchange", () => setTimeout(resolve), {once: true});
            if (location.hash === route) dispatchEvent(new HashChangeEvent("hashchange"));
            else location.hash = route;
        })""",
        route,
    )


def run_python(page: Page, code: str) -> Any:
    """Run code, which may await, in the page's Python. Returns its variable `result`, by way of JSON."""
    answer = page.evaluate(
        """async code => {
            const {files} = JSON.parse(document.querySelector("script[data-build]").dataset.build);
            const pyodide = await (await import(new URL(files.interpreter, location))).loadPyodide();
            return pyodide.runPythonAsync(code, {globals: pyodide.toPy({result: undefined})});
        }""",
        f"{code}\n__import__('json').dumps(result)",
    )
    return json.loads(answer)


def wait_for_late_packs(page: Page) -> None:
    run_python(page, "from diarygames.web.platform.packs import Pack, arrival\nfor pack in Pack: await arrival(pack)")


def run_a_job(page: Page) -> None:
    """Have the worker started, and answer."""
    code = """
from __main__ import app
from diarygames import new_game
from diarygames.control.base.jobs import choose_move
from diarygames.play.player import COMPUTERS
await app.device.platform.run(choose_move, new_game("enclosures"), COMPUTERS[0], 0)
"""
    run_python(page, code)


def board_point(page: Page, name: str) -> tuple[float, float]:
    """Where the point or cell `name`, such as "c4", is in the window."""
    board = page.locator("canvas#board")
    x, y, step = map(float, (board.get_attribute("data-grid") or "").split())
    box = board.bounding_box()
    assert box, "the board is not in view"
    return box["x"] + x + step * (ord(name[0]) - ord("a")), box["y"] + y - step * (int(name[1:]) - 1)


def type_move(page: Page, move: str) -> None:
    """Enter a move in the move box, even where a small screen keeps that out of view."""
    page.eval_on_selector("input#move", "(box, move) => { box.value = move; box.form.requestSubmit(); }", move)


def address_of_new(game: Game) -> str:
    """The route that starts this game's position again, with a person in every seat."""
    tags = {name.lower(): value for name, value in game.tags.items() if name != "Game"}
    return f"#/{game.kind.key}/new?" + urlencode({"players": ",".join(["human"] * len(game.names))} | tags)
