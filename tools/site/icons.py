"""Redraws the PNG icons from pwa/icons/icon.svg: `python -m tools.site.icons`."""

from playwright.sync_api import sync_playwright

from tools.site import browsers
from tools.site.paths import PWA


def main() -> None:
    with sync_playwright() as playwright:
        browser = browsers.launch(playwright)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((PWA / "icons" / "icon.svg").as_uri())
            page.screenshot(path=PWA / "icons" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
