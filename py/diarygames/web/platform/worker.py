"""Long work, off the page's thread: in the worker, or in short slices on the page when the worker fails."""

import asyncio
import itertools
import json
from collections.abc import Callable
from typing import Any, NamedTuple

import _loader
from pyodide.ffi import create_proxy

from diarygames.web.platform import packs as later
from diarygames.web.platform.runner import Runner, revive

# A slice and the step that overruns it must fit in a frame.
PAGE_SLICE_SECONDS = 0.008


class _Request(NamedTuple):
    message: str
    answer: "asyncio.Future[Any]"
    on_progress: Callable[[Any], object] | None


async def run(job: str, *args: object, on_progress: Callable[[Any], object] | None = None) -> Any:
    """Run "package.module:function" and return its result, or raise its exception.

    The function is a generator that yields every few milliseconds: None, or a value for `on_progress`.
    Arguments, progress and result travel as JSON. Cancelling the caller's task cancels the job.
    If the worker is lost the job starts again on the page, so progress may repeat.
    """
    number = next(_numbers)
    request = _Request(json.dumps([number, job, args]), asyncio.Future(), on_progress)
    await later.ready()
    _requests[number] = request
    try:
        _channel.send(request.message)
        return await request.answer
    finally:
        if _requests.pop(number, None):
            _channel.send(json.dumps([number]))


def warm_up() -> None:
    """Start the worker, so that the first job need not wait for it."""
    _channel.start()


def _receive(message: str) -> None:
    number, kind, value = json.loads(message)
    request = _requests.get(number)
    if request is None or request.answer.done():
        return
    if kind == "progress":
        if request.on_progress:
            request.on_progress(value)
        return
    del _requests[number]
    if kind == "error":
        request.answer.set_exception(revive(*value))
    else:
        request.answer.set_result(value)


class _OnPage:
    """Stands in for the worker."""

    def __init__(self) -> None:
        loop = asyncio.get_event_loop()
        self._runner = Runner(lambda message: loop.call_soon(_receive, message))
        self._busy = False

    def start(self) -> None:
        pass

    def send(self, message: str) -> None:
        self._runner.receive(message)
        if not self._busy:
            self._schedule()

    def _schedule(self) -> None:
        self._busy = True
        # A timer, because browsers run input and painting ahead of timers but not always ahead of messages.
        asyncio.get_event_loop().call_later(0.003, self._work)

    def _work(self) -> None:
        self._busy = False
        if self._runner.work(PAGE_SLICE_SECONDS):
            self._schedule()


def _move_to_page() -> None:
    global _channel
    _channel = _OnPage()
    for request in _requests.values():
        _channel.send(request.message)


_numbers = itertools.count(1)
_requests: dict[int, _Request] = {}
_channel = _loader.worker(create_proxy(_receive), create_proxy(_move_to_page))
