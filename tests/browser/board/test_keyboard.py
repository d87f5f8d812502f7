"""Playing by keys alone, and what a screen reader is told."""

import re

from playwright.sync_api import expect

from diarygames import new_game
from diarygames.core import Point
from tests.browser.support.acting import ink, listed, pixel, set_settings, start
from tests.positions import MIDDLE_GAME

# Green joins its ends, and Red then closes both of its own.
SHORT_GAME = "c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8 e4-e8 a8-c8 d6-e6"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tab_to(page, selector):
    for _ in range(30):
        press(page, "Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab never reaches {selector}")


def walk(page, here, there):
    press(page, *["ArrowRight"] * (there.col - here.col), *["ArrowLeft"] * (here.col - there.col))
    press(page, *["ArrowUp"] * (there.row - here.row), *["ArrowDown"] * (here.row - there.row))
    return there


def test_a_whole_game_from_home_by_keys_alone(page):
    game = new_game("enclosures", size=8).play_all(SHORT_GAME.split())
    tab_to(page, ".card summary")
    press(page, "Enter")
    tab_to(page, 'a[href="#/enclosures/new"]')
    press(page, "Enter")
    tab_to(page, 'input[name="against"]')
    press(page, "ArrowRight")
    tab_to(page, 'input[name="Size"]')
    press(page, "ArrowLeft", "ArrowLeft")
    tab_to(page, ".start button")
    press(page, "Enter")
    tab_to(page, "#board")
    cursor = Point(4, 4)
    for state, move in zip(game.states, game.moves, strict=False):
        cursor = walk(page, cursor, move.start)
        press(page, "Enter")
        if not state.is_opening and move.end in state.ends[state.to_move]:
            press(page, "j")
        else:
            cursor = walk(page, cursor, move.end)
            press(page, "Enter")
    assert listed(page) == " ".join(map(str, game.moves))
    tab_to(page, "#rematch")
    press(page, "Enter")
    expect(page.locator("#moves li")).to_have_count(0)


def test_the_cursor_is_seen_and_heard(page):
    start(page, moves=MIDDLE_GAME)
    press(page, "b", "e")
    expect(page.locator("#voice")).to_have_text("k11, Green's open end.")
    assert pixel(page, "k11", right=0.42, up=0.3) == ink(page, "ink")
    press(page, "Enter", "ArrowDown", "ArrowDown")
    expect(page.locator("#voice")).to_contain_text("k11-k9: It closes your end. It makes the score 9 to 7")


def test_the_position_and_the_legal_moves_are_read_on_demand(page):
    start(page, moves="c3-c5 b4-f4 c5-b5 b4-b9")
    expect(page.locator("#status")).to_contain_text("The cut is at b5.")
    press(page, "p")
    expect(page.get_by_role("dialog")).to_contain_text("Green's open ends: c3.")
    press(page, "Escape", "l")
    expect(page.get_by_role("dialog")).to_contain_text("From c3 to a3, b3, c1, c2, d3, e3, f3, g3 or h3.")


def test_the_question_mark_lists_every_shortcut(page):
    start(page)
    press(page, "?")
    explained = {key.lower() for key in page.locator("#keys kbd").all_text_contents()}
    expect(page.locator("#keys")).to_be_visible()
    assert {
        key
        for key in page.eval_on_selector_all("[data-key]", "all => all.map(each => each.dataset.key)")
        if len(key) == 1
    } <= explained


def test_letters_are_shortcuts_except_in_a_field_or_when_switched_off(page):
    start(page, moves="c4-c8 a6-e6")
    press(page, "u", "t", "u")
    assert (listed(page), page.input_value("#move")) == ("c4-c8", "u")
    page.focus("#board")
    set_settings(page, shortcuts=False)
    press(page, "r")
    assert listed(page) == "c4-c8"


def test_a_button_that_disables_itself_hands_the_focus_to_the_board(page):
    start(page, moves="c4-c8")
    tab_to(page, "#undo")
    press(page, "Enter")
    expect(page.locator("#board")).to_be_focused()


def test_shortcuts_work_in_capitals_as_the_list_shows_them(page):
    start(page, moves="c4-c8 a6-e6 c8-f8")
    press(page, "U", "B", "E")
    assert listed(page) == "c4-c8 a6-e6"
    expect(page.locator("#voice")).to_contain_text("open end")


def test_the_arrows_step_through_a_review_after_a_click_on_the_board_but_not_after_going_to_it_by_key(page):
    start(page, moves="c4-c8 a6-e6")
    press(page, "v")
    page.click("#board")
    press(page, "ArrowLeft")
    assert page.input_value("#graph-slider") == "1"
    press(page, "Tab", "b", "ArrowLeft")
    assert page.input_value("#graph-slider") == "1"


def test_n_opens_the_new_game_form_during_a_game(page):
    start(page, moves="c4-c8")
    press(page, "n")
    expect(page).to_have_url(re.compile("/enclosures/new$"))
    expect(page.get_by_role("heading", level=1)).to_be_focused()


def test_shortcuts_work_by_place_on_a_russian_layout_and_by_letter_on_dvorak(page):
    start(page, moves="c4-c8 a6-e6 c8-f8")
    keyboard = page.context.new_cdp_session(page)
    for key, code in (("г", "KeyU"), ("u", "KeyF"), ("g", "KeyU"), ("и", "KeyB"), ("у", "KeyE")):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    assert listed(page) == "c4-c8"
    expect(page.locator("#board")).to_be_focused()
    expect(page.locator("#voice")).not_to_be_empty()
    assert pixel(page, page.text_content("#voice").partition(",")[0], right=0.42, up=0.3) == ink(page, "ink")
