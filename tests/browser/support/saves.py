"""Putting games into a browser's storage, and getting them out of the page as a player would."""

import json
from pathlib import Path

from playwright.sync_api import expect

from diarygames import load
from tests.tables import Disk, Saves, library_of_every_kind, lines

# A transaction that may write waits for all that the app has begun.
ARCHIVE = """use => new Promise((resolve) => {
    const opening = indexedDB.open("diarygames");
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("texts", "readwrite");
        const requests = use(transaction.objectStore("texts"));
        transaction.oncomplete = () => (opening.result.close(), resolve(requests.map((each) => each.result)));
    };
})"""
READ_AGAIN = f"""dispatchEvent(new StorageEvent("storage")); await ({ARCHIVE})(() => []);"""


def put(page, texts):
    """Store texts by their names, as an earlier release did."""
    write = "for (const [name, text] of Object.entries(texts)) localStorage.setItem(`diarygames:${name}`, text);"
    page.evaluate(f"async texts => {{ {write} {READ_AGAIN} }}", texts)


def clear(page):
    page.evaluate(f"async () => {{ await ({ARCHIVE})(store => [store.clear()]); localStorage.clear(); {READ_AGAIN} }}")


def storage(page):
    """Every stored text, by its key."""
    journal = page.evaluate("() => ({...localStorage})")
    keys, texts = page.evaluate(f"() => ({ARCHIVE})(store => [store.getAllKeys(), store.getAll()])")
    ours = {key.removeprefix("diarygames:"): text for key, text in journal.items() if key.startswith("diarygames:")}
    return {key: text for key, text in ours.items() if key != "has-archive"} | dict(zip(keys, texts, strict=True))


def lines_in(texts):
    return sorted(" ".join(map(str, load(json.loads(text)["record"]).moves)) for text in texts)


def stored_lines(page):
    """The moves of each game, with its copies merged."""
    disk = Disk()
    disk.items = {key if "@" in key else f"{key}@old": text for key, text in storage(page).items()}
    return lines(Saves(disk=disk).library)


def fill_library(page, names):
    put(page, library_of_every_kind(**names))


def clipboard(page):
    return page.evaluate("() => navigator.clipboard.readText()")


def allow_clipboard(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])


def send(page):
    """Press Send and then Copy, and return the link from the clipboard."""
    allow_clipboard(page)
    page.click("#send")
    page.keyboard.press("Enter")
    expect(page.locator("#shared-result")).to_have_text("Copied.")
    close_dialog(page)
    return clipboard(page)


def close_dialog(page):
    page.keyboard.press("Escape")


def paste(page, text):
    allow_clipboard(page)
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def downloaded(page, press):
    """The name and the bytes of the file that an action downloads."""
    with page.expect_download() as download:
        press()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def choose_file(page, content, name="game.txt"):
    """Give a file to the open dialog."""
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").press("Enter")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def drop(page, *paths, text=None):
    """Drag files or text in from outside the browser."""
    items = [{"mimeType": "text/plain", "data": text}] if text else []
    data = {"items": items, "files": [str(path) for path in paths], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 20, "y": 300, "data": data})
