"""The new-game form's fields."""

from playwright.sync_api import expect

from tests.browser.support.acting import start
from tools.browser.driving import go


def test_the_fields_follow_each_other_and_a_bad_number_is_shown_where_it_stands(page):
    go(page, "#/counterpoint/new")
    expect(page.get_by_label("Diary’s game")).to_be_checked()
    page.get_by_label("Four", exact=True).check()
    expect(page.get_by_label("Short game")).to_be_checked()
    expect(page.locator("#opponent")).to_have_value("auto")
    page.get_by_text("More options").click()
    page.locator(".new-game-seats select").nth(1).select_option("human")
    page.get_by_label("Player 2’s name").press_sequentially("Bo")
    expect(page.locator("#opponent")).to_have_value("")
    page.get_by_label("Target").fill("3")
    page.locator("#new-game summary").press("Enter")
    page.get_by_role("button", name="Start").press("Enter")
    expect(page.locator("#new-game-error")).to_contain_text("from 5 to 200")
    page.get_by_label("Target").fill("30")
    page.keyboard.press("Enter")
    expect(page.locator("#panels")).to_contain_text("Ends at 30. Round 1 of 25")
    expect(page.locator("#seats strong")).to_have_text(["Player 1", "Bo", "Computer 3", "Computer 4"])

    go(page, "#/enclosures/new?size=9")
    expect(page.locator("#new-game-error")).to_contain_text("Size must be 8, 10 or 12")
    expect(page.get_by_label("12 × 12")).to_be_checked()
    page.get_by_label("Here", exact=True).check()
    page.get_by_role("switch", name="Match of two games").check()
    page.get_by_text("More options").click()
    page.locator("#new-game-head-starts").get_by_label("Red").fill("6")
    page.keyboard.press("Enter")
    expect(page.locator("#table-title")).to_have_text("Match: game 1")
    expect(page.locator("#seats .score")).to_have_text(["0", "6"])


def test_start_covers_nothing_on_a_phone_that_is_held_sideways(phone):
    phone.set_viewport_size({"width": 640, "height": 360})
    go(phone, "#/counterpoint/new")
    against, start = (phone.locator(selector).bounding_box() for selector in ("#opponent", ".start"))
    assert against["y"] + against["height"] <= start["y"]


def test_the_last_four_start_again_in_three_taps_from_home(phone):
    four = ["Ann", "Bob", "Cy", "Di"]
    start(
        phone,
        "counterpoint",
        "",
        "human,human,human,human",
        mode="four",
        **{f"player{at}": name for at, name in enumerate(four, 1)},
    )
    start(phone, "counterpoint", player1="Eve", player2="Flo")
    go(phone, "#/")
    phone.tap("#together-counterpoint")
    phone.get_by_label("Ann, Bob, Cy and Di").tap()
    phone.get_by_role("button", name="Start").tap()
    expect(phone.locator("#seats strong")).to_have_text(four)
