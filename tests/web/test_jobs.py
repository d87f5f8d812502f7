"""The runner that the worker and the page share."""

import json
import sys
import types

import pytest

from diarygames import IllegalMove
from diarygames.web.platform.runner import Runner, revive


def count(limit):
    for number in range(limit):
        yield
        yield number
    return "done"


def forever():
    while True:
        yield


def refuse():
    yield
    raise IllegalMove("Not there.")


def return_a_set():
    yield
    return {1}


@pytest.fixture
def posted(monkeypatch):
    jobs = types.SimpleNamespace(count=count, forever=forever, refuse=refuse, return_a_set=return_a_set)
    monkeypatch.setitem(sys.modules, "jobs", jobs)
    return []


@pytest.fixture
def runner(posted):
    return Runner(lambda message: posted.append(json.loads(message)))


def test_a_job_reports_its_progress_and_then_its_result(runner, posted):
    runner.receive('[7, "jobs:count", [2]]')
    assert not runner.work(60)
    assert posted == [[7, "progress", 0], [7, "progress", 1], [7, "result", "done"]]


def test_an_endless_job_holds_up_no_other_and_ends_when_cancelled(runner, posted):
    runner.receive('[1, "jobs:forever", []]')
    runner.receive('[2, "jobs:count", [0]]')
    while not posted:
        assert runner.work(0.001)
    runner.receive("[1]")
    assert not runner.work(60)
    assert posted == [[2, "result", "done"]]


@pytest.mark.parametrize(
    ("job", "kind", "text"),
    [
        ("jobs:refuse", IllegalMove, "Not there."),
        ("jobs:return_a_set", TypeError, "not JSON serializable"),
        ("jobs:absent", AttributeError, "absent"),
        ("absent:count", ModuleNotFoundError, "absent"),
    ],
)
def test_an_error_comes_back_as_its_own_class(runner, posted, job, kind, text):
    runner.receive(json.dumps([1, job, []]))
    runner.work(60)
    ((_, outcome, description),) = posted
    error = revive(*description)
    assert (outcome, type(error)) == ("error", kind)
    assert text in str(error)
    assert "Traceback" in error.__notes__[0]


def test_an_error_that_a_message_cannot_make_keeps_its_name():
    assert str(revive("builtins", "UnicodeDecodeError", "bad byte", "")) == "UnicodeDecodeError: bad byte"
