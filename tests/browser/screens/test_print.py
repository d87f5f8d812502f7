"""The rules on a phone and on paper, and the other sheets to print."""

import re

import pytest

from tools.browser.driving import go

GAMES = ["enclosures", "counterpoint"]
POINT_SIZES = "all => all.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a * 72 / 96)"
LENGTHEN = """root => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, words = text.data.trim().replace(/\\s+/g, " ");
        if (/[a-z]{3}/.test(words)) text.data += " " + words.slice(0, Math.ceil(words.length / 3));
    }
}"""
"""Makes every text a third longer, as German does."""


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_game_fits_a_phones_screen_even_in_a_longer_language(phone, game):
    go(phone, f"#/{game}/rules")
    glance = phone.locator(f"#rules-{game} .glance")
    original = glance.inner_html()
    glance.evaluate(LENGTHEN)
    ways_in = phone.locator(f"#rules-{game} .ways-in").bounding_box()
    glance.evaluate("(glance, original) => glance.innerHTML = original", original)
    assert ways_in["y"] + ways_in["height"] <= phone.viewport_size["height"]


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_take_one_page_and_what_is_needed_to_play_two_more_even_in_a_longer_language(page, game):
    go(page, f"#/{game}/print")
    page.locator(".print").evaluate(LENGTHEN)
    pages = [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]
    assert (pages, page.locator(".leaf").count()) == ([3, 3], 3)


@pytest.mark.parametrize("game", GAMES)
def test_the_sheets_use_no_css_columns_which_webkit_does_not_print_and_coordinates_can_be_read(page, game):
    go(page, f"#/{game}/print")
    page.emulate_media(media="print")
    try:
        columns = page.eval_on_selector_all(".leaf, .leaf *", "all => all.map(each => getComputedStyle(each).columns)")
        points = page.eval_on_selector_all(".leaf:not(.rules) :is(.row-label, .column-label)", POINT_SIZES)
    finally:
        page.emulate_media(media="null")
    assert set(columns) <= {"auto", "auto auto"}
    assert min(points) >= 6
