import pytest

from diarygames.control.learn.lesson import LessonController
from diarygames.control.library.home import HomeController
from diarygames.games.catalog import GAMES, game_named
from diarygames.learn.lessons import lessons
from diarygames.storage.settings import knows
from tests.control.tabs import Tab, guide, listed, scores, status, typed

ENCLOSURES = game_named("enclosures")


def do_task(lesson):
    """As a player would who asks to be shown."""
    lesson.show_me()
    for move in lesson.board.drawing.suggestions:
        typed(lesson, str(move))
    assert lesson.view.is_done


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)
def test_a_newcomer_goes_through_the_lessons_to_a_game(tab, kind):
    course = LessonController(tab.device, kind)
    for number, lesson in enumerate(lessons(kind.key), 1):
        assert course.view.title == lesson.title and tab.address.endswith(f"/learn/{lesson.id}")
        assert f"{lesson.task} Lesson {number} of 10." in status(course)
        do_task(course)
        assert lesson.done in status(course) and course.view.done == number
        course.go_on()
    assert tab.address == f"#/{kind.key}" and tab.settings.get(knows(kind))


def test_a_wrong_try_gets_the_reason_and_another_go(tab):
    lesson = LessonController(tab.device, ENCLOSURES, "cutting-off")
    before = listed(lesson)
    for move, reason in (("f7-e6", "A line is straight"), ("f7-f5", "closes your end too"), ("f7-g7", "misses f5")):
        lesson.board.type_move(move)
        assert reason in status(lesson) and listed(lesson) == before
    assert (lesson.view.next_label, typed(lesson, "f7-f3").view.next_label) == ("Skip", "Next")


def test_a_question_hides_the_count_until_it_is_answered_and_wants_no_move(tab):
    lesson = LessonController(tab.device, ENCLOSURES, "tie")
    assert not lesson.board.type_move("b2-c2") and "No move is wanted" in status(lesson)
    lesson.choose("Green")
    assert "six sides" in status(lesson) and scores(lesson) == ["?", "?"]
    lesson.choose("Nobody")
    assert (guide(lesson), lesson.view.choices) == ("Green 3 sides, Red 3: a tie.", ())


def test_the_lessons_go_on_from_the_first_that_is_not_done_and_any_can_be_skipped(tab):
    typed(LessonController(tab.device, ENCLOSURES), "c3-c5")
    lesson = LessonController(tab.device, ENCLOSURES)
    assert lesson.view.title == "The cross"
    lesson.go_on()
    assert tab.address == "#/enclosures/learn/open-ends"


def test_what_is_done_is_counted_and_not_the_place_in_the_course(tab):
    lesson = LessonController(tab.device, ENCLOSURES, "tie")
    assert lesson.view.done == 0
    do_task(lesson)
    lesson.go_back()
    assert lesson.view.done == 1 and not lesson.view.leads_on


def test_a_finished_lesson_and_a_finished_course_look_done_after_a_reload(tab):
    course, first = LessonController(tab.device, ENCLOSURES), lessons("enclosures")[0].id
    do_task(course)
    again = LessonController(Tab(tab.disk).device, ENCLOSURES, first)
    assert (guide(again), again.view.next_label, again.view.leads_on) == ("✓ You have done this one.", "Next", True)
    for _ in range(9):
        course.go_on()
        do_task(course)
    again = LessonController(Tab(tab.disk).device, ENCLOSURES)
    assert (guide(again), again.view.done) == ("✓ You have done every lesson.", 10)
    assert HomeController(tab.device).view.is_returning


def test_back_after_next_returns_to_the_lesson_as_it_was_left(tab):
    lesson = typed(LessonController(tab.device, ENCLOSURES), "c3-c5")
    lesson.go_on()
    tab.back()
    again = LessonController(tab.device, ENCLOSURES, tab.address.rpartition("/")[2])
    assert (listed(again), again.view.is_done) == ("c3-c5", True)
