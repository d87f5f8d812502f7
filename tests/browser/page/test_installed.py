"""An app on an iPhone's Home Screen, where a download saves nothing and links from other apps open in Safari."""

import json

from playwright.sync_api import expect

from diarygames import load
from tests.browser.support.acting import share_as
from tests.browser.support.saves import lines_in
from tools.browser.driving import go, type_move, wait_for_late_packs

# Like Safari's, this share sheet opens only while a tap is being handled.
IPHONE_APP = """
navigator.standalone = true;
Object.defineProperty(navigator, "userAgent", {value: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148"});
window.shared = [];
navigator.share = async ({files}) => {
    if (window.refusal || event?.type !== "click") throw new DOMException("", window.refusal ?? "NotAllowedError");
    shared.push(...files);
};
HTMLAnchorElement.prototype.click = () => console.error("A download link was used.");
"""
FULL_STORAGE = """
Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
"""


def take_shared(page):
    page.wait_for_function("() => shared.length > 0")
    return page.evaluate("async () => { const file = shared.pop(); return [file.name, await file.text()] }")


def test_every_file_goes_to_the_share_sheet_and_a_refusal_offers_other_ways(visit):
    page = visit(
        "#/enclosures/new?players=human,human",
        script=IPHONE_APP + FULL_STORAGE,
        permissions=["clipboard-read", "clipboard-write"],
    )
    wait_for_late_packs(page)
    type_move(page, "c4-c8")
    export, dialog = page.locator("#unsaved").get_by_role("button", name="Export"), page.locator("#file-dialog")
    export.press("Enter")
    name, text = take_shared(page)
    assert (name, lines_in(json.loads(text)["games"].values())) == ("diary-games.txt", ["c4-c8"])
    share_as(page, "Save as a file")
    assert "c4-c8" in take_shared(page)[1]
    share_as(page, "Save a picture")
    assert take_shared(page)[1][1:4] == "PNG"

    page.keyboard.press("Escape")
    page.evaluate("window.refusal = 'AbortError'")
    export.press("Enter")
    expect(dialog).to_be_hidden()
    page.evaluate("window.refusal = 'NotAllowedError'")
    share_as(page, "Save a picture")
    page.wait_for_function("() => document.querySelector('#file-dialog[open] img')?.naturalWidth > 0")
    dialog.get_by_role("button", name="Close").press("Enter")

    go(page, "#/games")
    page.locator("#export-all").press("Enter")
    dialog.get_by_role("button", name="Copy the text").press("Enter")
    expect(dialog).to_contain_text("Copied", use_inner_text=True)
    copied = page.evaluate("navigator.clipboard.readText()")
    assert lines_in(json.loads(copied)["games"].values()) == ["c4-c8"]
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    dialog.get_by_role("button", name="Copy the text").press("Enter")
    expect(dialog.get_by_role("textbox")).to_have_value(copied)
    page.evaluate("delete window.refusal")
    dialog.get_by_role("button", name="Try again").press("Enter")
    assert take_shared(page) == ["diary-games.txt", copied]
    expect(dialog).to_be_hidden()


def test_a_reply_is_pasted_in_one_tap(visit):
    route = "#/enclosures/new?players=human,remote"
    page = visit(route, script=IPHONE_APP, phone=True, permissions=["clipboard-read", "clipboard-write"])
    wait_for_late_packs(page)
    type_move(page, "c4-c8")
    page.locator("#send").press("Enter")
    reply = load(page.input_value("#shared-text")).play("a6-e6").link()
    page.get_by_role("button", name="I have sent it").press("Enter")
    expect(page.locator("#guide")).to_contain_text("Copy the link that comes back")
    paste = page.get_by_role("button", name="Paste the reply")
    page.evaluate("navigator.clipboard.writeText('A shopping list')")
    paste.press("Enter")
    expect(page.locator("#import-error")).to_contain_text("No link was pasted")
    page.keyboard.press("Escape")
    page.evaluate("text => navigator.clipboard.writeText(text)", f"Your move.\nhttps://example.org/#/link/{reply}")
    paste.tap()
    expect(page.locator("#moves li")).to_have_count(2)


def test_the_rescue_goes_to_the_share_sheet(visit):
    storage = {"diarygames:game:a1": "{}", "diarygames:failed-starts": "1"}
    page = visit(script=IPHONE_APP + "delete window.WebAssembly", storage=storage, wait=False)
    page.get_by_role("button", name="Export my games").click()
    assert json.loads(take_shared(page)[1])["games"] == {"a1": "{}"}
