"""Lessons on the page, and the offer of them."""

import pytest
from playwright.sync_api import expect

from diarygames.core import Move
from diarygames.games.catalog import GAMES
from diarygames.learn.lessons import lessons
from tests.browser.acting import listed, scrolls, tap
from tests.browser.learning import key_in, words_fit
from tools.site.driving import go, type_move

KEYS = [kind.key for kind in GAMES]


def shown_move(page):
    _, start, _, _, end = page.text_content("#guide").replace(",", "").replace(".", "").split()
    return start, end


@pytest.mark.parametrize("game", KEYS)
def test_a_newcomer_is_offered_the_lessons_and_taps_through_them_to_a_game(phone, game):
    expect(phone.locator(f"#learn-{game}")).to_have_class("button primary")
    go(phone, f"#/{game}")
    phone.tap("#invitation-link")
    places = set()
    for lesson in lessons(game):
        expect(phone.locator("#table-title")).to_have_text(lesson.title)
        assert words_fit(phone), lesson.id
        if lesson.choices:
            phone.locator("#choices").get_by_role("button", name=lesson.answers, exact=True).tap()
        else:
            phone.tap("#lesson-show")
            tap(phone, *shown_move(phone))
            if phone.is_visible("#confirm"):
                assert words_fit(phone), lesson.id
                phone.tap("#confirm")
        expect(phone.locator("#news")).to_contain_text(lesson.done)
        assert (words_fit(phone), scrolls(phone)) == (True, (False, False)), lesson.id
        places.add(str(phone.locator("#board").bounding_box()))
        phone.tap("#lesson-next")
    assert len(places) == 1
    expect(phone.locator("#undo")).to_be_visible()
    expect(phone.locator("#invitation")).to_be_hidden()


@pytest.mark.parametrize("game", KEYS)
def test_the_lessons_can_be_done_by_keys_and_ears_alone(page, game):
    go(page, f"#/{game}/learn")
    page.keyboard.press("b")
    for number, lesson in enumerate(lessons(game), 1):
        expect(page.locator("#status")).to_contain_text(f"{lesson.task} Lesson {number} of")
        if lesson.choices:
            for _ in range(lesson.choices.index(lesson.answers)):
                page.keyboard.press("Tab")
            page.keyboard.press("Enter")
        else:
            page.keyboard.press("h")
            expect(page.locator("#voice")).to_have_text(page.text_content("#guide"))
            key_in(page, Move.parse("-".join(shown_move(page))))
        expect(page.locator("#status")).to_contain_text(lesson.done)
        page.keyboard.press("Enter")
    expect(page.locator("#undo")).to_be_visible()


def test_a_wrong_try_gets_the_reason_and_another_go(phone):
    go(phone, "#/enclosures/learn/cutting-off")
    before = listed(phone)
    for move, reason in (("f7-e6", "A line is straight"), ("f7-f5", "closes your end too"), ("f7-g7", "misses f5")):
        type_move(phone, move)
        expect(phone.locator("#status")).to_contain_text(reason)
        assert (listed(phone), words_fit(phone)) == (before, True)
    type_move(phone, "f7-f3")
    expect(phone.locator("#lesson-next")).to_have_text("Next")


def test_a_question_hides_the_count_until_it_is_answered(phone):
    go(phone, "#/enclosures/learn/tie")
    phone.locator("#choices").get_by_text("Green").tap()
    expect(phone.locator("#status")).to_contain_text("six sides")
    expect(phone.locator("#seats")).to_contain_text("?")
    phone.locator("#choices").get_by_text("Nobody").tap()
    expect(phone.locator("#guide")).to_contain_text("Green 3 sides, Red 3")


def test_the_lessons_go_on_from_the_first_that_is_not_done_and_any_can_be_skipped(page):
    go(page, "#/enclosures/learn")
    type_move(page, "c3-c5")
    go(page, "#/")
    go(page, "#/enclosures/learn")
    expect(page.locator("#table-title")).to_have_text("The cross")
    page.get_by_role("button", name="Skip", exact=True).click()
    assert page.url.endswith("#/enclosures/learn/open-ends")


def test_the_offer_goes_with_the_first_move_and_stays_away_once_declined(phone):
    go(phone, "#/enclosures")
    board, offer = (phone.locator(part).bounding_box() for part in ("#board", "#invitation"))
    assert offer["y"] >= board["y"] + board["height"]
    type_move(phone, "c4-c8")
    expect(phone.locator("#invitation")).to_be_hidden()
    go(phone, "#/counterpoint")
    phone.get_by_role("button", name="No thanks").tap()
    go(phone, "#/")
    expect(phone.locator("#play-counterpoint")).to_have_class("button primary")
    go(phone, "#/counterpoint")
    expect(phone.locator("#invitation")).to_be_hidden()
