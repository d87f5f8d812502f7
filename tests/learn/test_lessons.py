"""Each lesson is played through on the rules engine, and what it says is checked against what happens."""

import pytest

from diarygames.core import Move, Point
from diarygames.games.catalog import GAMES
from diarygames.learn.lessons import lessons

EVERY = [lesson for kind in GAMES for lesson in lessons(kind.key)]
WORDS_A_MINUTE = 200
SECONDS_A_MOVE = 5


def each(chosen):
    return pytest.mark.parametrize("lesson", chosen, ids=lambda lesson: f"{lesson.kind.key}-{lesson.id}")


def named(game, name):
    return next(lesson for lesson in lessons(game) if lesson.id == name)


def gain(before, after):
    return tuple(now - was for was, now in zip(before.scores, after.scores, strict=True))


def steps(move):
    return abs(move.start.col - move.end.col) + abs(move.start.row - move.end.row)


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)
def test_a_game_is_taught_in_under_three_minutes(kind):
    course = lessons(kind.key)
    words = sum(len(f"{lesson.idea} {lesson.task} {lesson.done}".split()) for lesson in course)
    assert words / WORDS_A_MINUTE * 60 + len(course) * SECONDS_A_MOVE < 180
    assert len({lesson.id for lesson in course}) == len(course)


@each(EVERY)
def test_a_lesson_can_be_done_and_every_wrong_try_gets_a_reason(lesson):
    game = lesson.start()
    tries = lesson.choices or game.state.legal_moves()
    right = {str(attempt) for attempt in tries if not lesson.fault(attempt)}
    assert right == set(lesson.answers.split() or map(str, tries))
    assert {lesson.fault(attempt) for attempt in tries} >= set(lesson.wrong.values())
    if not lesson.choices:
        assert str(game.play(lesson.example(game)).moves[-1]) in right


@each([lesson for lesson in EVERY if lesson.goes_on])
def test_a_lesson_that_goes_on_can_follow_any_answer_to_the_one_before(lesson):
    course = lessons(lesson.kind.key)
    before = course[course.index(lesson) - 1].start().state
    assert not lesson.answers
    assert all(before.after(move).legal_moves() for move in before.legal_moves())


# What each task asks for, said again in terms of the engine.
TASKS = {
    ("enclosures", "open-ends"): lambda was, move, now: Point.parse("g7") in now.ends[0],
    ("enclosures", "closing"): lambda was, move, now: was.drawings[1].count_at(move.end) and len(now.ends[0]) == 1,
    ("enclosures", "cutting-off"): lambda was, move, now: (
        Point.parse("f5") not in now.ends[1] and len(now.ends[0]) == 2
    ),
    ("enclosures", "long-line"): lambda was, move, now: steps(move) == 6 and move.end in now.ends[0],
    ("enclosures", "sides"): lambda was, move, now: [each.sides for each in now.enclosures()] == [(3, 1)],
    ("enclosures", "ending"): lambda was, move, now: now.winners == (0,),
    ("counterpoint", "line"): lambda was, move, now: now.value("R", "line") == 4 and now.scores == (5, 0),
    ("counterpoint", "cross"): lambda was, move, now: now.value("B", "cross") == 4 and now.scores == (5, 0),
    ("counterpoint", "square"): lambda was, move, now: now.value("G", "square") == 4 and now.scores == (5, 0),
    ("counterpoint", "fifth-chip"): lambda was, move, now: now.value("Y", "square") == 4,
    ("counterpoint", "landing"): lambda was, move, now: now.scores != (0, 0),
    ("counterpoint", "values"): lambda was, move, now: gain(was, now) == (5, 0),
    ("counterpoint", "teams"): lambda was, move, now: now.value("R", "cross") == 4 and now.scores == (5, 0, 5, 0),
    ("counterpoint", "three"): lambda was, move, now: now.value("G", "line") == 4 and now.scores == (5, 0, 0),
}


@each([lesson for lesson in EVERY if lesson.answers and not lesson.choices])
def test_exactly_the_moves_that_do_the_task_are_accepted(lesson):
    state, does = lesson.start().state, TASKS[lesson.kind.key, lesson.id]
    doing = {str(move) for move in state.legal_moves() if does(state, move, state.after(move))}
    assert doing == set(lesson.answers.split())


@pytest.mark.parametrize(("name", "sides", "answer"), [("split-side", (2.5, 1.5), "2½"), ("tie", (3, 3), "Nobody")])
def test_the_questions_have_the_engines_answers(name, sides, answer):
    lesson = named("enclosures", name)
    (enclosure,) = lesson.start().state.enclosures()
    assert (enclosure.sides, lesson.answers) == (sides, answer)
    assert Point.parse(lesson.square) in enclosure.squares


@pytest.mark.parametrize(
    ("game", "name", "move", "points", "words"),
    [
        ("enclosures", "cutting-off", "f7-f5", 1, "closes your end too"),
        ("enclosures", "ending", "f2-f4", 0, "1 to 1"),
        ("counterpoint", "fifth-chip", "c3-e1", 0, "would touch"),
        ("counterpoint", "landing", "d3-e1", 0, "must land in the shape"),
        ("counterpoint", "values", "a1-c5", 4, "pays only 4"),
    ],
)
def test_a_likely_slip_gets_a_reason_of_its_own(game, name, move, points, words):
    lesson = named(game, name)
    state = lesson.start().state
    assert gain(state, state.play(move)) == (points, 0)
    assert words in lesson.fault(Move.parse(move))
