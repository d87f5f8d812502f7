"""The board keeps pixels, and the page keeps text, from one move to the next. None of it may go stale."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.acting import click, settle, start, tap
from tests.positions import DEAL, MIDDLE_GAME
from tools.browser.driving import run_python, type_move

# The board's present picture, painted shape by shape on a new canvas.
PAINT_PLAINLY = """
from pyscript import document, window
from __main__ import app
from diarygames.web.board import canvas, pen
picture, window.plain = app.screen.controller.board.picture(), document.createElement("canvas")
scale = document.getElementById("board").width / picture.frame.width
plain = pen.Pen(window.plain, picture.frame, scale, canvas.SMALL_PRINT_PIXELS * window.devicePixelRatio)
plain.wipe()
plain.draw(picture.flattened())
"""
# The largest difference between the mean colours of like patches, which are 16 pixels wide.
WORST_PATCH = """() => {
    const side = 16, {width} = board, across = Math.ceil(width / side), sums = new Int32Array(4 * across * across);
    for (const [canvas, sign] of [[board, 1], [plain, -1]]) {
        const copy = new OffscreenCanvas(width, width).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        copy.getImageData(0, 0, width, width).data.forEach((value, at) => {
            const x = (at >> 2) % width, y = Math.floor((at >> 2) / width);
            sums[4 * (Math.floor(y / side) * across + Math.floor(x / side)) + at % 4] += sign * value;
        });
    }
    return Math.max(...sums.map(Math.abs)) / side ** 2;
}"""
HALF_A_PIXEL_EACH_WAY = 256 / 16
LAST_MOVE_IS_IN_VIEW = """() => {
    const list = moves.getBoundingClientRect(), last = moves.lastElementChild.getBoundingClientRect();
    return moves.scrollTop > 0 && last.top >= list.top && last.bottom <= list.bottom + 1;
}"""


def error(page):
    settle(page)
    run_python(page, PAINT_PLAINLY)
    return page.evaluate(WORST_PATCH)


def test_the_shading_is_true_as_enclosures_form_change_hands_and_are_taken_back(page):
    start(page)
    for move in MIDDLE_GAME.split():
        type_move(page, move)
        settle(page)
    assert error(page) < 1
    for _ in range(8):
        page.click("#undo")
        assert error(page) < 1
    page.emulate_media(color_scheme="dark")
    assert error(page) < 1


def test_the_chips_are_true_as_they_are_previewed_switched_and_barred(page):
    start(page, "counterpoint", deal=DEAL)
    click(page, "e2", "e4", "a1")
    assert error(page) < HALF_A_PIXEL_EACH_WAY
    page.emulate_media(color_scheme="dark")
    assert error(page) < HALF_A_PIXEL_EACH_WAY


def test_nothing_of_one_game_stays_on_the_page_in_the_next(page):
    start(page, "counterpoint", "e2-e4", deal=DEAL, target=5)
    expect(page.locator("#status")).to_have_attribute("data-winners", "0")
    start(page, "counterpoint", deal=DEAL)
    assert page.get_attribute("#status", "data-winners") is None
    assert page.locator("#panels td[data-reading]").all_text_contents() == ["5"] * 15
    expect(page.locator("#panels .fallen, #panels .barred, #table.over, #moves li")).to_have_count(0)


@pytest.mark.parametrize("opened_first", [False, True])
def test_the_list_of_moves_shows_the_last(phone, opened_first):
    start(phone)
    if opened_first:
        phone.tap("#moves-button")
    for move in MIDDLE_GAME.split():
        type_move(phone, move)
    if not opened_first:
        phone.tap("#moves-button")
    settle(phone)
    assert phone.evaluate(LAST_MOVE_IS_IN_VIEW)


def test_a_tap_brings_the_focus_to_the_board_and_after_that_makes_no_click(phone):
    start(phone, moves="c4-c8 a6-e6")
    phone.evaluate("() => { window.clicks = 0; board.onclick = () => clicks++; }")
    tap(phone, "c8")
    expect(phone.locator("#board")).to_be_focused()
    tap(phone, "g8", "g8")
    expect(phone.locator("#moves li")).to_have_count(3)
    assert phone.evaluate("() => { board.onclick = null; return clicks; }") == 1


def test_pyscript_does_not_search_what_a_move_adds_to_the_page(page):
    start(page)
    searches = page.evaluate(
        """async () => {
            let searches = 0;
            const {createExpression} = XPathEvaluator.prototype;
            XPathEvaluator.prototype.createExpression = function (...given) {
                searches++;
                return createExpression.apply(this, given);
            };
            const after = async change => (change(), await new Promise(done => setTimeout(done)), searches);
            const counts = [
                await after(() => { move.value = "c4-c8"; move.form.requestSubmit(); }),
                await after(() => document.body.appendChild(document.createElement("p")).remove()),
            ];
            XPathEvaluator.prototype.createExpression = createExpression;
            return counts;
        }"""
    )
    assert searches == [0, 1]
