"""Setting up a position, by mouse, touch and keys."""

from playwright.sync_api import expect

from diarygames import Move
from tests.browser.support.acting import click, scores, tap
from tests.browser.support.learning import key_in
from tools.browser.driving import board_point, go


def test_a_sheet_is_copied_by_dragging_and_by_keys_and_then_studied(page):
    go(page, "#/enclosures/setup?size=8")
    page.mouse.move(*board_point(page, "b2"))
    page.mouse.down()
    page.mouse.move(*board_point(page, "b4"), steps=6)
    page.mouse.up()
    click(page, "b4", "d4", "d2")
    page.keyboard.press("2")
    key_in(page, Move.parse("a2-e2"))
    assert scores(page) == ["1", "0"]
    page.click("#study")
    expect(page.locator("#table.study #status")).to_contain_text("The start")
    assert scores(page) == ["1", "0"]


def test_chips_are_copied_by_touch_and_then_played_from(phone):
    go(phone, "#/counterpoint/setup")
    expect(phone.locator("#play")).to_be_disabled()
    tap(phone, *(f"{'abcde'[(col + 2 * colour) % 5]}{col + 1}" for colour in range(4) for col in range(5)))
    phone.tap("#play")
    phone.get_by_role("link", name="The computer").press("Enter")
    expect(phone.locator("#table.play .seat.lit")).to_contain_text("You")
