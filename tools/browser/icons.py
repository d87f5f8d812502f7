"""Redraws the PNG icons from pwa/icons/icon.svg, and the link preview from Home: `python -m tools.browser.icons`."""

from playwright.sync_api import sync_playwright

from tools.browser import browsers, driving
from tools.site.build import PREVIEW, build
from tools.site.paths import PWA
from tools.site.server import Server

AS_A_PREVIEW = """
    #home { width: 100%; padding: 0 150px; }
    .masthead { padding: 24px 0 20px; }
    .masthead h1 { font-size: 96px; }
    .masthead p { font-size: 24px; }
    .card { padding: 18px; }
    #home .card .cover { flex-basis: 100%; }
    .card > :not(.cover), #home > .links, .offline-ready { display: none !important; }
"""


def main() -> None:
    with Server(build()) as server, sync_playwright() as playwright:
        browser = browsers.launch(playwright)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((PWA / "icons" / "icon.svg").as_uri())
            page.screenshot(path=PWA / "icons" / f"icon-{size}.png")
        page = driving.new_context(
            browser, server.url, size=(1200, 630), reduced_motion=True, bypass_csp=True
        ).new_page()
        page.goto(server.url)
        driving.wait_until_playable(page)
        page.screenshot(path=PWA / PREVIEW, style=AS_A_PREVIEW)


if __name__ == "__main__":
    main()
