"""A double tap does one thing, but quick presses of Undo and the like each count."""

from playwright.sync_api import expect

from diarygames import puzzles
from diarygames.learn.lessons import course
from tests.browser.support.acting import double_tap, listed, pause, start, tap
from tests.browser.support.saves import put, stored_lines
from tests.tables import entries, table
from tools.browser.driving import go


def test_a_double_tap_on_the_last_move_shows_the_result(phone):
    start(phone, moves="c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8 e4-e8 a8-c8")
    address = phone.url
    tap(phone, "e6")
    # Whatever the layout, Rematch is to appear right under the finger.
    confirm = "#table :is(#confirm, .seat .button):visible"
    box = phone.locator(confirm).bounding_box()
    style = "position: fixed; z-index: 1; left: {x}px; top: {y}px; width: {width}px".format(**box)
    phone.evaluate("style => void (rematch.style.cssText = style)", style)
    try:
        double_tap(phone, confirm)
        assert phone.url == address and phone.get_attribute("#status", "data-winners")
        pause(phone)
        phone.tap("#rematch")
        assert phone.url != address
    finally:
        phone.evaluate("() => void (rematch.style.cssText = '')")


def test_a_double_tap_on_next_skips_no_lesson_and_no_puzzle(phone):
    go(phone, "#/enclosures/learn")
    double_tap(phone, "#lesson-next")
    expect(phone.locator("#table-title")).to_have_text(course("enclosures")[1].title)
    go(phone, first := f"#/enclosures/puzzles/{puzzles('enclosures')[0].id}")
    pause(phone)
    double_tap(phone, "#puzzle-next")
    assert not phone.url.endswith(first)
    phone.go_back()
    assert phone.url.endswith(first)


def test_a_double_tap_on_undo_does_not_delete_the_game_again(phone):
    put(phone, entries(table("c4-c8")))
    go(phone, "#/games")
    box = phone.locator(".delete").bounding_box()
    for lines in ([], ["c4-c8"]):
        for _ in range(2):
            phone.touchscreen.tap(box["x"] + 12, box["y"] + box["height"] / 2)
        assert stored_lines(phone) == lines
        pause(phone)


def test_a_double_tap_leaves_a_dialog_open_and_undo_and_the_steps_count_every_press(phone):
    start(phone, moves="c4-c8 a6-e6 c8-f8 a6-a2")
    double_tap(phone, ".tools >> text=More")
    expect(phone.locator("#menu")).to_be_visible()
    phone.keyboard.press("Escape")
    double_tap(phone, "#undo")
    assert listed(phone) == "c4-c8 a6-e6"
    phone.keyboard.press("v")
    double_tap(phone, '[aria-label="One move back"]')
    assert phone.input_value("#graph-slider") == "0"
