"""People at one laptop."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.acting import DEAL, MIDDLE_GAME, choose, click, ink, listed, pixel, scores, set_settings, start
from tests.playing import played
from tools.site.driving import board_point, go, reload, wait_until_offline_ready

WHOLE_GAMES = [
    ("enclosures", (("size", "8"),)),
    *(("counterpoint", (("mode", mode), ("target", "6"))) for mode in ("duel", "teams", "three", "four")),
]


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


@pytest.mark.parametrize("setting", WHOLE_GAMES, ids=lambda setting: setting[1][0][1])
def test_a_whole_game_by_clicks(page, setting):
    play_by_clicks(page, played(setting, seed=1))


def test_both_games_by_clicks_with_the_network_off_and_a_reload_goes_on(visit, server):
    page = visit(server=server, service_worker=True, reduced_motion=True)
    wait_until_offline_ready(page)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    page.context.set_offline(True)
    start(page, moves="c4-c8 a6-e6")
    reload(page)
    assert listed(page) == "c4-c8 a6-e6"
    for setting in WHOLE_GAMES[:2]:
        play_by_clicks(page, played(setting, seed=1))


def test_a_click_on_the_other_end_selects_it_and_joining_takes_the_button(page):
    start(page, moves="c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8")
    click(page, "e4", "e8")
    assert len(listed(page).split()) == 6
    page.get_by_role("button", name="Join my ends").click()
    assert listed(page).endswith("e8-e4")
    expect(page.locator("#status")).to_contain_text("Green is stopped")


def test_hovering_previews_the_score_and_counts_the_sides_of_an_enclosure(page):
    start(page, moves=MIDDLE_GAME)
    page.mouse.move(*board_point(page, "j7"))
    expect(page.locator("#guide")).to_have_text("Green 3 sides, Red 5.")
    click(page, "k11")
    page.mouse.move(*board_point(page, "k8"))
    expect(page.locator("#guide")).to_have_text("k11-k8 makes it 9 to 7.")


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


@pytest.mark.parametrize(
    ("item", "button", "tag", "winners"),
    [("Resign", "Resign", 'Resigned \\"2\\"', "0"), ("Stop and score", "Stop the game", 'Stopped \\"yes\\"', "0 1")],
)
def test_a_game_can_be_ended_early_and_the_record_says_so(page, item, button, tag, winners):
    start(page, moves="c4-c8")
    choose(page, item)
    page.get_by_role("dialog").get_by_role("button", name=button).click()
    expect(page.locator("#status")).to_have_attribute("data-winners", winners)
    assert tag in page.evaluate("() => localStorage['diarygames:game:' + location.hash.split('/')[2]]")


def test_a_rematch_moves_the_players_on_and_can_keep_the_deal(page):
    start(page, "counterpoint", "e2-e4", deal=DEAL, target=5, player1="Ann", player2="<b>Bob</b>")
    expect(page.locator("#status")).to_contain_text("Ann wins, 5 to 0")
    page.click("#same-deal")
    expect(page.locator("#seats strong")).to_have_text(["<b>Bob</b>", "Ann"])
    click(page, "e2", "e4")
    expect(page.locator("#status")).to_contain_text("<b>Bob</b> wins, 5 to 0")


def test_with_three_the_points_go_to_the_player_before_and_the_values_fall(page):
    start(page, "counterpoint", "e2-e4", "human,human,human", deal=DEAL, mode="three")
    assert scores(page) == ["0", "0", "5"]
    expect(page.locator(".values tbody td")).to_have_text(["4"] + ["5"] * 14)
    expect(page.get_by_text("Lowest wins")).to_be_visible()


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
