"""Puzzles on the page."""

import re

from playwright.sync_api import expect

import diarygames
from diarygames.core import Move
from diarygames.learn.puzzles import puzzle_of_the_day
from tests.browser.support.acting import listed
from tests.browser.support.learning import key_in, words_fit
from tools.browser.driving import go, run_python, type_move


def open_puzzle(page, game, fits):
    puzzle = next(each for each in diarygames.puzzles(game) if each.day is None and fits(each))
    go(page, f"#/{game}/puzzles/{puzzle.id}")
    expect(page.locator("#status")).to_contain_text(puzzle.goal)
    return puzzle


def test_a_hard_puzzle_is_solved_by_keys_with_a_look_at_the_rules_and_back_returns_to_it(phone):
    puzzle = open_puzzle(phone, "counterpoint", lambda each: each.grade == "hard")
    for _ in range(puzzle.turns):
        expect(phone.locator("#puzzle-hint")).to_be_enabled()
        moves = listed(phone)
        phone.locator("#rules-link").press("Enter")
        phone.go_back()
        expect(phone.locator("#puzzle-hint")).to_be_enabled()
        assert listed(phone) == moves
        for key in "bhh":
            phone.keyboard.press(key)
            assert words_fit(phone)
        key_in(phone, Move.parse("".join(re.findall(r"[a-e][1-5]", phone.text_content("#voice"))[:2])))
    expect(phone.locator("#puzzle-next")).to_be_focused()
    phone.keyboard.press("Enter")
    phone.go_back()
    expect(phone.locator("#status")).to_contain_text("Solved")
    assert phone.url.endswith(puzzle.id)
    phone.tap("#table-back")
    expect(phone.locator("#train")).to_contain_text("Puzzle rating")


def test_a_wrong_move_hands_the_focus_to_try_again(phone):
    puzzle = open_puzzle(phone, "enclosures", lambda each: each.turns == 1)
    start, moves = listed(phone), diarygames.load(puzzle.record).state.legal_moves()
    type_move(phone, str(next(move for move in moves if move not in puzzle.solutions)))
    expect(phone.locator("#puzzle-retry")).to_be_focused()
    assert words_fit(phone)
    phone.keyboard.press("Enter")
    assert listed(phone) == start
    expect(phone.locator("#board")).to_be_focused()


def test_todays_puzzle_follows_the_local_date_while_it_is_open(page):
    session, days = page.context.new_cdp_session(page), []
    clock = "from __main__ import app\nresult = app.device.platform.today(), app.device.platform.zone()"
    go(page, "#/counterpoint/puzzles/today")
    # These two are 25 hours apart, so their dates always differ.
    for name, hours in (("Pacific/Pago_Pago", -11), ("Pacific/Kiritimati", 14)):
        session.send("Emulation.setTimezoneOverride", {"timezoneId": name})
        day, zone = run_python(page, clock)
        moves = puzzle_of_the_day("counterpoint", day).start().moves
        expect(page.locator("#moves li")).to_have_text([*map(str, moves)])
        days.append(day)
        assert zone == 60 * hours
    session.detach()
    assert days[1] - days[0] in (1, 2)
