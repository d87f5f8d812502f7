import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.acting import listed, set_settings
from tests.browser.support.saves import choose_file, downloaded, fill_library, put, stored_lines
from tests.tables import entries, table
from tools.browser.driving import go

COLOURS = "canvas => new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 64, 64).data.buffer)).size"


def import_file(page, content):
    page.get_by_role("button", name="Open or import").press("Enter")
    choose_file(page, content)


def test_deleting_is_undone_by_keyboard_and_touches_no_other_key(page):
    put(page, entries(table("c4-c8"), table("d4-d8")))
    go(page, "#/games")
    page.get_by_role("button", name="Delete").first.press("Enter")
    assert stored_lines(page) == ["d4-d8"]
    expect(page.get_by_role("button", name="Undo deleting")).to_be_focused()
    page.keyboard.press("Enter")
    assert stored_lines(page) == ["c4-c8", "d4-d8"]
    page.keyboard.press("Enter")
    assert listed(page) == "c4-c8"


def test_a_thousand_games_are_shown_a_page_at_a_time(page):
    (text,) = entries(table("c4-c8")).values()
    put(page, {f"game:g{number}": text for number in range(1000)})
    go(page, "#/games")
    rows = page.locator("#unfinished-list a")
    expect(page.locator("#unfinished-count")).to_have_text("1,000")
    expect(rows).to_have_count(12)
    page.get_by_role("button", name="More unfinished games").click()
    expect(rows).to_have_count(36)
    expect(rows.nth(12)).to_be_focused()


@pytest.mark.parametrize(("route", "event"), [("#/", "contextrestored"), ("#/games", "visibilitychange")])
def test_thumbnails_are_painted_and_painted_again_after_the_browser_drops_their_pixels(page, route, event):
    fill_library(page, {})
    go(page, route)
    canvases = page.locator(".screen:visible canvas").all()
    assert canvases and all(canvas.evaluate(COLOURS) > 5 for canvas in canvases)
    page.eval_on_selector_all(
        ".screen:not([hidden]) canvas",
        """(all, name) => {
            for (const canvas of all) canvas.width = canvas.width;
            (name == "contextrestored" ? all[0] : document).dispatchEvent(new Event(name));
        }""",
        event,
    )
    assert all(canvas.evaluate(COLOURS) > 5 for canvas in canvases)


def records_in(export):
    """An import stores a game in the newest format, so only its record stays the same. A damaged one stays whole."""
    games = json.loads(export)["games"]
    return {name: json.loads(text)["record"] if '"record"' in text else text for name, text in games.items()}


def test_everything_moves_to_another_device_and_a_second_import_adds_nothing(page, phone):
    fill_library(page, {"player1": "Zoë 🎲"})
    set_settings(page, theme="dark")
    go(page, "#/games")
    name, file = downloaded(page, page.locator("#export-all").click)
    assert name == "diary-games.txt"
    go(phone, "#/games")
    for status in ("Imported 7 games.", "You already had 7 games."):
        import_file(phone, file)
        expect(phone.locator("#games-status")).to_contain_text(status)
        _, again = downloaded(phone, lambda: phone.locator("#export-all").press("Enter"))
        assert records_in(again) == records_in(file)
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")


def test_back_from_a_game_finds_the_list_where_it_was(phone):
    (text,) = entries(table("c4-c8")).values()
    put(phone, {f"game:g{number}": text for number in range(20)})
    go(phone, "#/games")
    phone.get_by_role("button", name="More unfinished games").press("Enter")
    last = phone.locator("#unfinished-list a").last
    last.focus()
    scrolled = phone.evaluate("scrollY")
    last.press("Enter")
    phone.go_back()
    expect(phone.locator("#unfinished-list a")).to_have_count(20)
    assert phone.evaluate("scrollY") == scrolled > 0
