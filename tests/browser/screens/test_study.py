"""The study board, by mouse, keys and touch."""

from playwright.sync_api import expect

from tests.browser.support.acting import choose, ink, listed, pause, pixel, scrolls, start, tap
from tests.browser.support.learning import words_fit
from tests.browser.support.saves import downloaded
from tests.positions import LAST_SWITCH, MIDDLE_GAME
from tools.browser.driving import go, reload, run_a_job, run_python, type_move

COMMENT = '<img src=x onerror="alert(1)"> שרה {why}'


def expect_place(page, number):
    expect(page.locator("#graph-slider")).to_have_value(str(number))
    expect(page.locator("#moves [aria-current]")).to_have_count(min(number, 1))
    expect(page.locator("#status")).to_contain_text(f"{number}. " if number else "The start")


def test_a_game_is_stepped_through_by_buttons_keys_the_list_and_the_graph(page):
    start(page, moves=MIDDLE_GAME)
    page.keyboard.press("v")
    for key in "ax":
        page.keyboard.press(key)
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


def test_a_mistake_is_drawn_beside_the_better_move_and_set_as_a_task(phone):
    start(phone, "counterpoint", "a2-b1 c3-e5", **LAST_SWITCH)
    phone.tap("#review")
    expect(phone.locator("#story h2")).to_have_text("Where the game turned")
    for _ in range(2):
        assert words_fit(phone)
        phone.tap("#story-on")
        pause(phone)
    expect(phone.locator("#practise")).to_be_focused()
    phone.tap("#leave-story")
    expect(phone.locator("#verdict")).to_have_text("1 mistake.")
    phone.keyboard.press("m")
    expect(phone.locator("#moves .mistake")).to_have_text("a2-b1")
    expect(phone.locator("#guide")).to_have_text("Better was c3-e5. The better move wins the game.")
    assert (pixel(phone, "d4"), words_fit(phone), scrolls(phone)) == (ink(phone, "hint"), True, (False, False))
    phone.tap("#learn")
    tap(phone, "c3", "e5")
    expect(phone.locator("#status")).to_contain_text("Yes, there is no better move.")
    expect(phone.locator("#learn-on")).to_be_focused()


def test_nothing_is_judged_while_the_page_is_hidden(page):
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    reviews = (
        "from __main__ import app\nfrom diarygames.storage.games.reviews import REVIEWS\nstore = app.device.store\n"
    )
    start(page, "counterpoint", "", deal="RYBGB/GPPYR/YBYPR/GPBRG/BGYPR", rounds=2)
    run_a_job(page)
    page.evaluate(hide, True)
    try:
        for move in ("a3-c4", "a5-c5", "b5-d3", "a5-c5"):
            type_move(page, move)
        expect(page.locator("#status[data-winners]")).to_be_attached()
        page.wait_for_timeout(1000)
        assert run_python(page, f"{reviews}result = store.ids(REVIEWS)") == []
    finally:
        page.evaluate(hide, False)
    wait = (
        "import asyncio\nfor _ in range(600):\n    if result := store.ids(REVIEWS): break\n    await asyncio.sleep(0.1)"
    )
    assert run_python(page, reviews + wait)


def test_three_seats_have_a_line_each(page):
    start(page, "counterpoint", "c3-e5", "human,human,human", mode="three", **LAST_SWITCH)
    page.click("#review")
    expect(page.locator("#summaries b")).to_have_text(["Player 1", "Player 2", "Player 3"])
    expect(page.locator("#graph-lines polyline")).to_have_count(3)


def test_a_study_is_written_offline_reloaded_and_sent_as_a_link(visit, page):
    writer = visit("#/enclosures/study?size=8&moves=c2-c5,b3-d3")
    best = writer.locator("#lines li").first
    expect(writer.locator("#lines li")).to_have_count(3)
    writer.context.set_offline(True)
    writer.keyboard.press("ArrowLeft")
    type_move(writer, "b4-d4")
    writer.keyboard.press("c")
    writer.keyboard.insert_text(COMMENT)
    writer.keyboard.press("Escape")
    expect(best).to_contain_text("-")
    writer.context.set_offline(False)
    reload(writer)
    choose(writer, "Share")
    go(page, "#" + writer.input_value("#shared-text").partition("#")[2])
    expect(page.locator("#comment")).to_have_text(COMMENT)
    expect(page.locator("#moves [aria-current]")).to_have_text("b4-d4")
    assert listed(page) == "c2-c5 b3-d3" and page.locator("main img").count() == 0


def test_a_line_of_the_computers_is_played_out_and_the_picture_is_a_png(page):
    go(page, "#/enclosures/study?size=8&moves=c2-c5,b3-d3")
    page.locator("#lines button").first.click()
    expect(page.locator("#moves li").nth(3)).to_have_attribute("aria-current", "step")
    pause(page)
    choose(page, "Share")
    name, content = downloaded(page, page.get_by_role("button", name="Save a picture").click)
    assert (name, content[1:4]) == ("Enclosures.png", b"PNG")
