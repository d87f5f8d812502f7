"""Keeps a slip of the finger from reaching the page. Whatever may be pressed in quick succession has `data-repeats`."""

from pyscript import window

from diarygames.control.base.taps import Tap, is_slip
from diarygames.web.page.dom import Event, listen

_REPEATS = "[data-repeats], canvas#board, input, textarea, select, label, summary"


class TapGuard:
    def __init__(self) -> None:
        self._last: Tap | None = None
        self._is_slip = False
        listen(window, "click", self._click, capture=True)
        listen(window, "keydown", self._forget, capture=True)
        listen(window, "submit", self._submitted, capture=True)

    def remember(self, click: Event) -> None:
        """A control has been clicked, and has done its work. A key's click has no `detail`."""
        self._last = _tap(click, window.performance.now()) if click.detail else None

    def check(self, press: Event) -> None:
        self._is_slip = self._last is not None and is_slip(self._last, _tap(press, press.timeStamp))
        if self._is_slip:
            _stop(press)
        else:
            self._last = None

    def _click(self, event: Event) -> None:
        if self._is_slip and event.detail:
            _stop(event)

    def _submitted(self, event: Event) -> None:
        if not event.submitter:  # A program has typed a move.
            self._forget(event)

    def _forget(self, event: Event) -> None:
        self._last = None


def _tap(event: Event, time: float) -> Tap:
    return Tap(time, (event.clientX, event.clientY), bool(event.target.closest(_REPEATS)))


def _stop(event: Event) -> None:
    event.preventDefault()
    event.stopPropagation()
