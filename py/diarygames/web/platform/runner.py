"""Runs numbered jobs in short slices. The same runner serves the worker and, when there is none, the page.

Every message is a JSON list. In: `[number, job, args]` starts a job and `[number]` cancels it.
Out: `[number, kind, value]`, where the kind is "progress", "result" or "error".
"""

import importlib
import json
import sys
from collections.abc import Callable, Generator
from time import perf_counter
from typing import Any

Steps = Generator[Any, None, Any]


class Runner:
    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post
        self._jobs: dict[int, Steps] = {}

    def receive(self, message: str) -> None:
        number, *request = json.loads(message)
        if request:
            self._jobs[number] = _steps(*request)
        else:
            self._jobs.pop(number, None)

    def work(self, seconds: float) -> bool:
        """Advance the jobs in turn for about this long. Returns whether any is left."""
        deadline = perf_counter() + seconds
        while self._jobs and perf_counter() < deadline:
            number = next(iter(self._jobs))
            self._jobs[number] = self._jobs.pop(number)
            self._step(number)
        return bool(self._jobs)

    def _step(self, number: int) -> None:
        try:
            progress = next(self._jobs[number])
            if progress is None:
                return
            message = json.dumps([number, "progress", progress])
        except StopIteration as stop:
            message = self._finish(number, "result", stop.value)
        except Exception as error:
            message = self._finish(number, "error", _describe(error))
        self._post(message)

    def _finish(self, number: int, kind: str, value: object) -> str:
        self._jobs.pop(number, None)
        try:
            return json.dumps([number, kind, value])
        except (TypeError, ValueError) as error:
            return json.dumps([number, "error", _describe(error)])


def _steps(job: str, args: list[Any]) -> Steps:
    module, _, function = job.partition(":")
    start = getattr(importlib.import_module(module), function)
    yield
    return (yield from start(*args))


def _describe(error: Exception) -> list[str]:
    import traceback

    kind = type(error)
    return [kind.__module__, kind.__name__, str(error), "".join(traceback.format_exception(error))]


def revive(module: str, name: str, text: str, trace: str) -> Exception:
    """A job's error as the caller should see it: of the same class if that can be made from a message."""
    error: Exception
    try:
        error = getattr(sys.modules[module], name)(text)
    except (KeyError, AttributeError, TypeError):
        error = RuntimeError(f"{name}: {text}")
    error.add_note(f"In the background job:\n{trace}")
    return error
