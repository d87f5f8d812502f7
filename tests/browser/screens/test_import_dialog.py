"""Records going out of the page and coming into it."""

import json
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.support.acting import listed, share_as, start
from tests.browser.support.saves import (
    choose_file,
    clipboard,
    downloaded,
    drop,
    paste,
    put,
    storage,
    stored_lines,
)
from tools.browser.driving import go

RECORD = '[Game "Enclosures"]\n[Event "Sunday"]\n[Player1 "Zoë"]\n[Id "a/b c"]\n\nc4-c8 a6-e6\n'
MARKUP = "<img src=x onerror=alert(1)>"


def shows_the_record(page):
    expect(page.locator("#board")).to_be_visible()
    expect(page.locator("#moves li")).to_have_text(["c4-c8", "a6-e6"])
    expect(page.locator("#seats")).to_contain_text("Zoë")


def test_a_pasted_record_is_copied_and_downloaded_unchanged(page):
    paste(page, RECORD)
    shows_the_record(page)
    page.evaluate("navigator.clipboard.writeText('')")
    share_as(page, "Copy as text")
    expect(page.locator("#shared-result")).to_contain_text("copied")
    assert clipboard(page) == RECORD
    assert downloaded(page, lambda: share_as(page, "Save as a file")) == ("Enclosures-Zoë.txt", RECORD.encode())


def test_the_board_is_saved_as_a_picture(page):
    pictures = []
    for moves in ("c4-c8", "c4-c8 a6-e6"):
        start(page, moves=moves)
        name, picture = downloaded(page, lambda: share_as(page, "Save a picture"))
        assert name.endswith(".png") and picture.startswith(b"\x89PNG")
        width, height = struct.unpack(">II", picture[16:24])
        assert width == 1200 < height  # The names and the score stand above the board.
        pictures.append(picture)
    assert pictures[0] != pictures[1]


def test_a_file_of_any_name_opens(page):
    page.get_by_role("button", name="Open a link or file").click()
    assert page.get_attribute("#import-file", "accept") is None
    choose_file(page, RECORD.replace("\n", "\r\n").replace("c4-c8", "1. C4–C8").encode("utf-16"), "game.pgn")
    shows_the_record(page)


@pytest.mark.parametrize("route", ["#/enclosures/rules", "#/counterpoint"])
def test_a_file_dropped_on_any_screen_opens(page, route, tmp_path):
    (tmp_path / "game.txt").write_bytes(RECORD.encode())
    go(page, route)
    drop(page, tmp_path / "game.txt")
    shows_the_record(page)


def test_dropped_text_opens_and_a_folder_or_two_files_say_why_not(page, tmp_path):
    drop(page, tmp_path)
    expect(page.locator("#import-error")).to_contain_text("folder")
    drop(page, __file__, __file__)
    expect(page.locator("#import-error")).to_contain_text("one file at a time")
    drop(page, text=RECORD)
    shows_the_record(page)


def test_the_move_box_takes_a_pasted_move_as_a_move_and_a_record_as_a_record(page):
    start(page, moves="d4-d8")
    page.focus("#move")
    paste(page, "b6-f6")
    page.keyboard.press("Enter")
    assert listed(page) == "d4-d8 b6-f6"
    paste(page, RECORD)
    shows_the_record(page)
    assert stored_lines(page) == ["c4-c8 a6-e6", "d4-d8 b6-f6"]


def test_a_bad_record_changes_nothing_and_stays_in_the_box_to_be_mended(page):
    start(page, moves="d4-d8")
    before, bad = storage(page), RECORD.replace("a6-e6", "a1-e1")
    paste(page, bad)
    expect(page.locator("#import-error")).to_contain_text("a1-e1")
    expect(page.locator("#import-text")).to_have_value(bad)
    choose_file(page, RECORD.encode() + b" " * 1_000_000)
    expect(page.locator("#import-error")).to_contain_text("1 MB")
    assert (storage(page), listed(page)) == (before, "d4-d8")
    page.fill("#import-text", RECORD)
    page.locator("#import").get_by_role("button", name="Open").press("Enter")
    shows_the_record(page)


def test_a_name_is_text_on_every_screen(page):
    paste(page, RECORD.replace("Zoë", MARKUP))
    expect(page.locator("#seats")).to_contain_text(MARKUP)
    for route, place in (("#/", "#continue"), ("#/games", "#unfinished")):
        go(page, route)
        expect(page.locator(place)).to_contain_text(MARKUP)
    page.get_by_role("button", name="Delete").click()
    expect(page.locator(".deleted")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


def test_deep_nesting_in_a_file_or_in_storage_is_refused_and_python_lives(page):
    deep = "[" * 5000
    put(page, dict.fromkeys(["game:deep", "settings", "progress"], deep))
    go(page, "#/games")
    expect(page.locator("#unreadable")).to_contain_text("damaged")
    drop(page, text='{"diarygames": 1, "games": ' + deep + "}")
    expect(page.locator("#import-error")).to_contain_text("nested")
    page.keyboard.press("Escape")
    drop(page, text=json.dumps({"diarygames": 1, "games": {"a": deep}}))
    expect(page.locator("main")).to_contain_text("Kept 1 item that cannot be opened")
    drop(page, text=RECORD)
    shows_the_record(page)
