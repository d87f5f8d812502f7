"""Redraws the README's pictures from real play in the built site: `python -m tools.browser.readme_pictures`."""

import time
from base64 import b64decode
from bisect import bisect_right
from io import BytesIO
from typing import Any, Literal

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

import diarygames
from diarygames.records.game import Game
from tools.browser import browsers, driving
from tools.site.build import build
from tools.site.paths import ROOT
from tools.site.server import Server

IMAGES = ROOT / "docs" / "images"
LEVEL = 10
"""That of the computer which stands in for the person."""
SECONDS, FRAMES_A_SECOND, GAP = 14, 15, 16
TAP_MILLISECONDS, RESULT_MILLISECONDS = 450, 2500
NEXT_TO_DO = """() => document.querySelector("#result:not([hidden])")?.checkVisibility()
    || document.querySelector("#seats > .lit")?.textContent.includes("You") && !document.querySelector(".settling")"""

Film = list[tuple[float, bytes]]
"""Each frame, with the time at which it was painted."""


def open_site(browser: Browser, url: str, theme: Literal["light", "dark"], **device: Any) -> Page:
    page = driving.new_context(browser, url, theme=theme, device_scale_factor=1, **device).new_page()
    page.goto(url)
    driving.wait_until_playable(page)
    driving.wait_for_late_packs(page)
    return page


def game_on(page: Page) -> Game:
    code = "from __main__ import app\nresult = app.screen.controller.table.game.dump()"
    return diarygames.load(driving.run_python(page, code))


def film_a_short_game(page: Page, game: str) -> Film:
    """The last seconds of a newcomer's first game, played by touch."""
    film: Film = []
    devtools = page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        film.append((frame["metadata"]["timestamp"], b64decode(frame["data"])))
        devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    page.tap(f"#play-{game}")
    devtools.on("Page.screencastFrame", keep)
    devtools.send("Page.startScreencast", {"format": "png"})
    while page.wait_for_function(NEXT_TO_DO) and not (played := game_on(page)).result:
        for point in diarygames.choose_move(played.state, LEVEL, seed=0):
            page.wait_for_timeout(TAP_MILLISECONDS)
            page.touchscreen.tap(*driving.board_point(page, str(point)))
        page.wait_for_timeout(TAP_MILLISECONDS)
        if page.is_visible("#confirm"):
            page.tap("#confirm")
    page.wait_for_selector("#result")
    page.wait_for_timeout(RESULT_MILLISECONDS)
    end = time.time()
    return [(moment - end, frame) for moment, frame in film]


def side_by_side(films: list[Film], moment: float) -> Image.Image:
    width, height = driving.PHONE
    picture = Image.new("RGBA", (len(films) * (width + GAP) - GAP, height))
    for place, film in enumerate(films):
        _, frame = film[max(bisect_right(film, moment, key=lambda each: each[0]) - 1, 0)]
        picture.paste(Image.open(BytesIO(frame)), (place * (width + GAP), 0))
    return picture


def photograph_a_table(page: Page) -> bytes:
    names = "&player1=Ann&player2=Ben&player3=Chiyo&player4=Dmitri"
    driving.go(page, f"#/counterpoint/new?players=human,human,human,human&mode=four&timecontrol=300%2B3{names}")
    while sum((game := game_on(page)).state.scores) < 15:
        driving.type_move(page, str(diarygames.choose_move(game.state, 3, seed=0)))
    page.wait_for_timeout(TAP_MILLISECONDS)
    return page.screenshot()


def main() -> None:
    with Server(build()) as server, sync_playwright() as playwright:
        browser = browsers.launch(playwright)
        films = [
            film_a_short_game(open_site(browser, server.url, "light", phone=True), "enclosures"),
            film_a_short_game(open_site(browser, server.url, "dark", phone=True), "counterpoint"),
        ]
        tablet = open_site(browser, server.url, "light", phone=True, size=(1180, 820), reduced_motion=True)
        Image.open(BytesIO(photograph_a_table(tablet))).save(IMAGES / "table.webp")
    first, *rest = (side_by_side(films, at / FRAMES_A_SECOND) for at in range(-SECONDS * FRAMES_A_SECOND, 0))
    first.save(
        IMAGES / "play.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // FRAMES_A_SECOND,
        quality=70,
        minimize_size=True,
    )


if __name__ == "__main__":
    main()
