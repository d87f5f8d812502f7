"""Lessons on the page, and the offer of them."""

import re

import pytest
from playwright.sync_api import expect

from diarygames.core import Move
from diarygames.games.catalog import GAMES
from diarygames.learn.lessons import course, lessons
from tests.browser.support.acting import scrolls, tap
from tests.browser.support.learning import key_in, words_fit
from tools.browser.driving import go, type_move

KEYS = [kind.key for kind in GAMES]


@pytest.mark.parametrize("game", KEYS)
def test_a_newcomer_is_offered_the_lessons_and_taps_through_them_to_a_game(phone, game):
    expect(phone.locator(f"#learn-{game}")).to_be_visible()
    go(phone, f"#/{game}")
    phone.tap("#invitation-link")
    places = set()
    for lesson in course(game):
        (step,) = lesson.steps
        expect(phone.locator("#table-title")).to_have_text(lesson.title)
        assert words_fit(phone), lesson.id
        if step.choices:
            phone.locator("#choices").get_by_role("button", name=step.answers, exact=True).tap()
        else:
            tap(phone, *map(str, step.example(lesson.start())))
            if phone.is_visible("#confirm"):
                assert words_fit(phone), lesson.id
                phone.tap("#confirm")
        expect(phone.locator("#status-text")).to_contain_text(lesson.done)
        assert phone.locator("#status").bounding_box()["width"] > 100, lesson.id
        assert (words_fit(phone), scrolls(phone)) == (True, (False, False)), lesson.id
        places.add(str(phone.locator("#board").bounding_box()))
        phone.tap("#lesson-next")
    assert len(places) == 1
    expect(phone.locator("#undo")).to_be_visible()
    expect(phone.locator("#invitation")).to_be_hidden()


def test_the_lessons_can_be_done_by_keys_and_ears_alone(page):
    game = "enclosures"
    go(page, f"#/{game}/learn")
    page.keyboard.press("b")
    for number, lesson in enumerate(course(game), 1):
        (step,) = lesson.steps
        expect(page.locator("#status")).to_contain_text(f"Lesson {number} of")
        if step.choices:
            for _ in range(step.choices.index(step.answers)):
                page.keyboard.press("Tab")
            page.keyboard.press("Enter")
        else:
            page.keyboard.press("h")
            expect(page.locator("#voice")).to_contain_text("and then")
            key_in(page, Move.parse("".join(re.findall(r"[a-h][1-8]", page.text_content("#voice")))))
        expect(page.locator("#status")).to_contain_text(lesson.done)
        page.keyboard.press("Enter")
    expect(page.locator("#undo")).to_be_visible()


def test_the_offer_goes_with_the_first_move_and_stays_away_once_declined(phone):
    go(phone, "#/enclosures")
    board, offer = (phone.locator(part).bounding_box() for part in ("#board", "#invitation"))
    assert offer["y"] >= board["y"] + board["height"]
    type_move(phone, "c4-c8")
    expect(phone.locator("#invitation")).to_be_hidden()
    go(phone, "#/counterpoint")
    phone.get_by_role("button", name="No thanks").tap()
    go(phone, "#/")
    go(phone, "#/counterpoint")
    expect(phone.locator("#invitation")).to_be_hidden()


def test_every_wrong_try_and_every_lesson_fit_a_phone(phone):
    go(phone, "#/enclosures/learn/cutting-off")
    for move, reason in (
        ("f7-e6", "A line is straight"),
        ("f7-f5", "closes your end too"),
        ("f7-g7", "the marked move"),
    ):
        type_move(phone, move)
        expect(phone.locator("#status")).to_contain_text(reason)
        assert words_fit(phone)
    for game in KEYS:
        for lesson in lessons(game):
            go(phone, f"#/{game}/learn/{lesson.id}")
            assert words_fit(phone), lesson.id
