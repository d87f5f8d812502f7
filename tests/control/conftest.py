import asyncio

import pytest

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


@pytest.fixture
def tab(clock):
    return Tab()
