"""Keeping the screen awake."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from diarygames.control.base.controller import Task
from diarygames.web.page.dom import Event, listen


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted, self._asking = False, Task()
        self._lock: Any = None
        listen(document, "visibilitychange", self._ask_again)

    def want(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._ask_again()

    def _ask_again(self, event: Event = None) -> None:
        """The browser ends the lock whenever the page is hidden."""
        if hasattr(window.navigator, "wakeLock") and not self._asking.is_running:
            self._asking.start(self._settle())

    async def _settle(self) -> None:
        with suppress(JsException):  # A device that is saving its battery refuses.
            while self._is_wanted != self._is_held() and not document.hidden:
                if self._is_wanted:
                    self._lock = await window.navigator.wakeLock.request("screen")
                    if not self._is_held():
                        return
                else:
                    lock, self._lock = self._lock, None
                    await lock.release()

    def _is_held(self) -> bool:
        return self._lock is not None and not getattr(self._lock, "released", False)
