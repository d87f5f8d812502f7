"""A whole game against the computer, a reload in the middle and an offline start, in each browser engine.

Firefox and WebKit run if they are installed. With DIARYGAMES_ENGINES=all, as in CI, they must be.
"""

import os
import random
import re

import pytest

import diarygames
from tests.browser.support import engines

UNTIL = """selector => new Promise((resolve, reject) => {
    const deadline = Date.now() + 100000, root = document.documentElement;
    (function look() {
        const notice = document.querySelector("#loader-notice:not([hidden]) #loader-text");
        if (notice?.textContent) reject(new Error(notice.textContent));
        else if (document.querySelector(selector)) resolve();
        else if (Date.now() > deadline) reject(new Error(`No ${selector} in ${root.cloneNode().outerHTML}`));
        else setTimeout(look, 20);
    })();
})"""
POINT = """name => {
    const board = document.querySelector("canvas#board"), {left, top} = board.getBoundingClientRect();
    const [x, y, step] = board.dataset.grid.split(" ").map(Number);
    return [left + x + step * (name.charCodeAt(0) - 97), top + y - step * (name.slice(1) - 1)];
}"""
MOVES = "() => [...document.querySelectorAll('#moves li')].map(item => item.textContent)"
NOTE_WORKER_ANSWERS = """() => {
    const {postMessage} = Worker.prototype;
    const note = ({data}) => /result/.test(data) && document.body.setAttribute("data-worker-answered", "");
    Worker.prototype.postMessage = function (...message) {
        this.addEventListener("message", note);
        postMessage.apply(this, message);
    };
}"""


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def blank_page(request, server, tmp_path):
    engine = request.param
    if engine == "chromium":
        request.getfixturevalue("problems").expect("Failed to load resource|fetching the script|net::ERR")
        yield request.getfixturevalue("visit")(server=server, service_worker=True, wait=False)
        return
    if lacking := engines.missing(engine):
        stop = pytest.fail if os.environ.get("DIARYGAMES_ENGINES") == "all" else pytest.skip
        stop(f"{engine} was not tested: this machine has no {', '.join(lacking)}")
    with getattr(engines, engine)(tmp_path) as driver:
        yield engines.WebDriverPage(driver)


def shown_state(page):
    moves = [re.search(r"[a-z]\d+-[a-z]\d+", text)[0] for text in page.evaluate(MOVES)]
    return diarygames.load('[Game "Enclosures"]\n[Size "8"]\n\n' + " ".join(moves)).state, len(moves)


def play(page, chance, turns=1000):
    """Click moves for Green, and wait for each reply, until the game ends."""
    for _ in range(turns):
        state, played = shown_state(page)
        while state.to_move == 1:
            page.evaluate("() => document.querySelector('#skip:not([hidden])')?.click()")
            page.evaluate(UNTIL, f"#moves li:nth-of-type({played + 1})")
            state, played = shown_state(page)
        if state.is_over:
            break
        # Green closes its ends as soon as it can, which keeps the game short.
        moves = chance.sample(sorted(state.legal_moves()), len(state.legal_moves()))
        move = str(min(moves, key=lambda move: len(state.play(move).ends[0])))
        for point in move.split("-"):
            page.mouse.click(*page.evaluate(POINT, point))
        page.evaluate("() => document.querySelector('#confirm:not([hidden])')?.click()")
        page.evaluate(UNTIL, f"#moves li:nth-of-type({played + 1})")
    return shown_state(page)[0]


def test_a_game_against_the_computer_survives_a_reload_and_an_offline_start(blank_page, server):
    page, chance = blank_page, random.Random(1)
    server.headers["Cache-Control"] = "no-store"
    page.goto(server.url + "#/enclosures/new?players=human,beginner&size=8")
    page.evaluate(UNTIL, '[data-python="ready"][data-offline="ready"]')
    play(page, chance, turns=1)

    before = page.evaluate(MOVES)
    server.down = True
    page.reload()
    page.evaluate(UNTIL, '[data-python="ready"]')
    assert page.evaluate(MOVES)[: len(before)] == before

    page.evaluate(NOTE_WORKER_ANSWERS)
    state = play(page, chance)
    page.evaluate(UNTIL, "#status[data-winners]")
    assert page.evaluate("() => document.querySelector('#status').dataset.winners") == " ".join(map(str, state.winners))
    assert page.evaluate("() => 'workerAnswered' in document.body.dataset"), "the computer thought on the page"
