"""The new-game sheet."""

import pytest
from playwright.sync_api import expect

from tools.site.driving import go


def test_one_tap_starts_a_first_game_against_the_beginner(page):
    go(page, "#/enclosures/new")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#seats strong")).to_have_text(["You", "Beginner"])


def test_three_and_four_preselect_the_short_game_and_say_why(page):
    go(page, "#/counterpoint/new")
    expect(page.get_by_label("Diary's rules")).to_be_checked()
    page.get_by_label("Four", exact=True).check()
    expect(page.get_by_label("Short game")).to_be_checked()
    expect(page.locator("#sheet-presets")).to_contain_text("careful players")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#panels")).to_contain_text("Round 1 of 25")
    expect(page.locator("#guide")).to_contain_text("The first move scores nothing")
    expect(page.locator("#seats li")).to_have_count(4)


def test_the_sheet_remembers_the_last_game(page):
    go(page, "#/counterpoint/new")
    page.get_by_label("Short game").check()
    page.locator("#sheet-seats select").nth(1).select_option("human")
    page.get_by_label("Player 2's name").fill("Bo")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#panels")).to_contain_text("First to 30")
    go(page, "#/counterpoint/new")
    expect(page.get_by_label("Short game")).to_be_checked()
    expect(page.get_by_label("Player 2's name")).to_have_value("Bo")


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("enclosures/new?size=9", "Size must be 8, 10 or 12"),
        ("enclosures/new?players=human,wizard", "wizard"),
        ("enclosures/new?seed=1", "no option"),
        ("counterpoint/new?mode=three&players=human,human", "3 seats"),
        ("counterpoint/new?deal=RRR", "Deal must be"),
    ],
)
def test_a_bad_address_shows_the_sheet_with_the_reason(page, address, reason):
    go(page, f"#/{address}")
    expect(page.locator("#sheet-error")).to_contain_text(reason)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#board")).to_be_visible()


def test_a_bad_number_is_refused_and_the_other_choices_stay(page):
    go(page, "#/counterpoint/new")
    page.get_by_label("Teams").check()
    page.get_by_text("More options").click()
    page.get_by_label("Target").fill("3")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#sheet-error")).to_contain_text("from 5 to 200")
    expect(page.get_by_label("Teams")).to_be_checked()


def test_changing_the_table_keeps_an_option_that_no_preset_sets(page):
    go(page, "#/counterpoint/new")
    page.get_by_text("More options").click()
    page.get_by_role("group", name="Diagonals").get_by_label("Yes").check()
    page.get_by_label("Three", exact=True).check()
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#panels")).to_contain_text("Ends at 50. Round 1 of 25. Diagonals count.")
