"""A few quiet notes."""

from array import array
from collections.abc import Awaitable
from contextlib import suppress
from functools import cache
from math import sin, tau
from time import monotonic
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from diarygames.control.base.controller import Task

_LATEST_SECONDS = 0.5
_NOTE_SECONDS = 0.09
_SAMPLE_RATE = 16_000
_LOUDEST, _QUIETEST = 0.07, 0.0001


class _Speaker:
    def __init__(self) -> None:
        self._audio = audio = window.AudioContext.new()
        self._new_source, self._destination = audio.createBufferSource, audio.destination
        self._notes: dict[int, Any] = {}
        self._waking = Task()

    def play(self, notes: tuple[int, ...]) -> None:
        if self._audio.state == "running":
            self._start(notes)
        else:
            self._waking.start(self._play_once_awake(self._audio.resume(), notes, due=monotonic() + _LATEST_SECONDS))

    async def _play_once_awake(self, waking: Awaitable[None], notes: tuple[int, ...], due: float) -> None:
        """Whatever is started while audio is suspended would all sound at once, whenever it resumes."""
        with suppress(JsException):
            await waking
            if self._audio.state == "running" and monotonic() < due:
                self._start(notes)

    def _start(self, notes: tuple[int, ...]) -> None:
        for place, pitch in enumerate(notes):
            source = self._new_source()
            source.buffer = self._note(pitch)
            source.connect(self._destination)
            source.start(place and self._audio.currentTime + place * _NOTE_SECONDS)

    def _note(self, pitch: int) -> Any:
        if pitch not in self._notes:
            turn = tau * pitch / _SAMPLE_RATE
            samples = array("f", [volume * sin(at * turn) for at, volume in enumerate(_pluck())])
            self._notes[pitch] = self._audio.createBuffer(1, len(samples), _SAMPLE_RATE)
            self._notes[pitch].getChannelData(0).assign(samples)
        return self._notes[pitch]


@cache
def _pluck() -> list[float]:
    """A note's volume at each sample: it rises at once, and dies away under the next."""
    rising, falling = round(0.008 * _SAMPLE_RATE), round((2 * _NOTE_SECONDS - 0.008) * _SAMPLE_RATE)
    below_peak = [1 - at / rising for at in range(rising)] + [at / falling for at in range(falling)]
    return [_LOUDEST * (_QUIETEST / _LOUDEST) ** share for share in below_peak]


@cache
def _speaker() -> _Speaker | None:
    return _Speaker() if hasattr(window, "AudioContext") else None


_activation = getattr(window.navigator, "userActivation", None)


def play(notes: tuple[int, ...]) -> None:
    """Play some notes, given in hertz. Browsers refuse until the player has touched the page."""
    if not _activation or _activation.hasBeenActive:
        with suppress(JsException):
            if speaker := _speaker():
                speaker.play(notes)
