"""Runs numbered jobs in short slices. The same runner serves the worker and, when there is none, the page.

In: `(number, job, arguments)` starts a job, and `(number,)` cancels it. A job of `jobs.WHEN_IDLE` waits for all others.
Out: `(number, kind, value)`, where the kind is "progress", "result" or "error".
"""

import pickle
import traceback
from collections.abc import Callable, Generator
from time import perf_counter
from typing import Any

from diarygames.control.base.jobs import WHEN_IDLE

Steps = Generator[Any, None, Any]


def encode(*message: object) -> str:
    """A pickle, as text. It only ever goes between the page and its own worker."""
    return pickle.dumps(message).decode("latin-1")


def decode(message: str) -> Any:
    return pickle.loads(message.encode("latin-1"))


class Runner:
    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post
        self._jobs: dict[int, Steps] = {}
        self._idle: set[int] = set()

    def receive(self, message: str) -> None:
        number, *request = decode(message)
        if request:
            self._jobs[number] = _steps(*request)
            if request[0] in WHEN_IDLE:
                self._idle = {number, *self._idle & self._jobs.keys()}
        else:
            self._jobs.pop(number, None)

    def work(self, seconds: float) -> bool:
        """Advance the jobs in turn for about this long. Returns whether any is left."""
        deadline = perf_counter() + seconds
        while self._jobs and perf_counter() < deadline:
            number = min(self._jobs, key=self._idle.__contains__)
            self._jobs[number] = self._jobs.pop(number)
            try:
                self._step(number)
            except Exception as error:
                self._jobs.pop(number, None)
                error.add_note(f"In the background job:\n{traceback.format_exc()}")
                self._post(encode(number, "error", error))
        return bool(self._jobs)

    def _step(self, number: int) -> None:
        try:
            progress = next(self._jobs[number])
        except StopIteration as stop:
            del self._jobs[number]
            self._post(encode(number, "result", stop.value))
        else:
            if progress is not None:
                self._post(encode(number, "progress", progress))


def _steps(job: Callable[..., Steps], arguments: tuple[object, ...]) -> Steps:
    steps = job(*arguments)
    yield
    return (yield from steps)
