"""The main thread's work for pointer events, read from Chromium's trace, so that no probe runs while they do."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from playwright.sync_api import Page

CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
POINTER_EVENTS = {"pointermove", "pointerdown", "pointerup"}
FRAME_ENDS = "Commit"
# Long enough for a slowed frame, and about as long as a tap.
SETTLE_MILLISECONDS = 120

TraceEvent = dict[str, Any]


class Task(NamedTuple):
    milliseconds: float
    """The thread's own time, which other programs on the machine disturb less than they do the clock."""
    names: set[str]
    """What happened within it."""


class Work(NamedTuple):
    event: float
    """Every task from the one that handles the event to the end of the next frame, if it causes one."""
    later_frames: list[float]


class Stopwatch:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.works: list[Work] = []
        """One for each action, once the recording has ended."""

    def time(self, action: Callable[[], object], wait: float = SETTLE_MILLISECONDS) -> None:
        self._page.evaluate("console.timeStamp('start')")
        action()
        self._page.wait_for_timeout(wait)
        self._page.evaluate("console.timeStamp('stop')")


@contextmanager
def recording(page: Page, slowdown: int) -> Iterator[Stopwatch]:
    browser, devtools, stopwatch = page.context.browser, page.context.new_cdp_session(page), Stopwatch(page)
    assert browser
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.start_tracing(page=page, categories=CATEGORIES)
    yield stopwatch
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    stopwatch.works = works_in(json.loads(browser.stop_tracing())["traceEvents"])


def works_in(trace: list[TraceEvent]) -> list[Work]:
    """The work between each `start` stamp and its `stop`."""
    works: list[Work] = []
    timed: list[Task] = []
    for task in _tasks(trace):
        if "start" in task.names:
            timed = []
        elif "stop" in task.names:
            works.append(_work(timed))
        else:
            timed.append(task)
    return works


def _tasks(trace: list[TraceEvent]) -> list[Task]:
    """Those of the thread that made the stamps."""
    stamp = next(each for each in trace if _name(each) == "start")
    on_thread = [each for each in trace if (each["pid"], each["tid"]) == (stamp["pid"], stamp["tid"])]
    tasks: list[Task] = []
    for each in sorted(on_thread, key=lambda each: (each["ts"], -each.get("dur", 0))):
        if each["name"] == "RunTask":
            tasks.append(Task(each.get("tdur", 0) / 1000, set()))
        elif tasks:
            tasks[-1].names.add(_name(each))
    return tasks


def _name(event: TraceEvent) -> str:
    detail = {"EventDispatch": "type", "TimeStamp": "message"}.get(event["name"])
    return str(event["args"]["data"][detail] if detail else event["name"])


def _work(tasks: Iterable[Task]) -> Work:
    frames: list[float] = []
    spent, has_begun = 0.0, False
    for task in tasks:
        has_begun = has_begun or bool(task.names & POINTER_EVENTS)
        if has_begun:
            spent += task.milliseconds
            if FRAME_ENDS in task.names:
                frames.append(spent)
                spent = 0
    if not has_begun:
        raise ValueError("The page got no pointer event from a timed action.")
    return Work(frames[0] if frames else spent, frames[1:])
