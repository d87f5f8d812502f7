"""Playing by link. `page` and `phone` are two devices."""

import pytest
from playwright.sync_api import expect

from diarygames.records.link import from_link, to_link
from tests.browser.acting import DEAL, choose, listed, set_settings, start
from tests.browser.saves import allow_clipboard, close_dialog, paste, share, storage, stored_lines
from tools.site.driving import go, type_move

# Headless Chromium has no share sheet. These stand-ins note whether the tap was still being handled.
BROWSER = """([sheet, copying]) => {
    window.calls = [];
    const answer = (name, refusal) => async given => {
        calls.push({name, given, inTap: window.event?.type === "click"});
        if (refusal !== "accept") throw new DOMException("No.", refusal);
    };
    if (sheet) navigator.share = answer("share", sheet);
    navigator.clipboard.writeText = answer("copy", copying);
}"""


@pytest.fixture
def browser_with(phone):
    yield lambda sheet, copying="accept": phone.evaluate(BROWSER, [sheet, copying])
    phone.evaluate("() => { delete navigator.share; delete navigator.clipboard.writeText; }")


def follow(page, link):
    go(page, link[link.index("#") :])


def test_two_friends_play_by_link_each_in_their_own_seat_until_one_resigns(page, phone):
    ann, bob = page, phone
    ann.get_by_role("button", name="Play a distant friend").click()
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Your friend’s").fill("Bob")
    ann.keyboard.press("Enter")
    type_move(ann, "d4-d8")
    ann.click("#undo")
    type_move(ann, "c4-c8")
    expect(ann.locator("#send")).to_have_text("Send to Bob")
    link, address = share(ann, "#send"), ann.url
    expect(ann.locator("#undo")).to_be_disabled()
    type_move(ann, "a6-e6")
    expect(ann.locator("#status")).to_contain_text("not your turn")

    follow(bob, link)
    expect(bob.locator("#status")).to_contain_text("Ann drew c4-c8. Bob to move.")
    expect(bob.locator("#undo")).to_be_disabled()
    bob.click("#hint")
    expect(bob.locator("#hints-off")).to_be_visible()
    close_dialog(bob)
    go(bob, "#/")
    bob.locator("#awaiting").get_by_role("link", name="Ann against Bob").click()
    type_move(bob, "a6-e6")
    expect(bob.locator("#send")).to_have_text("Send to Ann")
    reply = share(bob, "#send")
    go(bob, "#/")
    expect(bob.locator("#awaiting")).to_be_hidden()
    expect(bob.locator("#continue")).to_contain_text("Waiting for Ann")

    ann.get_by_role("button", name="Paste the reply").click()
    paste(ann, f"Your go! {reply}.")
    ann.locator("#opening").get_by_role("button", name="Open").click()
    assert (ann.url, stored_lines(ann)) == (address, ["c4-c8 a6-e6"])
    choose(ann, "Resign")
    ann.locator("#resigning").get_by_role("button", name="Resign").click()
    expect(ann.locator("#send")).to_have_text("Send the result to Bob")
    follow(bob, share(ann, "#send"))
    expect(bob.locator("#status")).to_contain_text("Ann resigned")
    assert bob.get_attribute("#status", "data-winners") == "1" and stored_lines(bob) == ["c4-c8 a6-e6"]


def test_a_link_opens_on_a_device_that_has_never_seen_the_site(page, visit):
    go(page, "#/counterpoint/new?mode=three&deal=" + DEAL + "&players=human")
    for seat, name in ((1, "Bob"), (2, "Cara")):
        page.locator("#sheet-seats select").nth(seat).select_option(label="A distant friend")
        page.locator("#sheet-seats input").nth(seat).fill(name)
    page.locator("#sheet").get_by_role("button", name="Start").click()
    type_move(page, "e2-e4")
    link = share(page)
    bob = visit(link[link.index("#") :], phone=True)
    assert listed(bob) == "e2-e4"
    type_move(bob, str(from_link(link).state.legal_moves()[0]))
    expect(bob.locator("#send")).to_have_text("Send to Cara")


