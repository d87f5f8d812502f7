"""No game is lost: not to a killed tab, a second tab, or storage that is full or blocked."""

import json
import time

from playwright.sync_api import expect

from tests.browser.screens.test_every_screen import LOST_TEXT, SMALL_CONTROLS
from tests.browser.support.acting import listed, scrolls, settle, start
from tests.browser.support.saves import downloaded, lines_in, put, stored_lines
from tests.positions import DEAL
from tests.tables import entries, table
from tools.browser.driving import go, type_move, wait_until_playable

FILL_STORAGE = """() => {
    let filler = "";
    for (let size = 1 << 23; size; size >>= 1) {
        try {
            localStorage.setItem("another-site", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
FULL_DATABASE = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
        if (!window.hasRoom) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
    };
}"""
NEVER_FINISHING_DATABASE = """() => {
    IDBDatabase.prototype.transaction = () => ({objectStore: () => ({put() {}, delete() {}})});
}"""
MOVE_AT = """([move, moment]) => {
    while (Date.now() < moment);
    document.querySelector("#move").value = move;
    document.querySelector("#move-form").requestSubmit();
}"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"


def route(page):
    return "#" + page.url.partition("#")[2]


def test_a_second_tab_follows_the_first_and_moves_at_the_same_instant_are_both_kept(page, visit):
    put(page, entries(*(table() for _ in range(30))))
    page.evaluate("localStorage.setItem('another-site', 'theirs')")
    start(page, moves="c4-c8")
    with visit(route(page), beside=page) as other:
        type_move(page, "a6-e6")
        expect(other.locator("#moves li")).to_have_count(2)
        moment = page.evaluate("Date.now() + 500")
        for tab, move in ((page, "c8-f8"), (other, "c4-f4")):
            tab.evaluate(f"given => void setTimeout({MOVE_AT}, 100, given)", [move, moment])
        page.wait_for_function("moment => Date.now() > moment + 100", arg=moment)
        go(page, "#/games")
        expect(page.locator("#unfinished-count")).to_have_text("2")
        assert [line for line in stored_lines(page) if line] == ["c4-c8 a6-e6 c4-f4", "c4-c8 a6-e6 c8-f8"]
        assert stored_lines(page).count("") == 20  # The second tab's start has dropped the oldest empty games.
        assert page.evaluate("localStorage.getItem('another-site')") == "theirs"


def test_a_move_is_safe_if_the_tab_is_killed_before_the_database_has_it(visit):
    page = visit(reduced_motion=True)
    start(page, moves="c4-c8")
    page.evaluate(NEVER_FINISHING_DATABASE)
    type_move(page, "a6-e6")
    address = route(page)
    page.close()
    assert listed(visit(address, beside=page)) == "c4-c8 a6-e6"


def test_a_database_that_will_not_open_is_reported_and_what_is_played_meanwhile_joins_it(visit):
    page = visit(reduced_motion=True)
    start(page, moves="c4-c8")
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes(':game:'))")
    page.add_init_script("if (!sessionStorage.mended) IDBFactory.prototype.open = () => { throw new Error(); }")
    go(page, "#/")
    page.reload()
    wait_until_playable(page)
    expect(page.locator("#unsaved")).to_contain_text("would not open your games")
    start(page, moves="d4-d8")
    page.evaluate("sessionStorage.mended = 1")
    with page.expect_navigation():
        page.locator("#unsaved").get_by_role("button", name="Reload").click()
    wait_until_playable(page)
    expect(page.locator("#unsaved")).to_be_hidden()
    assert stored_lines(page) == ["c4-c8", "d4-d8"]


def test_safari_is_known_by_its_user_agent(page):
    start(page, moves="c4-c8")
    go(page, "#/")
    expect(page.locator(".advice:visible")).to_have_count(0)
    page.evaluate("value => void Object.defineProperty(navigator, 'userAgent', {value, configurable: true})", IPHONE)
    go(page, "#/")
    page.evaluate("delete navigator.userAgent")
    expect(page.locator(".advice:visible")).to_contain_text("after 7 days")


def test_a_page_suspended_in_the_computers_turn_goes_on(page):
    start(page, moves="c4-c8", players="human,master")
    session = page.context.new_cdp_session(page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    time.sleep(1.2)  # The computer's second runs out while the page is frozen.
    session.send("Page.setWebLifecycleState", {"state": "active"})
    expect(page.locator("#moves li")).to_have_count(2)
    assert stored_lines(page) == [listed(page)]


def test_with_full_storage_play_goes_on_under_a_warning_and_the_save_is_tried_again(visit):
    page = visit(phone=True, reduced_motion=True)
    start(page, "counterpoint", players="human,remote", deal=DEAL)
    warning = page.locator("#unsaved")
    stored_lines(page)  # This waits until the database has the game.
    page.evaluate(FILL_STORAGE)
    page.evaluate(FULL_DATABASE)
    type_move(page, "e2-e4")
    expect(warning).to_contain_text("storage is full")
    assert (listed(page), stored_lines(page)) == ("e2-e4", [""])
    for width, height in [(640, 360), (1280, 720), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        above, board = warning.bounding_box(), page.locator("#board").bounding_box()
        assert scrolls(page) == (False, False), (width, height)
        assert above["y"] + above["height"] <= board["y"]
    assert page.evaluate(SMALL_CONTROLS) == page.evaluate(LOST_TEXT) == []
    _, file = downloaded(page, warning.get_by_role("button", name="Export").click)
    assert lines_in(json.loads(file)["games"].values()) == ["e2-e4"]

    with page.expect_event("dialog") as leaving:
        page.evaluate("() => { setTimeout(() => location.reload()); }")
    assert leaving.value.type == "beforeunload"
    leaving.value.dismiss()

    page.evaluate("window.hasRoom = true")  # The journal is still full.
    page.get_by_role("link", name="Games").click()
    expect(warning).to_be_hidden()
    assert stored_lines(page) == ["e2-e4"]
