"""No game is lost: not to a killed tab, a second tab, or storage that is full or blocked."""

import json
import time
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.acting import DEAL, choose, listed, scrolls, set_settings, settle, start
from tests.browser.saves import downloaded, entries, lines_in, storage, stored_lines
from tests.browser.test_every_screen import LOST_TEXT, SMALL_CONTROLS
from tests.tables import table
from tools.site.driving import go, reload, type_move

FILL_STORAGE = """() => {
    let filler = "";
    for (let size = 1 << 23; size; size >>= 1) {
        try {
            localStorage.setItem("another-site", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""
# A tab that the browser froze, or kept for Back, hears nothing of the others.
MISS_STORAGE_EVENTS = 'addEventListener("storage", event => window.asleep && event.stopImmediatePropagation(), true)'
COUNT_PERSIST = "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++asked < 0"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"


def route(page):
    return "#" + page.url.partition("#")[2]


def test_a_tab_killed_in_the_computers_turn_comes_back_to_it(visit):
    page = visit(script=COUNT_PERSIST)
    set_settings(page, thinking="10")
    start(page, players="human,master")
    assert page.evaluate("asked") == 0
    address = route(page)
    type_move(page, "c4-c8")
    expect(page.locator("#status")).to_contain_text("thinking")
    assert page.evaluate("asked") == 1
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")

    again = visit(address, beside=page)
    assert listed(again) == "c4-c8"
    expect(again.locator("#status")).to_contain_text("thinking")
    set_settings(again, thinking="1")
    go(again, address)
    expect(again.locator("#moves li")).to_have_count(2)


def test_a_page_suspended_in_the_computers_turn_goes_on(page):
    start(page, moves="c4-c8", players="human,master")
    session = page.context.new_cdp_session(page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    time.sleep(2)  # The computer's second runs out while the page is frozen.
    session.send("Page.setWebLifecycleState", {"state": "active"})
    expect(page.locator("#moves li")).to_have_count(2)
    assert stored_lines(page) == [listed(page)]


def test_a_game_with_no_moves_survives_a_reload_unlisted_and_old_ones_go(visit):
    old = entries(*(table() for _ in range(30))) | {"another-site": "theirs"}
    page = visit("#/counterpoint/new?players=human,human", storage=old)
    address, before = route(page), storage(page)
    reload(page)
    expect(page.locator("#share")).to_be_enabled()
    key, now = "diarygames:game:" + address.removeprefix("#/games/"), storage(page)
    assert (route(page), now[key], now["another-site"], len(stored_lines(page))) == (address, before[key], "theirs", 20)
    assert all(key.startswith("diarygames:") for key in now.keys() - {"another-site"})
    go(page, "#/games")
    expect(page.locator("#no-games")).to_be_visible()


def test_a_second_tab_follows_the_first_and_one_that_slept_keeps_both_lines(visit):
    one = visit(script=MISS_STORAGE_EVENTS)
    start(one, moves="c4-c8")
    two = visit(route(one), beside=one)
    type_move(one, "a6-e6")
    expect(two.locator("#moves li")).to_have_count(2)

    go(two, "#/games")
    choose(one, "Stop and score")
    one.get_by_role("button", name="Stop the game").click()
    expect(two.locator("#finished")).to_contain_text("Stopped")
    one.click("#undo")
    two.click("#unfinished-list a")

    two.evaluate("window.asleep = true")
    type_move(one, "c8-f8")
    two.wait_for_function("() => Object.values(localStorage).some(text => text.includes('c8-f8'))")
    type_move(two, "c4-f4")
    expect(two.locator("#status")).to_contain_text("Another tab changed this game")
    assert route(two) != route(one) and listed(one) == "c4-c8 a6-e6 c8-f8"
    assert stored_lines(two) == ["c4-c8 a6-e6 c4-f4", "c4-c8 a6-e6 c8-f8"]


def test_with_full_storage_play_goes_on_under_a_warning_and_the_save_is_tried_again(visit):
    page = visit(phone=True, reduced_motion=True)
    start(page, "counterpoint", players="human,remote", deal=DEAL)
    page.evaluate(FILL_STORAGE)
    type_move(page, "e2-e4")
    warning = page.locator("#unsaved")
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

    page.evaluate("localStorage.removeItem('another-site')")
    page.get_by_role("link", name="Games").click()
    expect(warning).to_be_hidden()
    assert stored_lines(page) == ["e2-e4"]


@pytest.mark.parametrize("script", [BLOCK_STORAGE, 'Object.defineProperty(window, "localStorage", {value: null})'])
def test_with_blocked_storage_games_last_the_visit_and_can_be_exported(visit, script):
    page = visit("#/enclosures/new?players=human,human", script=script)
    type_move(page, "c4-c8")
    expect(page.locator("#unsaved")).to_contain_text("storage is blocked")
    go(page, "#/games")
    _, file = downloaded(page, page.get_by_role("button", name="Export all").click)
    assert lines_in(json.loads(file)["games"].values()) == ["c4-c8"]
    page.click("#unfinished-list a")
    type_move(page, "a6-e6")
    assert listed(page) == "c4-c8 a6-e6"


def test_safari_and_its_home_screen_app_each_say_once_how_games_can_be_lost(visit, page):
    start(page, moves="c4-c8")
    go(page, "#/")
    expect(page.locator(".advice:visible")).to_have_count(0)

    iphone = visit(phone=True, user_agent=IPHONE)
    advice = iphone.locator(".advice:visible")
    expect(advice).to_have_count(0)
    start(iphone, moves="c4-c8")
    go(iphone, "#/")
    expect(advice).to_contain_text("after 7 days")
    _, file = downloaded(iphone, advice.get_by_role("button", name="Export").click)
    assert lines_in(json.loads(file)["games"].values()) == ["c4-c8"]
    go(iphone, "#/")
    expect(advice).to_have_count(0)

    iphone.evaluate("() => { localStorage.clear(); navigator.standalone = true; }")
    go(iphone, "#/")
    expect(advice).to_contain_text("keeps its own games")
    advice.get_by_role("button", name="Got it").click()
    go(iphone, "#/")
    expect(advice).to_have_count(0)


def test_the_computers_move_gives_way_to_one_that_another_tab_stored_first(page):
    start(page, players="human,beginner")
    # A page hears nothing of what it stores itself, just as it may not yet have heard of the other tab.
    page.evaluate(
        """() => {
            document.querySelector("#move").value = "c4-c8";
            document.querySelector("#move-form").requestSubmit();
            const [key, text] = Object.entries(localStorage).find(([key]) => key.includes(":game:"));
            localStorage.setItem(key, text.replace("c4-c8", "c4-c8 a6-e6"));
        }"""
    )
    expect(page.locator("#status")).to_contain_text("Your move")
    assert stored_lines(page) == [listed(page)] == ["c4-c8 a6-e6"]
