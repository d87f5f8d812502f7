import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.acting import listed, start
from tests.browser.saves import choose_file, downloaded, entries, fill_library, put, storage, stored_lines
from tests.tables import table
from tools.site.driving import go, type_move

EXPORT = Path(__file__).parents[1] / "storage" / "formats" / "export_v1.txt"
COLOURS = "canvas => new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 64, 64).data.buffer)).size"


def import_file(page, content):
    page.get_by_role("button", name="Open or import").click()
    choose_file(page, content)


def test_games_are_listed_with_thumbnails_results_and_the_tally(page):
    fill_library(page, {"player1": "Ann", "player2": "Bob"})
    go(page, "#/games")
    expect(page.locator("#unfinished .standing")).to_have_text(
        ["Your move · 1 move", "Not yet sent to Bob · 1 move", "Your move · 24 moves"]
    )
    expect(page.locator("#finished .standing")).to_have_text(
        ["You win, 5 to 0", "You win, 5 to 0", "Stopped. A draw, 0 all", "Beginner wins"]
    )
    assert all(canvas.evaluate(COLOURS) > 5 for canvas in page.locator("#games canvas").all())
    tally = [row.locator("th, td").all_text_contents() for row in page.locator("#tally tbody tr").all()]
    assert tally == [["Beginner", *"00100"], ["Club", *"00001"], ["Club", *"10010"]]


def test_starting_a_game_destroys_no_other(page):
    for move in ("c4-c8", "d4-d8"):
        start(page, moves=move)
    go(page, "#/games")
    page.locator("#unfinished-list a").last.click()
    assert listed(page) == "c4-c8" and stored_lines(page) == ["c4-c8", "d4-d8"]


def test_deleting_is_undone_by_keyboard_and_touches_no_other_key(page):
    put(page, entries(table("c4-c8"), table("d4-d8")) | {"game:other-site": "theirs"})
    before = storage(page)
    go(page, "#/games")
    page.get_by_role("button", name="Delete").first.press("Enter")
    assert stored_lines(page) == ["d4-d8"] and storage(page)["game:other-site"] == "theirs"
    expect(page.get_by_role("button", name="Undo deleting")).to_be_focused()
    page.keyboard.press("Enter")
    assert storage(page) == before
    page.keyboard.press("Enter")
    assert listed(page) == "c4-c8"


def test_a_thousand_games_are_shown_a_page_at_a_time(page):
    (text,) = entries(table("c4-c8")).values()
    put(page, {f"diarygames:game:g{number}": text for number in range(1000)})
    go(page, "#/games")
    rows = page.locator("#unfinished-list a")
    expect(page.locator("#unfinished-count")).to_have_text("1,000")
    expect(rows).to_have_count(12)
    page.get_by_role("button", name="More unfinished games").click()
    expect(rows).to_have_count(36)
    expect(rows.nth(12)).to_be_focused()


def test_a_damaged_or_newer_game_is_left_alone_and_can_be_exported_and_the_rest_open(page):
    good = table("c4-c8")
    (text,) = entries(good).values()
    illegal = text.replace("c4-c8", "c4-c12").replace('"updated":1', '"updated":2')
    put(page, entries(good, cut=text[:50], newer='{"version": 2}', illegal=illegal))
    before = storage(page)
    go(page, "#/games/newer")
    expect(page.locator("#problem")).to_contain_text("newer version")
    go(page, "#/enclosures")
    assert listed(page) == "c4-c8"
    go(page, "#/")
    expect(page.locator("#continue-list li")).to_have_count(1)
    go(page, "#/games")
    expect(page.locator("#games .plain-row")).to_have_count(3)
    _, file = downloaded(page, page.locator('[data-id="cut"]').get_by_role("button", name="Export").click)
    assert json.loads(file)["games"] == {"cut": text[:50]}
    assert storage(page) == before


def test_a_game_under_one_key_with_another_id_tag_stays_under_its_key(page):
    original = table("c4-c8")
    put(page, entries(original, copy=entries(original).popitem()[1]))
    go(page, "#/games/copy")
    type_move(page, "a6-e6")
    assert page.url.endswith("#/games/copy") and stored_lines(page) == ["c4-c8", "c4-c8 a6-e6"]
    go(page, f"#/games/{original.id}")
    assert listed(page) == "c4-c8"


def test_all_games_move_to_another_device_and_a_second_import_adds_nothing(page, phone):
    fill_library(page, {"player1": "Zoë 🎲"})
    go(page, "#/games")
    name, file = downloaded(page, page.get_by_role("button", name="Export all").click)
    assert name == "diary-games.txt"
    go(phone, "#/games")
    for news in ("Imported 9 games.", "Imported 0 games. You already had 9 games."):
        import_file(phone, file)
        expect(phone.locator("#games-news")).to_have_text(news)
        assert storage(phone) == storage(page)


def test_an_export_cut_short_changes_nothing_and_the_whole_one_then_opens(page):
    go(page, "#/games")
    import_file(page, EXPORT.read_bytes()[:-20])
    expect(page.locator("#opening-error")).to_contain_text("cut short")
    assert storage(page) == {}
    choose_file(page, EXPORT.read_bytes())
    page.get_by_role("link", name="Zoë against Bob").click()
    assert listed(page) == "c4-c8 a6-e6"
