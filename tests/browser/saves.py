"""Putting games into a browser's storage, and getting them out of the page as a player would."""

import json
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from diarygames import load
from diarygames.storage import saved
from diarygames.storage.library import GAME_KEY
from tests.browser.acting import DEAL, MIDDLE_GAME
from tests.tables import table


def entries(*tables, **texts):
    """Storage with these tables, the first one the latest, and with texts by their ids."""
    texts |= {each.id: saved.encode(each, 1.7e9 - age) for age, each in enumerate(tables)}
    return {GAME_KEY + game_id: text for game_id, text in texts.items()}


def put(page, items):
    page.evaluate("items => Object.entries(items).forEach(item => localStorage.setItem(...item))", items)


def storage(page):
    return page.evaluate("() => ({...localStorage})")


def lines_in(texts):
    return sorted(" ".join(map(str, load(json.loads(text)["record"]).moves)) for text in texts)


def stored_lines(page):
    return lines_in(text for key, text in storage(page).items() if key.startswith(GAME_KEY))


def fill_library(page, names):
    """One game of every kind that a list can show."""
    won = table("e2-e4", "human club", "counterpoint", deal=DEAL, target="5")
    tables = [table("c4-c8", "remote human", **names), table(MIDDLE_GAME, "human master"), won]
    tables += [replace(won, key="helped", helped=True), table("c4-c8", "human club").stop()]
    tables += [table("c4-c8", "beginner human").resign(1), table("c4-c8", "human remote", **names)]
    put(page, entries(*tables, damaged="{", newer='{"version": 2}'))


def clipboard(page):
    return page.evaluate("() => navigator.clipboard.readText()")


def allow_clipboard(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])


def share(page, button="#share", close=True):
    """Press Share, and return the link from the clipboard."""
    allow_clipboard(page)
    page.click(button)
    expect(page.locator("#shared")).to_be_visible()
    expect(page.locator("#shared-title")).to_have_text("Link copied")
    link = clipboard(page)
    if close:
        close_dialog(page)
    return link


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
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
