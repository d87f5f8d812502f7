"""Playing by link, with the browser's own clipboard and share sheet. `page` and `phone` are two devices."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from diarygames import new_game
from diarygames.records.link.reader import from_link
from tests.browser.support.acting import choose, listed, start, tap
from tests.browser.support.saves import allow_clipboard, close_dialog, paste, send, storage, stored_lines
from tools.browser.driving import go, type_move

# Headless Chromium has no share sheet. These stand-ins note whether the tap was still being handled.
BROWSER = """([sheet, copying]) => {
    window.calls = [];
    const answer = (name, refusal) => async given => {
        calls.push([name, given, window.event?.type === "click"]);
        if (refusal !== "accept") throw new DOMException("No.", refusal);
    };
    navigator.share = answer("share", sheet);
    navigator.clipboard.writeText = answer("copy", copying);
}"""


@pytest.fixture
def browser_with(phone):
    yield lambda sheet, copying: phone.evaluate(BROWSER, [sheet, copying])
    phone.evaluate("() => { delete navigator.share; delete navigator.clipboard.writeText; }")


def follow(page, link):
    go(page, link[link.index("#") :])


def test_two_friends_play_by_link_each_in_their_own_seat(page, phone):
    ann, bob = page, phone
    ann.get_by_role("button", name="Play a distant friend").click()
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Your friend’s").fill("Bob")
    ann.keyboard.press("Enter")
    type_move(ann, "c4-c8")
    expect(ann.locator("#send")).to_have_text("Send to Bob")
    link, address = send(ann), ann.url
    expect(ann.locator("#undo")).to_be_disabled()

    follow(bob, link)
    expect(bob.locator("#who [data-seat]")).to_have_text(["Ann", "Bob"])
    board = bob.locator("#board").bounding_box()
    assert bob.locator("#who").bounding_box()["y"] >= board["y"] + board["height"]
    bob.tap('#who [data-seat="1"]')
    assert bob.locator("#board").bounding_box() == board
    tap(bob, "a6", "e6", "e6")

    reply = send(bob)
    ann.get_by_role("button", name="Paste the reply").click()
    paste(ann, f"Your go! {reply}.")
    ann.locator("#import").get_by_role("button", name="Open").press("Enter")
    assert (ann.url, listed(ann), stored_lines(ann)) == (address, "c4-c8 a6-e6", ["c4-c8 a6-e6"])
    ann.go_back()
    expect(ann.locator("#home")).to_be_visible()


def test_share_gives_a_link_and_changes_nothing_and_who_plays_here_parts_the_players(page):
    start(page, moves="c4-c8")
    before = storage(page)
    page.keyboard.press("s")
    assert len(from_link(page.input_value("#shared-text")).moves) == 1 and storage(page) == before
    close_dialog(page)
    choose(page, "Who plays here")
    page.locator("#seating").get_by_label("Red").uncheck()
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#send")).to_have_text("Send to Red")


@pytest.mark.parametrize(
    ("answer", "words"),
    [("accept", ""), ("AbortError", ""), ("NotAllowedError", "This browser would not share it. Copy it.")],
)
def test_the_sheet_and_the_clipboard_are_called_inside_the_tap_and_a_sheet_sends_nothing(
    phone, browser_with, answer, words
):
    browser_with(answer, "NotAllowedError")
    start(phone, moves="c4-c8", players="human,remote", player2="Bob")
    phone.tap("#send")
    link = phone.input_value("#shared-text")
    phone.get_by_role("button", name="Copy", exact=True).press("Enter")
    expect(phone.locator("#shared-result")).to_contain_text("would not copy")
    phone.get_by_role("button", name="Share…").press("Enter")
    expect(phone.locator("#shared-result")).to_have_text(words)
    message = {"text": f"Your move in Enclosures, Bob.\n{link}"}
    assert phone.evaluate("calls") == [["copy", link, True], ["share", message, True]]
    expect(phone.locator("#undo")).to_be_enabled()


def test_a_link_that_is_copied_from_the_box_by_hand_counts_as_sent(page):
    start(page, moves="c4-c8", players="human,remote")
    allow_clipboard(page)
    page.keyboard.press("s")
    page.locator("#shared-text").select_text()
    page.keyboard.press("ControlOrMeta+C")
    expect(page.locator("#undo")).to_be_disabled()


def test_a_link_cut_short_says_so(page):
    start(page, moves="c4-c8", players="human,remote")
    follow(page, "#/link/" + from_link(send(page)).link()[:-4])
    expect(page.locator("#problem")).to_contain_text("cut short")


def test_a_screenshot_of_the_panel_decodes_to_the_link_in_both_themes(phone):
    long_game = new_game("counterpoint", 1)
    for _ in range(150):
        long_game = long_game.play(long_game.state.legal_moves()[0])
    for theme, reach in (
        ("light", lambda: start(phone, moves="c4-c8")),
        ("dark", lambda: go(phone, f"#/link/{long_game.link()}")),
    ):
        phone.emulate_media(color_scheme=theme)
        reach()
        choose(phone, "Share")
        expect(phone.locator("#shared-qr")).to_be_in_viewport(ratio=1)
        (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(phone.screenshot())))
        assert code.text == phone.input_value("#shared-text")
