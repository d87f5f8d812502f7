"""Each lesson is played through on the rules engine, and what it says is checked against what happens."""

import re

import pytest

from diarygames.core import Move, Point
from diarygames.games.catalog import GAMES
from diarygames.learn.lessons import course, lesson_address, lesson_on_theme, lessons
from diarygames.learn.proof import lead_of
from tools.puzzles.adapters import ADAPTERS
from tools.puzzles.prove import prover
from tools.puzzles.recipes import Turn

EVERY = [lesson for kind in GAMES for lesson in lessons(kind.key)]
WORDS_A_MINUTE = 200
SECONDS_A_MOVE = 10
LONGEST_TEXT = 80
"""Two lines on a phone, and three in a language that is a third longer."""
RELEASED = {
    "enclosures": "first-line cross open-ends sides closing cutting-off long-line split-side tie ending",
    "counterpoint": "switch barred line cross square fifth-chip landing values teams three",
}


def each(chosen):
    return pytest.mark.parametrize("lesson", chosen, ids=lambda lesson: f"{lesson.kind.key}-{lesson.id}")


def named(game, name):
    return next(lesson for lesson in lessons(game) if lesson.id == name)


def gain(before, after):
    return tuple(now - was for was, now in zip(before.scores, after.scores, strict=True))


def steps(move):
    return abs(move.start.col - move.end.col) + abs(move.start.row - move.end.row)


def worked_out(lesson):
    """The learner's turns, as the lesson plays them."""
    game, turns = lesson.start(), []
    for step in lesson.steps:
        move = step.example(game)
        turns.append(Turn(game.state, move, game.state.after(move)))
        game = game.play_all([move, *step.reply.split()])
    return turns


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)
def test_a_game_is_taught_in_under_three_minutes_beginning_with_a_move_that_scores(kind):
    steps = [step for lesson in course(kind.key) for step in lesson.steps]
    texts = [step.task for step in steps] + [lesson.done for lesson in course(kind.key)]
    assert len(" ".join(texts).split()) / WORDS_A_MINUTE * 60 + len(steps) * SECONDS_A_MOVE < 180
    (first,) = worked_out(course(kind.key)[0])
    assert first.after.scores[0] > 0


@pytest.mark.parametrize("key", RELEASED)
def test_every_released_lesson_keeps_its_id_and_no_two_share_one(key):
    ids = [lesson.id for lesson in lessons(key)]
    assert len(set(ids)) == len(ids) and set(RELEASED[key].split()) <= set(ids)


@each(EVERY)
def test_a_lesson_says_short_things_without_coordinates(lesson):
    texts = [lesson.done, *(text for step in lesson.steps for text in (step.task, *step.wrong.values()))]
    assert [text for text in texts if len(text) > LONGEST_TEXT or re.search(r"\b[a-l][0-9]", text)] == []


@each(EVERY)
def test_each_step_can_be_done_and_each_of_its_reasons_can_come_up(lesson):
    game = lesson.start()
    for step in lesson.steps:
        tries = step.choices or game.state.legal_moves()
        assert {str(attempt) for attempt in tries if step.accepts(attempt)} == set(
            step.answers.split() or map(str, tries)
        )
        faults = {step.fault(attempt) for attempt in tries if not step.accepts(attempt)}
        assert faults == set(step.wrong.values()) if step.choices else faults >= set(step.wrong.values())
        assert bool(step.reply) == (step is not lesson.steps[-1])
        if step.reply:
            (answer,) = step.answers.split()
            game = game.play_all([answer, step.reply])


@pytest.mark.parametrize(
    ("kind", "theme"),
    [(kind, theme) for kind in GAMES for theme in kind.tactics().THEMES],
    ids=lambda each: getattr(each, "key", each),
)
def test_each_theme_has_a_worked_example_that_shows_it_and_holds_against_any_reply(kind, theme):
    turns = worked_out(lesson_on_theme(kind.key, theme))
    first, last, solver = turns[0], turns[-1], turns[0].before.mover
    assert theme in ADAPTERS[kind.key].themes(turns, None if last.after.is_over else len(turns))
    assert prover(solver, lead_of(last.after, solver))(first.after, len(turns) - 1)
    assert last.after.winners in ((), (solver,))


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)
def test_each_cause_has_a_lesson_whose_move_avoids_that_mistake(kind):
    for cause in kind.advice().CAUSES:
        lesson = named(kind.key, lesson_address(kind.key, cause).rpartition("/")[2])
        state, shown, _ = worked_out(lesson)[0]
        avoided = (each.name for move in state.legal_moves() for each in kind.advice().causes(state, move, shown))
        assert cause in avoided and lesson.theme in kind.tactics().THEMES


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
    ("counterpoint", "barred"): lambda was, move, now: now.scores != (0, 0),
    ("counterpoint", "values"): lambda was, move, now: gain(was, now) == (5, 0),
    ("counterpoint", "teams"): lambda was, move, now: now.value("R", "cross") == 4 and now.scores == (5, 0, 5, 0),
    ("counterpoint", "three"): lambda was, move, now: now.value("G", "line") == 4 and now.scores == (5, 0, 0),
}


@each([lesson for lesson in EVERY if lesson.steps[0].answers and not (lesson.steps[0].choices or lesson.theme)])
def test_exactly_the_moves_that_do_the_task_are_accepted(lesson):
    state, does = lesson.start().state, TASKS[lesson.kind.key, lesson.id]
    doing = {str(move) for move in state.legal_moves() if does(state, move, state.after(move))}
    assert doing == set(lesson.steps[0].answers.split())


@pytest.mark.parametrize(("name", "sides", "answer"), [("split-side", (2.5, 1.5), "2½"), ("tie", (3, 3), "Nobody")])
def test_the_questions_have_the_engines_answers(name, sides, answer):
    lesson = named("enclosures", name)
    (enclosure,) = lesson.start().state.enclosures()
    assert (enclosure.sides, lesson.steps[0].answers) == (sides, answer)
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
    assert words in lesson.steps[0].fault(Move.parse(move))
