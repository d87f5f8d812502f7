"""The Hint button of a game in play."""

from playwright.sync_api import expect

from tests.browser.acting import MIDDLE_GAME, ink, pixel, set_settings, start, tap
from tests.browser.learning import LAST_SWITCH, stored_games, words_fit
from tools.site.driving import board_point, type_move


def test_the_first_press_points_and_the_second_gives_the_move_and_its_reason(phone):
    start(phone, "counterpoint", **LAST_SWITCH)
    assert [game["helped"] for game in stored_games(phone)] == [False]
    phone.tap("#hint")
    expect(phone.locator("#guide")).to_contain_text("Look at the Red chips.")
    assert pixel(phone, "a3", right=0.46) == ink(phone, "hint")
    phone.keyboard.press("h")
    for part in ("#guide", "#voice"):
        expect(phone.locator(part)).to_have_text("Hint: c3-e5 scores 5 with a Red line, and wins the game.")
    assert words_fit(phone)
    assert [game["helped"] for game in stored_games(phone)] == [True]


def test_a_hint_for_an_earlier_position_is_dropped(page):
    start(page, moves="c4-c8 a6-e6")
    page.evaluate(
        """() => {
            document.querySelector("#hint").click();
            document.querySelector("#move").value = "c8-f8";
            document.querySelector("#move-form").requestSubmit();
        }"""
    )
    page.click("#hint")
    expect(page.locator("#guide")).to_contain_text("Look at your end")
    assert page.text_content("#guide").split()[5] in ("a6.", "e6.")


def test_pencil_and_paper_has_no_hints(page):
    start(page, moves="c4-c8 a6-e6")
    expect(page.locator("#hint")).to_be_enabled()
    set_settings(page, pencil=True)
    expect(page.locator("#hint")).to_be_disabled()


def test_hints_start_off_against_a_distant_friend_in_each_game(page):
    start(page, "counterpoint", players="human,remote", **LAST_SWITCH)
    page.click("#hint")
    page.get_by_role("button", name="Leave them off").click()
    assert [game["helped"] for game in stored_games(page)] == [False]
    page.click("#hint")
    page.get_by_role("button", name="Switch them on").click()
    expect(page.locator("#guide")).to_contain_text("Look at the Red chips.")
    type_move(page, "a2-b1")
    start(page, players="human,remote")
    page.click("#hint")
    expect(page.locator("#hints-off")).to_be_visible()


def test_a_hint_takes_the_place_of_a_counted_enclosure_and_of_a_preview(phone):
    start(phone, moves=MIDDLE_GAME)
    guide = phone.locator("#guide")
    phone.tap("#hint")
    expect(guide).to_contain_text("Press Hint again")
    (left, bottom), (right, top) = board_point(phone, "d6"), board_point(phone, "e7")
    phone.touchscreen.tap((left + right) / 2, (bottom + top) / 2)
    expect(guide).to_contain_text("sides")
    phone.tap("#hint")
    expect(guide).to_contain_text("Hint: ")
    tap(phone, "k11", "k10")
    expect(guide).to_contain_text("Tap again")
    phone.tap("#hint")
    expect(guide).to_contain_text("Hint: ")
