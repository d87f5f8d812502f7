import re

import pytest

from diarygames.control.board.scene import scoreboard
from diarygames.control.learn.lesson import LessonController
from diarygames.control.play.starting import address_of_short_game
from diarygames.games.catalog import GAMES, game_named
from diarygames.i18n import is_you
from diarygames.learn.lessons import course, lessons
from diarygames.storage.player.progress import lessons_done
from diarygames.storage.player.settings import knows
from tests.control.tabs import Tab, listed, scores, status, typed

ENCLOSURES = game_named("enclosures")
each_game = pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)


def marked(lesson):
    return " ".join(map(str, lesson.board.drawing.suggestions))


def do_task(lesson):
    """As a player would who asks to be shown."""
    lesson.show_me()
    assert typed(lesson, marked(lesson)).view.is_done


@each_game
def test_a_newcomer_goes_through_the_course_to_a_short_game_against_level_1(tab, kind):
    screen = LessonController(tab.device, kind)
    for number, lesson in enumerate(course(kind.key), 1):
        assert (screen.view.title, tab.address, marked(screen)) == (lesson.title, lesson.address, "")
        assert status(screen).startswith(lesson.steps[0].task) and status(screen).endswith(f"Lesson {number} of 8.")
        assert sum(map(is_you, screen.board.scene.names)) == 1 and not tab.settings.get(knows(kind))
        do_task(screen)
        assert lesson.done in status(screen) and screen.view.done == number
        screen.go_on()
    assert tab.address == address_of_short_game(tab.device, kind) and tab.settings.get(knows(kind))
    assert re.search(r"players=human,(auto|1|beginner)\b", tab.address) and tab.device.results.rating(kind).level == 1


def test_a_wrong_try_gets_its_reason_or_else_the_right_move_and_leaves_the_board_alone(tab):
    lesson = LessonController(tab.device, ENCLOSURES, "cutting-off")
    before = listed(lesson)
    for move, reason, shown in (
        ("f7-e6", "A line is straight", ""),
        ("f7-f5", "closes your end too", ""),
        ("f7-g7", "Try the marked move. Choose f7, and then f3.", "f7-f3"),
    ):
        lesson.board.type_move(move)
        assert reason in status(lesson) and (listed(lesson), marked(lesson)) == (before, shown)
    assert (lesson.view.next_label, typed(lesson, "f7-f4").view.next_label) == ("Skip", "Next")


def test_a_screen_reader_is_told_what_is_ringed(tab):
    assert "Ringed: d7 and g7." in status(LessonController(tab.device, ENCLOSURES, "open-ends"))


def test_a_question_hides_the_count_until_it_is_answered_and_wants_no_move(tab):
    lesson = LessonController(tab.device, ENCLOSURES, "tie")
    assert not lesson.board.type_move("b2-c2") and "No move is wanted" in status(lesson)
    lesson.choose("Green")
    assert "six sides" in status(lesson) and scores(lesson) == ["?", "?"]
    lesson.choose("Nobody")
    assert (scores(lesson), lesson.view.choices, lesson.view.is_done) == (["0", "0"], (), True)


def test_the_course_goes_on_from_the_first_lesson_that_is_not_done_and_any_can_be_skipped(tab):
    do_task(LessonController(tab.device, ENCLOSURES))
    lesson = LessonController(Tab(tab.disk).device, ENCLOSURES)
    assert (lesson.view.title, lesson.view.leads_on) == ("Count the sides", False)
    lesson.go_on()
    assert (lesson.view.title, lesson.view.done) == ("Open ends", 1)
    lesson.go_back()
    lesson.go_back()
    assert (lesson.view.leads_on, lesson.view.can_go_back) == (True, False)


def test_a_lesson_on_a_further_rule_is_not_counted_and_leads_to_the_rules(tab):
    tab.progress.add(lessons_done(ENCLOSURES), "first-line")
    lesson = LessonController(tab.device, ENCLOSURES, "first-line")
    assert (lesson.view.in_course, lesson.view.done, lesson.view.leads_on) == (False, 0, True)
    lesson.go_on()
    assert tab.address == "#/enclosures/rules" and not tab.settings.get(knows(ENCLOSURES))


@each_game
def test_a_worked_example_shows_each_move_plays_the_reply_and_leads_to_puzzles_of_its_theme(tab, clock, kind):
    for lesson in [each for each in lessons(kind.key) if each.theme]:
        screen = LessonController(tab.device, kind, lesson.id)
        for step in lesson.steps:
            assert step.task in status(screen) and marked(screen) == step.answers
            typed(screen, step.answers)
            assert not screen.view.can_show and not screen.board.scene.active
            clock.wait()
            assert listed(screen).endswith(step.reply or step.answers)
        assert lesson.done in status(screen) and screen.view.done == 0
        screen.go_on()
        assert tab.address == f"#/{kind.key}/puzzles/next?theme={lesson.theme}"


def test_back_returns_to_a_lesson_as_it_was_left_even_before_the_reply(tab):
    lesson = typed(LessonController(tab.device, ENCLOSURES, "practice-quiet-move"), "f4-e4")
    lesson.close()
    tab.go("#/enclosures/rules")
    tab.back()
    again = LessonController(tab.device, ENCLOSURES, "practice-quiet-move")
    assert listed(again).endswith("f4-e4 d5-d7") and marked(again) == "e4-e7"


@pytest.mark.parametrize(("name", "is_taught"), [("line", False), ("switch", True)])
def test_the_first_lessons_leave_out_barred_colours_and_the_values(tab, name, is_taught):
    lesson = LessonController(tab.device, game_named("counterpoint"), name)
    typed(lesson, "c3-e5")
    marks = [part for part in lesson.board.picture().flattened() if "m-.08 .08l.16-.16" in getattr(part, "path", "")]
    assert bool(marks) == (not scoreboard(lesson.board.scene).hides_panel) == is_taught
