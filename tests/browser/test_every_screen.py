"""What holds on every screen, for everybody."""

import pytest

from tests.browser.acting import scrolls, settle
from tests.browser.screens import BOARDS, SCREENS
from tools.site.paths import NODE_MODULES

AXE = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run({runOnly: tags, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html.slice(0, 100)}`));
}"""
SMALL_CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
    .filter(control => control.checkVisibility() && getComputedStyle(control).display !== "inline")
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML.slice(0, 100))"""
# Text that runs off the side of the window, or out of a box that clips it without scrolling.
LOST_TEXT = """() => [...document.querySelectorAll("main *, dialog[open] *")]
    .filter(part => part.checkVisibility() && !part.closest("svg, .unseen, .token, [title], select"))
    .filter(part => [...part.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter(part => {
        const {left, right} = part.getBoundingClientRect(), {overflow} = getComputedStyle(part);
        return left < -1 || right > innerWidth + 1 || overflow === "hidden" && part.scrollWidth > part.clientWidth;
    })
    .map(part => part.outerHTML.slice(0, 100))"""
WINDOWS = [(360, 640), (320, 568), (640, 360), (844, 390), (768, 1024), (1280, 720), (2560, 1440)]


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    settle(page)


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_accessible_in_both_themes_and_at_twice_the_text_size(phone, name):
    if not phone.evaluate("() => 'axe' in window"):
        phone.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
    SCREENS[name](phone)
    for theme in ("dark", "light"):
        phone.emulate_media(color_scheme=theme)
        assert phone.evaluate(AXE) == [], theme
    resize(phone, 320, 568)
    assert phone.evaluate(SMALL_CONTROLS) == []
    assert (phone.evaluate(LOST_TEXT), scrolls(phone)[0]) == ([], False)
    resize(phone, 360, 640)
    phone.evaluate("() => { document.documentElement.style.fontSize = '200%'; }")
    try:
        assert (phone.evaluate(LOST_TEXT), scrolls(phone)[0]) == ([], False)
    finally:
        phone.evaluate("() => { document.documentElement.style.fontSize = ''; }")


@pytest.mark.parametrize("name", BOARDS)
def test_the_board_is_large_and_needs_no_scrolling_in_any_window(page, name):
    resize(page, *WINDOWS[0])
    BOARDS[name](page)
    for width, height in WINDOWS:
        resize(page, width, height)
        assert scrolls(page) == (False, False), (width, height)
        assert page.locator("#board").bounding_box()["width"] > 0.62 * min(width, height), (width, height)
