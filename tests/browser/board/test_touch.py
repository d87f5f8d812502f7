"""Fingers on a phone, as touch events that the browser itself turns into pointer events."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.acting import choose, ink, listed, pixel, scrolls, set_settings, settle, start, tap
from tests.positions import DEAL
from tools.browser.driving import board_point, go

OPENING = "c4-c8 a6-e6"
READ_AFTER_THE_LIFT = """() => addEventListener("pointerup", () => {
    const find = selector => document.querySelector(selector);
    const score = find("#seats .score > :first-child").textContent;
    window.afterTheLift = [find("#moves li")?.textContent, find("#status").getAttribute("data-winners"), score];
}, {once: true})"""


class Fingers:
    def __init__(self, page):
        self.page, self.browser = page, page.context.new_cdp_session(page)

    def send(self, kind, *places):
        spots = [board_point(self.page, place) if isinstance(place, str) else place for place in places]
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(spots)]
        self.browser.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        settle(self.page)

    def drag(self, first, *others):
        self.send("Start", first)
        for place in others:
            self.send("Move", place)


@pytest.fixture
def fingers(phone):
    fingers = Fingers(phone)
    yield fingers
    fingers.browser.detach()


def test_a_dragged_line_shows_its_end_above_the_finger_and_is_drawn_on_release(phone, fingers):
    start(phone, moves=OPENING)
    fingers.drag("c4", "e4", "f4")
    assert pixel(phone, "f7") == pixel(phone, "f4") != pixel(phone, "j7")
    fingers.send("End")
    assert listed(phone) == f"{OPENING} c4-f4"


def test_a_tapped_line_waits_for_the_button(phone):
    start(phone, moves=OPENING)
    tap(phone, "c8", "f8")
    assert listed(phone) == OPENING
    phone.get_by_role("button", name="Draw the line").tap()
    assert listed(phone) == f"{OPENING} c8-f8"


def test_the_move_box_is_out_of_sight_until_a_keyboard_or_a_program_uses_it(phone):
    start(phone, moves=OPENING)
    phone.get_by_role("button", name="Moves").tap()
    expect(phone.locator("#move-form")).to_have_css("opacity", "0")
    phone.fill("#move", "c8-f8")
    expect(phone.locator("#move-form")).to_have_css("opacity", "1")
    phone.press("#move", "Enter")
    assert listed(phone) == f"{OPENING} c8-f8"


def test_a_touch_beside_a_stop_snaps_to_it_and_is_named_above_the_finger(phone, fingers):
    start(phone, moves=OPENING)
    x, y = board_point(phone, "f8")
    tap(phone, "c8")
    fingers.drag((x + 3, y - 18))
    expect(phone.locator("#guide")).to_contain_text("c8-f8")
    assert pixel(phone, "f10", right=0.5) == ink(phone, "ink")
    fingers.send("End")


@pytest.mark.parametrize(("target", "winners", "score_at_once"), [(75, None, "0"), (5, "0", "5")])
def test_the_words_follow_a_finger_but_the_hooks_never_wait(phone, target, winners, score_at_once):
    phone.emulate_media(reduced_motion="no-preference")
    start(phone, "counterpoint", deal=DEAL, target=target)
    tap(phone, "e2")
    phone.evaluate(READ_AFTER_THE_LIFT)
    tap(phone, "e4")
    assert phone.evaluate("() => afterTheLift") == ["e2-e4", winners, score_at_once]
    expect(phone.locator("#seats .score > :first-child").first).to_have_text("5")


def test_counterpoint_plays_at_once_until_its_setting_asks_to_confirm(phone, fingers):
    start(phone, "counterpoint", deal=DEAL)
    tap(phone, "e2", "e4")
    fingers.drag("a1", "b1")
    fingers.send("End")
    assert listed(phone) == "e2-e4 a1-b1"
    choose(phone, "Settings")
    phone.get_by_label("Confirm moves in Counterpoint").tap()
    phone.get_by_role("button", name="Close").press("Enter")
    tap(phone, "a2", "a4")
    assert (listed(phone), scrolls(phone)) == ("e2-e4 a1-b1", (False, False))
    expect(phone.locator(".values")).to_be_visible()
    tap(phone, "a4")
    assert listed(phone) == "e2-e4 a1-b1 a2-a4"


SLIPS = {
    "a second finger": lambda fingers: (fingers.send("Start", "f8", "j3"), fingers.send("End")),
    "a second finger off the board": lambda fingers: (fingers.send("Start", "f8", (180, 540)), fingers.send("End")),
    "leaving the board": lambda fingers: (fingers.send("Move", (180, 540)), fingers.send("End")),
    "leaving and coming back": lambda fingers: (
        fingers.send("Move", (180, 540)),
        fingers.send("Move", "f8"),
        fingers.send("End"),
    ),
    "the system cancelling": lambda fingers: fingers.send("Cancel"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_plays_nothing_and_the_next_tap_works(phone, fingers, slip):
    set_settings(phone, **{"confirm-enclosures": False})
    start(phone, moves=OPENING)
    fingers.drag("c8", "f8")
    SLIPS[slip](fingers)
    assert listed(phone) == OPENING
    tap(phone, "c8", "e8")
    assert listed(phone) == f"{OPENING} c8-e8"


def pinch(page, fingers):
    fingers.send("Start", (160, 250), (200, 290))
    for spread in range(10, 110, 20):
        fingers.send("Move", (160 - spread, 250 - spread), (200 + spread, 290 + spread))
    fingers.send("End")
    scale = page.evaluate("() => visualViewport.scale")
    fingers.browser.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    return scale


def test_the_board_neither_scrolls_nor_zooms_but_the_rules_zoom(phone, fingers):
    phone.set_viewport_size({"width": 360, "height": 340})
    start(phone, moves=OPENING)
    assert phone.evaluate("() => document.documentElement.scrollHeight > innerHeight")
    fingers.drag("h2", "h6", "h11")
    fingers.send("End")
    assert phone.evaluate("() => [scrollY, String(getSelection())]") == [0, ""]
    phone.set_viewport_size({"width": 360, "height": 640})
    assert pinch(phone, fingers) == 1
    go(phone, "#/enclosures/rules")
    assert pinch(phone, fingers) > 1


def assert_sharp_and_true(page):
    page.wait_for_function(
        """() => {
            const board = document.querySelector("#board");
            return board.width === Math.round(board.getBoundingClientRect().width * devicePixelRatio);
        }"""
    )
    assert pixel(page, "c4", up=0.6) == ink(page, "green")
    tap(page, "c8", "f8", "f8")
    assert listed(page) == f"{OPENING} c8-f8"


@pytest.mark.parametrize("size", [(640, 360), (820, 1180)])
def test_after_turning_or_resizing_the_board_is_sharp_and_hit_in_the_right_place(phone, size):
    start(phone, moves=OPENING)
    phone.set_viewport_size({"width": size[0], "height": size[1]})
    settle(phone)
    assert_sharp_and_true(phone)


def test_after_a_notice_shifts_the_board_it_is_hit_in_the_right_place(phone):
    start(phone, moves=OPENING)
    top = phone.locator("#board").bounding_box()["y"]
    phone.evaluate("() => { document.querySelector('#unsaved').hidden = false; }")
    try:
        assert phone.locator("#board").bounding_box()["y"] > top
        assert_sharp_and_true(phone)
    finally:
        phone.evaluate("() => { document.querySelector('#unsaved').hidden = true; }")


@pytest.mark.parametrize("event", ["contextrestored", "visibilitychange"])
def test_a_lost_canvas_is_drawn_again(phone, event):
    start(phone, moves=OPENING)
    settle(phone)
    phone.eval_on_selector(
        "#board",
        "(board, event) => { board.width = 7; board.dispatchEvent(new Event(event, {bubbles: true})); }",
        event,
    )
    assert_sharp_and_true(phone)


def test_after_the_pixel_ratio_changes_the_board_is_sharp(visit):
    page = visit(phone=True, reduced_motion=True)
    start(page, moves=OPENING)
    # The emulator reports a new ratio only along with a new size. This one leaves the board as large as it was.
    metrics = {"width": 360, "height": 641, "deviceScaleFactor": 2.625, "mobile": True}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", metrics)
    page.wait_for_function("() => devicePixelRatio === 2.625")
    assert_sharp_and_true(page)


def test_back_closes_a_dialog_then_leaves_the_game_for_home(phone):
    phone.locator(".card summary").first.tap()
    phone.get_by_role("navigation", name="Enclosures").get_by_text("New game").tap()
    phone.get_by_role("button", name="Start").tap()
    game = phone.url
    choose(phone, "Settings")
    phone.go_back()
    expect(phone.locator("dialog[open]")).to_have_count(0)
    phone.locator("#rules-link").tap()
    phone.get_by_role("link", name="Back").tap()
    expect(phone).to_have_url(game)
    phone.go_back()
    expect(phone.locator("#home")).to_be_visible()


def test_a_closed_dialog_leaves_nothing_for_back_to_stumble_on(phone):
    phone.locator("#play-enclosures").tap()
    choose(phone, "Settings")
    phone.get_by_role("button", name="Close").tap()
    phone.go_back()
    expect(phone.locator("#home")).to_be_visible()


def test_back_only_closes_a_dialog_after_the_screen_has_changed_its_address(phone):
    go(phone, "#/enclosures/learn")
    choose(phone, "Close")
    phone.tap("#lesson-next")
    lesson = phone.url
    choose(phone, "Settings")
    phone.go_back()
    expect(phone.locator("dialog[open]")).to_have_count(0)
    assert phone.url == lesson
