"""Putting games into a browser's storage, and getting them out of the page as a player would."""

import json
from pathlib import Path

from playwright.sync_api import expect

from diarygames import load
from diarygames.storage.library import GAME_KEY
from tests.tables import library_of_every_kind


def put(page, items):
    page.evaluate("items => Object.entries(items).forEach(item => localStorage.setItem(...item))", items)


def storage(page):
    return page.evaluate("() => ({...localStorage})")


def lines_in(texts):
    return sorted(" ".join(map(str, load(json.loads(text)["record"]).moves)) for text in texts)


def stored_lines(page):
    return lines_in(text for key, text in storage(page).items() if key.startswith(GAME_KEY))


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