def test_a_link_never_overwrites_a_longer_or_a_different_game(page):
    start(page, moves="c4-c8", players="human,remote")
    first = share(page)
    follow(page, "#/link/" + to_link(from_link(first).play("a6-e6")))
    before = storage(page)
    follow(page, first)
    expect(page.locator("#guide")).to_contain_text("earlier position")
    assert (listed(page), storage(page)) == ("c4-c8 a6-e6", before)
    follow(page, "#/link/" + to_link(from_link(first).play("b5-f5")))
    expect(page.locator("#guide")).to_contain_text("both are kept")
    assert stored_lines(page) == ["c4-c8 a6-e6", "c4-c8 b5-f5"]


def test_a_link_cut_short_says_so_and_stores_nothing(page, phone):
    start(page, moves="c4-c8 a6-e6")
    follow(phone, share(page)[:-4])
    expect(phone.locator("#problem")).to_contain_text("cut short")
    assert storage(phone) == {}


def test_sharing_a_game_of_one_device_hands_the_turn_on_until_the_seat_is_taken_back(page):
    start(page, moves="c4-c8")
    share(page)
    type_move(page, "a6-e6")
    assert listed(page) == "c4-c8"
    choose(page, "Who plays here")
    page.locator("#seating").get_by_label("Red").check()
    page.get_by_role("button", name="Done").click()
    type_move(page, "a6-e6")
    assert listed(page) == "c4-c8 a6-e6"


def test_sharing_before_moving_warns_that_the_link_gives_the_seat_away(page):
    start(page, players="human,remote")
    allow_clipboard(page)
    page.click("#share")
    expect(page.locator("#shared")).to_contain_text("Move first")
    close_dialog(page)
    type_move(page, "c4-c8")
    expect(page.locator("#send")).to_be_visible()


@pytest.mark.parametrize(("sheet", "name"), [("accept", "share"), (None, "copy")])
def test_the_share_sheet_or_else_the_clipboard_is_called_inside_the_tap(phone, browser_with, sheet, name):
    browser_with(sheet)
    start(phone, moves="c4-c8", players="human,remote", player2="Bob")
    phone.tap("#share")
    expect(phone.locator("#undo")).to_be_disabled()
    (call,) = phone.evaluate("calls")
    assert (call["name"], call["inTap"]) == (name, True)
    if sheet:
        assert call["given"]["text"] == "Bob, it’s your move in Enclosures."
    assert from_link(call["given"]["url"] if sheet else call["given"]).names == ("Green", "Bob")


def test_closing_the_share_sheet_sends_nothing_and_a_refusal_shows_the_link(phone, browser_with):
    browser_with("AbortError")
    start(phone, moves="c4-c8", players="human,remote")
    phone.tap("#send")
    phone.evaluate("() => new Promise(done => setTimeout(() => setTimeout(done)))")
    assert [call["name"] for call in phone.evaluate("calls")] == ["share"]
    expect(phone.locator("#undo")).to_be_enabled()

    browser_with("NotAllowedError", "NotAllowedError")
    phone.tap("#send")
    expect(phone.locator("#shared")).to_contain_text("would not copy")
    assert len(from_link(phone.input_value("#shared-text")).moves) == 1


def test_the_share_sheet_too_says_that_a_game_of_one_device_is_now_played_apart(phone, browser_with):
    browser_with("accept")
    start(phone, moves="c4-c8")
    phone.tap("#share")
    expect(phone.locator("#guide")).to_contain_text("Who plays here")


def test_the_coach_keeps_out_of_a_game_with_a_distant_friend(page):
    set_settings(page, coach="always")
    for players, prompt in (("human,human", "Coach: you can score"), ("human,remote", "Switch two chips")):
        start(page, "counterpoint", players=players, deal=DEAL)
        expect(page.locator("#guide")).to_contain_text(prompt)


def test_pasted_replies_leave_nothing_for_back_to_stumble_on(page):
    start(page, moves="c4-c8", players="human,remote")
    reply = "#/link/" + to_link(from_link(share(page)).play("a6-e6"))
    page.get_by_role("button", name="Paste the reply").click()
    page.fill("#opening-text", reply)
    page.locator("#opening").get_by_role("button", name="Open").click()
    assert listed(page) == "c4-c8 a6-e6"
    page.go_back()
    expect(page.locator("#home")).to_be_visible()


def test_a_laptop_keeps_the_values_in_view_while_a_friend_is_awaited(page):
    start(page, "counterpoint", "e2-e4", "human,remote", deal=DEAL)
    expect(page.locator("#send")).to_be_visible()
    expect(page.locator("#panels")).to_be_visible()
