"""The sheets to print."""

import re

import pytest

from tools.site.driving import go

POINT_SIZES = "all => all.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a * 72 / 96)"


@pytest.mark.parametrize("game", ["enclosures", "counterpoint"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_rules_take_one_page_and_what_is_needed_to_play_two_more(page, game, paper):
    go(page, f"#/{game}/print")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == page.locator(".leaf").count() == 3


@pytest.mark.parametrize("game", ["enclosures", "counterpoint"])
def test_the_sheets_use_no_css_columns_which_webkit_does_not_print_and_coordinates_can_be_read(page, game):
    go(page, f"#/{game}/print")
    page.emulate_media(media="print")
    try:
        columns = page.eval_on_selector_all(".leaf, .leaf *", "all => all.map(each => getComputedStyle(each).columns)")
        points = page.eval_on_selector_all(".leaf :is(.row-label, .column-label)", POINT_SIZES)
    finally:
        page.emulate_media(media="null")
    assert set(columns) <= {"auto", "auto auto"}
    assert min(points) >= 6
