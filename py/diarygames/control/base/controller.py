"""What every controller is."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from diarygames.control.base.device import Device

BREATH_SECONDS = 0.001
"""A task that reads many games sleeps this long between two, so that the page answers a finger."""


class Task:
    """At most one piece of work that takes time. Starting another cancels it."""

    def __init__(self, on_done: Callable[[], None] = lambda: None) -> None:
        self._on_done = on_done
        self._running: asyncio.Future[None] | None = None

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.cancel()
        self._running = asyncio.ensure_future(work)
        self._running.add_done_callback(self._finish)

    def cancel(self) -> None:
        if self._running:
            self._running.cancel()
            self._running = None

    def _finish(self, done: "asyncio.Future[None]") -> None:
        if done is self._running:
            self._running = None
        if not done.cancelled():
            self._on_done()
            done.result()


class Controller:
    """A screen's state and behaviour, made afresh for each visit. `view` is all that the screen shows.

    The screen reads `view` again after each event, and whenever a task ends or calls `on_change`.
    """

    def __init__(self, device: Device) -> None:
        self.device, self.platform = device, device.platform
        self.on_change: Callable[[], None] = lambda: None
        self._tasks: list[Task] = []

    @property
    def view(self) -> tuple[Any, ...]:
        """A NamedTuple, whose fields the markup names."""
        return ()

    def new_task(self) -> Task:
        """A place for work, which is cancelled when the player leaves."""
        self._tasks.append(Task(lambda: self.on_change()))
        return self._tasks[-1]

    def refresh(self) -> None:
        """A setting has changed, or another tab has stored something."""

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
