"""The computer in the page."""

from playwright.sync_api import expect

from tests.browser.acting import click, listed, set_settings, start
from tools.site.driving import go, run_python, type_move

WAITING_JOBS = "from diarygames.web.screens import late\nresult = len(late.worker()._requests)"


def let_the_master_think(page):
    set_settings(page, thinking="10")
    start(page, moves="c4-c8", players="human,master")
    expect(page.locator("#status")).to_contain_text("Master is thinking")
    assert run_python(page, f"import asyncio\nawait asyncio.sleep(0.05)\n{WAITING_JOBS}") == 1


def test_a_first_visit_plays_the_beginner_and_undo_takes_back_its_reply_too(page):
    go(page, "#/enclosures")
    click(page, "c4", "c8")
    expect(page.locator("#status")).to_contain_text("Beginner drew")
    page.click("#undo")
    assert listed(page) == ""


def test_nobody_can_move_for_the_computer(page):
    let_the_master_think(page)
    click(page, "a6", "e6")
    type_move(page, "a6-e6")
    expect(page.locator("#status")).to_contain_text("not your turn")
    assert listed(page) == "c4-c8"


def test_undo_cancels_the_search_and_its_answer_is_never_played(page):
    let_the_master_think(page)
    page.click("#undo")
    assert run_python(page, f"import asyncio\nawait asyncio.sleep(0.05)\n{WAITING_JOBS}") == 0
    set_settings(page, thinking="1")
    click(page, "h2", "k2")
    expect(page.locator("#status")).to_contain_text("Your move")
    assert listed(page).split()[::2] == ["h2-k2"]


def test_leaving_cancels_the_search_and_coming_back_starts_it_again(page):
    let_the_master_think(page)
    go(page, "#/")
    assert run_python(page, f"import asyncio\nawait asyncio.sleep(0.05)\n{WAITING_JOBS}") == 0
    set_settings(page, thinking="1")
    go(page, "#/enclosures")
    expect(page.locator("#moves li")).to_have_count(2)


def test_a_run_of_computer_moves_can_be_skipped(page):
    # At this pace the game can end in no other way.
    opponent = "from diarygames.control import opponent\n"
    usual = run_python(page, f"{opponent}result, opponent.SOLO_PAUSE_SECONDS = opponent.SOLO_PAUSE_SECONDS, 1000")
    try:
        start(page, players="beginner,beginner", size=8)
        page.get_by_role("button", name="Skip ahead").click()
        expect(page.locator("#status[data-winners]")).to_be_visible()
    finally:
        run_python(page, f"{opponent}opponent.SOLO_PAUSE_SECONDS = {usual}")


def test_computers_fill_any_seats_of_a_table_of_four(page):
    start(page, "counterpoint", players="casual,club,human,expert", mode="four", rounds=1)
    expect(page.locator("#status")).to_contain_text("Your move")
    assert len(listed(page).split()) == 2
