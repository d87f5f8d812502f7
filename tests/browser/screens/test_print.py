"""The sheets to print."""

import re

import pytest

from tools.site.driving import go


@pytest.mark.parametrize("game", ["enclosures", "counterpoint"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_rules_take_one_page_and_what_is_needed_to_play_two_more(page, game, paper):
    go(page, f"#/{game}/print")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == page.locator(".leaf").count() == 3
