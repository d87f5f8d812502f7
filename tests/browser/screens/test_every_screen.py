"""What holds on every screen, for everybody."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.acting import scrolls, settle
from tests.browser.support.learning import words_fit
from tests.browser.support.screens import BOARDS, DIALOGS, SCREENS, reach
from tools.site.paths import NODE_MODULES

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AXE = """async runOnly => {
    const within = document.querySelector("dialog[open]") || document;
    const {violations} = await axe.run(within, {runOnly, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html.slice(0, 100)}`));
}"""
SMALL_CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
    .filter(control => control.checkVisibility() && getComputedStyle(control).display !== "inline")
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML.slice(0, 100))"""
# Text that runs off the side of the window, or out of a box that clips it without scrolling.
LOST_TEXT = """() => [...document.querySelectorAll("main *, dialog[open] *")]
    .filter(part => part.checkVisibility())
    .filter(part => !part.closest("svg, .unseen, .token, [title], select, .name"))
    .filter(part => [...part.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter(part => {
        const {left, right} = part.getBoundingClientRect(), {overflow} = getComputedStyle(part);
        return left < -1 || right > innerWidth + 1 || overflow === "hidden" && part.scrollWidth > part.clientWidth;
    })
    .map(part => part.outerHTML.slice(0, 100))"""
BROKEN_WORDS = """() => [...document.querySelectorAll("th, td")].filter(cell => cell.checkVisibility()).flatMap(cell =>
    [...cell.childNodes].filter(node => node.data).flatMap(node => [...node.data.matchAll(/\\w+/g)].filter(word => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String)))"""
NARROWEST_DIAGRAM = """() => Math.min(999, ...[...document.querySelectorAll(".figures svg")]
    .filter(svg => svg.checkVisibility()).map(svg => svg.clientWidth))"""
WINDOWS = [(320, 568), (640, 360), (844, 390), (820, 1180), (1280, 720), (2560, 1440)]


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    settle(page)


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_accessible_in_both_themes_and_at_twice_the_text_size(phone, name):
    if not phone.evaluate("() => 'axe' in window"):
        phone.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
    reach(phone, name)
    assert phone.locator("dialog[open]").count() == (name in DIALOGS)
    assert phone.evaluate(AXE, WCAG) == []
    phone.emulate_media(color_scheme="dark")
    assert phone.evaluate(AXE, ["color-contrast", "link-in-text-block"]) == []
    assert phone.evaluate(BROKEN_WORDS) == [] and phone.evaluate(NARROWEST_DIAGRAM) > 240
    if name in BOARDS:
        assert scrolls(phone) == (False, False)
        if phone.locator("#table.has-panel:not(.hides-panel, .asking, .over, .has-card, .telling)").count():
            expect(phone.locator(".values table")).to_be_in_viewport(ratio=1)
    phone.evaluate("() => { document.documentElement.style.fontSize = '200%'; }")
    try:
        assert (phone.evaluate(LOST_TEXT), scrolls(phone)[0]) == ([], False)
    finally:
        phone.evaluate("() => { document.documentElement.style.fontSize = ''; }")
    resize(phone, 320, 568)
    assert phone.evaluate(SMALL_CONTROLS) == []
    assert (phone.evaluate(LOST_TEXT), scrolls(phone)[0]) == ([], False)


def test_every_dialog_is_among_those_screens(page):
    found = re.findall(r'<dialog id="([^"]+)"', page.content())
    assert {f"#{name}" for name in found} == {sign for _, sign in DIALOGS.values()}


@pytest.mark.parametrize("name", BOARDS)
def test_the_board_is_large_and_needs_no_scrolling_in_any_window(page, name):
    resize(page, 360, 640)
    reach(page, name)
    assert words_fit(page)
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        assert scrolls(page) == (False, False), (width, height)
        assert words_fit(page) or width < 360, (width, height)
        assert page.locator("#board").bounding_box()["width"] > 0.62 * min(width, height), (width, height)
