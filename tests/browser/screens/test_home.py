"""What Home shows on a small phone without scrolling."""

from playwright.sync_api import expect

from tests.browser.support.saves import fill_library
from tools.browser.driving import go


def test_a_newcomer_sees_both_games_and_one_way_in(phone):
    for summary in phone.locator(".card .about .for-newcomers").all():
        expect(summary).to_be_in_viewport(ratio=1)
    expect(phone.locator("#home .primary:visible")).to_have_text(["Learn in 3 minutes"])


def test_a_returning_player_sees_all_that_there_is_to_do_today(phone):
    fill_library(phone, {"player1": "Ann", "player2": "Bob"})
    go(phone, "#/")
    cards = [
        f"#{part}-{game}"
        for part in ("play", "play-full", "together", "today")
        for game in ("enclosures", "counterpoint")
    ]
    for part in ("#continue", *cards, "#my-games"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
