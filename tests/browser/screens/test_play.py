"""People at one laptop."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.acting import choose, click, ink, listed, pixel, scores, set_settings, start
from tests.browser.support.saves import put
from tests.playing import played
from tests.positions import DEAL, LAST_SWITCH, MIDDLE_GAME
from tests.tables import entries, table
from tools.browser.driving import board_point, go

WHOLE_GAMES = [("enclosures", (("size", "8"),)), ("counterpoint", (("mode", "teams"), ("target", "6")))]


def play_by_clicks(page, game):
    tags = {tag.lower(): value for tag, value in game.tags.items() if tag != "Game"}
    start(page, game.kind.key, players=",".join(["human"] * len(game.names)), **tags)
    for state, move in zip(game.states, game.moves, strict=False):
        click(page, str(move.start))
        if move.end in {other.start for other in state.legal_moves()} and not game.kind.board.either_way(state):
            page.click("#confirm")
        else:
            click(page, str(move.end))
    assert listed(page) == " ".join(map(str, game.moves))
    assert scores(page) == [str(score) for score in game.state.scores]
    expect(page.locator("#status")).to_have_attribute("data-winners", " ".join(map(str, game.state.winners)))
    expect(page.locator("#status")).to_contain_text(game.result.reason)
    expect(page.locator("#move, #hint:enabled").locator("visible=true")).to_have_count(0)


@pytest.mark.parametrize("setting", WHOLE_GAMES, ids=lambda setting: setting[1][0][1])
def test_a_whole_game_by_clicks(page, setting):
    play_by_clicks(page, played(setting, seed=1))


def test_hovering_previews_the_score_and_counts_the_sides_of_an_enclosure(page):
    start(page, moves=MIDDLE_GAME)
    page.mouse.move(*board_point(page, "j7"))
    expect(page.locator("#guide")).to_have_text("Green 3 sides, Red 5.")
    click(page, "k11")
    page.mouse.move(*board_point(page, "k8"))
    expect(page.locator("#guide")).to_have_text("k11-k8: It makes the score 9 to 7.")


def test_a_refused_move_says_why_and_keeps_what_was_typed(page):
    start(page, moves="c4-c8 a6-e6")
    page.fill("#move", "c8-k8")
    page.press("#move", "Enter")
    expect(page.locator("#status")).to_contain_text("at most 5 steps")
    expect(page.locator("#move")).to_have_value("c8-k8")
    page.fill("#move", "F8 C8")
    page.press("#move", "Enter")
    assert listed(page) == "c4-c8 a6-e6 c8-f8"


def test_undo_rubs_the_line_out_and_redo_draws_it_again(page):
    start(page, moves="c4-c8 a6-e6 c8-f8")
    assert pixel(page, "d8", right=0.5) == ink(page, "green")
    page.click("#undo")
    assert (listed(page), pixel(page, "d8", right=0.5) == ink(page, "green")) == ("c4-c8 a6-e6", False)
    page.click("#redo")
    assert (listed(page), pixel(page, "d8", right=0.5)) == ("c4-c8 a6-e6 c8-f8", ink(page, "green"))


def test_a_rematch_moves_the_players_on_and_can_keep_the_deal(page):
    start(page, "counterpoint", "e2-e4", deal=DEAL, target=5, player1="Ann", player2="<b>Bob</b>")
    expect(page.locator("#status")).to_contain_text("Ann wins, 5 to 0")
    choose(page, "Rematch on the same deal")
    expect(page.locator("#seats strong")).to_have_text(["<b>Bob</b>", "Ann"])
    click(page, "e2", "e4")
    expect(page.locator("#status")).to_contain_text("<b>Bob</b> wins, 5 to 0")


def test_pencil_and_paper_hides_the_count_until_the_game_is_over(page):
    set_settings(page, pencil=True)
    start(page, moves=MIDDLE_GAME)
    assert (scores(page), pixel(page, "j7", 0.5, 0.5)) == (["?", "?"], ink(page, "card"))
    choose(page, "Stop and score")
    page.get_by_role("button", name="Stop the game").click()
    assert (scores(page), pixel(page, "j7", 0.5, 0.5)) == (["8", "7"], ink(page, "red-wash"))


def test_a_games_address_goes_on_with_its_unfinished_game(page):
    start(page, moves="c4-c8")
    address = page.url
    assert re.search(r"#/games/\w+$", address)
    go(page, "#/")
    go(page, "#/enclosures")
    assert (page.url, listed(page)) == (address, "c4-c8")


def test_an_unknown_address_says_so(page):
    go(page, "#/chess")
    expect(page.get_by_role("heading", name="No such page")).to_be_visible()


def test_the_computer_answers_and_hints_from_the_worker(page):
    start(page, "counterpoint", players="human,beginner", **LAST_SWITCH)
    page.click("#hint")
    expect(page.locator("#guide")).to_contain_text("Look at this colour: Red.")
    assert pixel(page, "a3", right=0.46) == ink(page, "hint")
    page.click("#hint")
    expect(page.locator("#voice")).to_have_text("Hint: c3-e5. This move wins the game.")
    click(page, "a2", "b1")
    expect(page.locator("#status")).to_have_attribute("data-winners", "1")


def test_the_list_has_a_column_a_seat_and_lays_out_only_the_latest_moves_until_asked(page):
    long = table(
        " ".join(["a1-b1 c1-d1"] * 70), name="counterpoint", deal="RYGBP/RYGBP/YRBGP/PPGBR/RYGBY", player1="Ann"
    )
    put(page, entries(long))
    go(page, f"#/games/{long.id}")
    items, shown = page.locator("#moves li"), page.locator("#moves li:visible")
    expect(shown).to_have_count(60)
    expect(items.last).to_have_accessible_name("140. Player 2: c1-d1")
    expect(page.locator(".columns span")).to_have_text(["Ann", "Player 2"])
    assert items.count() == 140 and len({item.bounding_box()["x"] for item in shown.all()[:6]}) == 2
    page.get_by_role("button", name="Show the earlier moves").click()
    expect(shown).to_have_count(140)
    expect(items.first).to_have_accessible_name("1. Ann: a1-b1")
