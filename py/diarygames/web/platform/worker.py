"""Long work, off the page's thread: in the worker, or in short slices on the page when the worker fails."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any, NamedTuple

import _loader
from pyodide.ffi import create_proxy
from pyscript import document

from diarygames.control.base.jobs import WHEN_IDLE
from diarygames.web.platform.runner import Runner, Steps, decode, encode

# A slice and the step that overruns it must fit in a frame.
PAGE_SLICE_SECONDS = 0.008


class _Request(NamedTuple):
    message: str
    answer: "asyncio.Future[Any]"
    on_progress: Callable[[Any], None] | None
    is_idle: bool


class Worker:
    def __init__(self) -> None:
        self._numbers = itertools.count(1)
        self._requests: dict[int, _Request] = {}
        self._channel = _loader.worker(create_proxy(self._receive), create_proxy(self._move_to_page))
        document.addEventListener("visibilitychange", create_proxy(lambda event: self._follow_visibility()))

    def start(self) -> None:
        self._channel.start()

    async def run(self, job: Callable[..., Steps], arguments: object, on_progress: Callable[[Any], None] | None) -> Any:
        """The job's result, or its exception."""
        number = next(self._numbers)
        request = _Request(encode(number, job, arguments), asyncio.Future(), on_progress, job in WHEN_IDLE)
        self._requests[number] = request
        try:
            self._send(request)
            return await request.answer
        finally:
            if self._requests.pop(number, None):
                self._channel.send(encode(number))

    def _send(self, request: _Request) -> None:
        if not (request.is_idle and (document.hidden or isinstance(self._channel, _OnPage))):
            self._channel.send(request.message)

    def _follow_visibility(self) -> None:
        """An idle job is cancelled when the page is hidden, and begins again when it is shown."""
        for number, request in self._requests.items():
            if request.is_idle:
                self._channel.send(encode(number))
                self._send(request)

    def _receive(self, message: str) -> None:
        number, kind, value = decode(message)
        request = self._requests.get(number)
        if request is None or request.answer.done():
            return
        if kind == "progress":
            if request.on_progress:
                request.on_progress(value)
            return
        del self._requests[number]
        if kind == "error":
            request.answer.set_exception(value)
        else:
            request.answer.set_result(value)

    def _move_to_page(self) -> None:
        self._channel = _OnPage(self._receive)
        for request in self._requests.values():
            self._send(request)


class _OnPage:
    """Stands in for the worker."""

    def __init__(self, on_message: Callable[[str], None]) -> None:
        loop = asyncio.get_event_loop()
        self._runner = Runner(lambda message: loop.call_soon(on_message, message))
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
