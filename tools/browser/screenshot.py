"""Builds the site and photographs screens: `./build.sh screenshot ROUTE FILE [ROUTE FILE ...] [--phone] [--dark]`."""

import argparse

from playwright.sync_api import sync_playwright

from tools.browser import browsers, driving
from tools.site.build import build
from tools.site.server import Server


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh screenshot", description="Photograph screens of the site.")
    parser.add_argument("shots", nargs="+", metavar="ROUTE FILE")
    parser.add_argument("--phone", action="store_true")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--size", type=int, nargs=2, metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--full", action="store_true", help="the whole page, not only the window")
    parser.add_argument("--moves", default="", help="moves to type on each screen first")
    options = parser.parse_args()
    if len(options.shots) % 2:
        parser.error("each route needs a file")

    with Server(build(development=True)) as server, sync_playwright() as playwright:
        page = driving.new_context(
            browsers.launch(playwright),
            server.url,
            phone=options.phone,
            size=options.size,
            theme="dark" if options.dark else "light",
            reduced_motion=True,
        ).new_page()
        page.on("console", lambda message: print(message.text) if message.type in ("error", "log") else None)
        page.goto(server.url)
        driving.wait_until_playable(page)
        driving.wait_for_late_packs(page)
        for route, path in zip(options.shots[::2], options.shots[1::2], strict=True):
            driving.go(page, route)
            for move in options.moves.split():
                driving.type_move(page, move)
            page.evaluate("() => document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
            page.screenshot(path=path, full_page=options.full)


if __name__ == "__main__":
    main()
