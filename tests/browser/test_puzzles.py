"""Puzzles on the page."""

import pytest
from playwright.sync_api import expect

import diarygames
from diarygames.core import Move
from diarygames.games.catalog import GAMES
from tests.browser.acting import listed, scrolls
from tests.browser.learning import key_in, words_fit
from tools.site.driving import go, type_move, wait_until_offline_ready

KEYS = [kind.key for kind in GAMES]


def open_puzzle(page, game, fits):
    puzzle = next(each for each in diarygames.puzzles(game) if fits(each))
    go(page, f"#/{game}/puzzles/{puzzle.id}")
    expect(page.locator("#status")).to_contain_text(puzzle.goal)
    return puzzle


def tile(page, game, puzzle):
    go(page, f"#/{game}/puzzles")
    return page.locator(f'.tiles [href$="{puzzle.id}"]')


def solve_with_hints(page, play):
    while True:
        page.wait_for_selector("#puzzle-hint:enabled, .onward:visible")
        if page.is_disabled("#puzzle-hint"):
            return
        assert words_fit(page)
        page.keyboard.press("h")
        page.keyboard.press("h")
        assert words_fit(page)
        play(page, page.text_content("#voice").split()[1])


@pytest.mark.parametrize(("game", "turns"), [("enclosures", 3), ("enclosures", None), ("counterpoint", 2)])
def test_a_hard_puzzle_is_solved_by_keys_against_the_defence(phone, game, turns):
    puzzle = open_puzzle(phone, game, lambda each: each.grade == "hard" and each.turns == turns)
    phone.keyboard.press("b")
    solve_with_hints(phone, lambda page, move: key_in(page, Move.parse(move)))
    expect(phone.locator("#status")).to_contain_text("Solved")
    expect(phone.locator("#puzzle-next")).to_be_focused()
    assert tile(phone, game, puzzle).get_attribute("aria-label").endswith("solved with a hint")


def test_a_wrong_move_is_refuted_and_any_right_one_is_accepted(phone):
    puzzle = open_puzzle(phone, "counterpoint", lambda each: len(each.solutions) > 1)
    start = listed(phone)
    moves = diarygames.load(puzzle.record).state.legal_moves()
    type_move(phone, str(next(move for move in moves if move not in puzzle.solutions)))
    expect(phone.locator("#status")).to_contain_text("out of reach")
    assert len(listed(phone).split()) == len(start.split()) + 2
    phone.tap("#puzzle-retry")
    assert listed(phone) == start
    type_move(phone, str(puzzle.solutions[-1]))
    solve_with_hints(phone, type_move)
    expect(phone.locator("#status")).to_contain_text("Solved")


@pytest.mark.parametrize("game", KEYS)
def test_progress_shows_in_a_list_that_fits_a_phone_and_next_skips_what_is_solved(phone, game):
    first, second, third = diarygames.puzzles(game)[:3]
    for puzzle in (second, first):
        tile(phone, game, puzzle).tap()
        type_move(phone, str(puzzle.solutions[0]))
        phone.tap("#puzzle-next")
        assert phone.url.endswith(third.id)
    expect(tile(phone, game, first)).to_have_accessible_name("easy 1, solved")
    expect(phone.locator("#puzzle-grades")).to_contain_text("2 of 21 solved")
    assert scrolls(phone) == (False, False)


def test_leaving_while_the_defence_thinks_plays_nothing_on_the_next_board(page):
    puzzle = open_puzzle(page, "enclosures", lambda each: each.turns == 3)
    type_move(page, str(puzzle.solutions[0]))
    other = open_puzzle(page, "enclosures", lambda each: each.turns == 2)
    type_move(page, str(other.solutions[0]))
    expect(page.locator("#puzzle-hint")).to_be_enabled()
    assert len(listed(page).split()) == len(diarygames.load(other.record).moves) + 2


def test_an_unknown_puzzle_says_so(page):
    go(page, "#/enclosures/puzzles/<b>")
    expect(page.locator("#problem")).to_contain_text("no puzzle called")


def test_the_puzzle_of_the_day_follows_the_local_date_and_all_of_it_works_offline(visit):
    page = visit(service_worker=True, timezone_id="Pacific/Auckland", reduced_motion=True)
    wait_until_offline_ready(page)
    page.context.set_offline(True)
    page.reload()
    days = []
    # In Auckland the first two are the morning and the evening of one day.
    for moment in ("2030-06-01T20:00Z", "2030-06-02T10:00Z", "2030-06-02T13:00Z"):
        page.clock.set_fixed_time(moment)
        go(page, "#/counterpoint/puzzles")
        expect(page.locator("#daily")).to_be_visible()
        days.append(page.get_attribute("#daily", "href"))
    assert days[0] == days[1] != days[2]
    puzzle = open_puzzle(page, "counterpoint", lambda each: each.turns == 1)
    type_move(page, str(puzzle.solutions[0]))
    expect(page.locator("#status")).to_contain_text("Solved")
    go(page, "#/enclosures/learn")
    expect(page.locator("#table-title")).to_have_text("The first line")
