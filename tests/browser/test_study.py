"""Going over a game."""

from playwright.sync_api import expect

from tests.browser.acting import listed, scrolls, start
from tests.browser.learning import words_fit
from tests.positions import LAST_SWITCH, MIDDLE_GAME
from tools.site.driving import type_move


def expect_place(page, number):
    expect(page.locator("#graph-slider")).to_have_value(str(number))
    expect(page.locator("#moves [aria-current]")).to_have_count(min(number, 1))
    expect(page.locator("#status")).to_contain_text(f"{number}. " if number else "The start")


def test_a_game_is_stepped_through_by_buttons_keys_the_list_and_the_graph(page):
    start(page, moves=MIDDLE_GAME)
    page.keyboard.press("v")
    page.keyboard.press("a")
    expect_place(page, 24)
    for name, number in (("One move back", 23), ("The start", 0), ("One move on", 1), ("The end", 24)):
        page.get_by_role("button", name=name).click()
        expect(page.locator("#graph-slider")).to_have_value(str(number))
    for key, number in (("Home", 0), ("ArrowLeft", 0), ("ArrowRight", 1), ("End", 24), ("ArrowLeft", 23)):
        page.keyboard.press(key)
        expect_place(page, number)
    page.locator("#moves li").nth(6).click()
    expect_place(page, 7)
    page.click("#graph-slider")
    page.keyboard.press("ArrowRight")
    expect_place(page, 13)
    assert listed(page) == MIDDLE_GAME


def test_a_mistake_is_shown_with_the_better_move_and_tried_again_in_a_game_of_its_own(phone):
    start(phone, "counterpoint", "a2-b1 c3-e5", **LAST_SWITCH)
    phone.tap("#review")
    expect(phone.locator("#verdict")).to_have_text("1 costly mistake.")
    phone.keyboard.press("m")
    expect(phone.locator("#moves .mistake")).to_have_text("a2-b1")
    expect(phone.locator("#status")).to_contain_text("1. Player 1 played a2-b1 here")
    expect(phone.locator("#guide")).to_have_text("Better: c3-e5 scores 5 with a Red line, and wins the game.")
    assert (words_fit(phone), scrolls(phone)) == (True, (False, False))
    phone.get_by_role("button", name="Try again").press("Enter")
    expect(phone.locator("#moves .mistake")).to_have_count(0)
    type_move(phone, "c3-e5")
    expect(phone.locator("#status")).to_have_attribute("data-winners", "0")
    phone.go_back()
    expect(phone.locator("#guide")).to_contain_text("Better: c3-e5")


def test_three_seats_have_a_line_each(page):
    start(page, "counterpoint", "c3-e5", "human,human,human", mode="three", **LAST_SWITCH)
    page.click("#review")
    expect(page.locator("#graph")).to_have_attribute("data-judged", "2")
    expect(page.locator('#graph-lines [points*=" "]')).to_have_count(3)
    expect(page.locator("#graph-key > span")).to_have_text(["Player 1", "Player 2", "Player 3"])
