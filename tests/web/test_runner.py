"""The runner that the worker and the page share."""

import pytest

from diarygames import IllegalMove, new_game
from diarygames.control.base.jobs import judge_quietly
from diarygames.web.platform.runner import Runner, decode, encode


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


def echo(value):
    yield
    return value


def return_a_generator():
    yield
    return forever()


@pytest.fixture
def posted():
    return []


@pytest.fixture
def runner(posted):
    return Runner(lambda message: posted.append(decode(message)))


def test_a_job_reports_its_progress_and_then_its_result(runner, posted):
    runner.receive(encode(7, count, [2]))
    assert not runner.work(60)
    assert posted == [(7, "progress", 0), (7, "progress", 1), (7, "result", "done")]


def test_a_game_goes_to_a_job_and_comes_back(runner, posted):
    game = new_game("enclosures", player1="Zoë 🎲").play("c4-c8").resign(1)
    runner.receive(encode(1, echo, [game]))
    runner.work(60)
    assert (posted, posted[0][2].states) == ([(1, "result", game)], game.states)


def test_an_endless_job_holds_up_no_other_and_ends_when_cancelled(runner, posted):
    runner.receive(encode(1, forever, []))
    runner.receive(encode(2, count, [0]))
    while not posted:
        assert runner.work(0.001)
    runner.receive(encode(1))
    assert not runner.work(60)
    assert posted == [(2, "result", "done")]


@pytest.mark.parametrize(
    ("job", "kind", "text"),
    [(refuse, IllegalMove, "Not there."), (return_a_generator, TypeError, "pickle"), (count, TypeError, "limit")],
)
def test_an_error_comes_back_as_its_own_class(runner, posted, job, kind, text):
    runner.receive(encode(1, job, []))
    assert not runner.work(60)
    ((_, outcome, error),) = posted
    assert (outcome, type(error)) == ("error", kind)
    assert text in str(error)
    assert "Traceback" in error.__notes__[0]


def test_an_idle_job_waits_while_there_is_any_other(runner, posted):
    runner.receive(encode(1, judge_quietly, (new_game("enclosures"), {})))
    runner.receive(encode(2, count, (50,)))
    while runner.work(1):
        pass
    assert posted[-2:] == [(2, "result", "done"), (1, "result", False)]
