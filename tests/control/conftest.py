import asyncio

import pytest

from diarygames.control.study import lines
from diarygames.learn import review
from tests.control.tabs import Clock, Tab


@pytest.fixture
def clock():
    """An event loop whose time passes only in `clock.wait`. An error in a task fails the test."""
    clock, errors = Clock(), []
    clock.set_exception_handler(lambda loop, context: errors.append(context))
    # Playwright leaves its loop marked as running between the browser tests of this process.
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    asyncio.set_event_loop(clock)
    yield clock
    for task in asyncio.all_tasks(clock):
        task.cancel()
    clock.wait(0)
    asyncio.set_event_loop(None)
    clock.close()
    asyncio._set_running_loop(playwrights)
    assert errors == []


@pytest.fixture(autouse=True)
def brief_thought(monkeypatch):
    """A job takes no time on the tests' clock, so a study would think each position through to the end."""
    monkeypatch.setattr(lines, "POSITIONS", 30)
    monkeypatch.setattr(review, "FIRST_PASS_POSITIONS", 0)
    monkeypatch.setattr(review, "CLOSE_LOOK_POSITIONS", 150)


@pytest.fixture
def tab(clock):
    return Tab()
