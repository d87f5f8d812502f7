import pytest

from tools.bench.page.timeline import Work, works_in


def trace(*tasks, thread=1):
    """Tasks in turn, each given as its milliseconds and what happens within it."""
    events = []
    for number, (milliseconds, *names) in enumerate(tasks):
        place = {"pid": 1, "tid": thread, "ts": number * 1_000_000}
        events += [{**place, **inner(name)} for name in names]
        events.append({**place, "name": "RunTask", "dur": 999_000, "tdur": milliseconds * 1000})
    return events


def inner(name):
    if name in ("start", "stop"):
        return {"name": "TimeStamp", "args": {"data": {"message": name}}}
    if name.startswith("pointer"):
        return {"name": "EventDispatch", "dur": 5, "args": {"data": {"type": name}}}
    return {"name": name, "dur": 5}


def test_an_event_costs_every_task_from_its_handler_to_the_end_of_the_next_frame():
    before = [(90, "start"), (80, "Commit")]
    event = [(10, "pointerup"), (2, "MinorGC"), (20, "Commit")]
    animation = [(1,), (6, "Commit"), (5, "Commit"), (70,), (60, "stop")]
    other_thread = trace(*[(500, "Commit")] * 9, thread=2)
    assert works_in(other_thread + trace(*before, *event, *animation)) == [Work(32, [7, 5])]


def test_an_event_may_cause_no_frame_or_be_handled_within_one():
    first = [(9, "start"), (3, "pointerdown"), (1,), (9, "stop")]
    second = [(9, "start"), (6, "pointermove", "Commit"), (9, "stop")]
    assert works_in(trace(*first, (50, "pointerup", "Commit"), *second)) == [Work(4, []), Work(6, [])]


def test_an_action_that_the_page_never_got_is_not_counted_as_free():
    with pytest.raises(ValueError, match="no pointer event"):
        works_in(trace((1, "start"), (5, "Commit"), (1, "stop")))
