"""Quiet sounds, and a light vibration."""

from collections.abc import Awaitable
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from diarygames.control.base.controller import Task
from diarygames.drawing.board import Sound
from diarygames.web.platform.packs import Pack, has_arrived

_LATEST_SECONDS = 0.5


class _Speaker:
    def __init__(self) -> None:
        self._audio = audio = window.AudioContext.new()
        self._new_source, self._destination = audio.createBufferSource, audio.destination
        self._buffers: dict[Sound, Any] = {}
        self._waking = Task()

    def play(self, sound: Sound) -> None:
        if self._audio.state == "running":
            self._start(sound)
        else:
            self._waking.start(self._play_once_awake(self._audio.resume(), sound, due=monotonic() + _LATEST_SECONDS))

    async def _play_once_awake(self, waking: Awaitable[None], sound: Sound, due: float) -> None:
        """Whatever is started while audio is suspended would all sound at once, whenever it resumes."""
        with suppress(JsException):
            await waking
            if self._audio.state == "running" and monotonic() < due:
                self._start(sound)

    def _start(self, sound: Sound) -> None:
        source = self._new_source()
        source.buffer = self._buffers.get(sound) or self._synthesise(sound)
        source.connect(self._destination)
        source.start()

    def _synthesise(self, sound: Sound) -> Any:
        from diarygames.control.board import synthesis

        samples = synthesis.samples(sound)
        buffer = self._buffers[sound] = self._audio.createBuffer(1, len(samples), synthesis.SAMPLE_RATE)
        buffer.getChannelData(0).assign(samples)
        return buffer


@cache
def _speaker() -> _Speaker | None:
    return _Speaker() if hasattr(window, "AudioContext") else None


_navigator = window.navigator
_activation, _can_vibrate = getattr(_navigator, "userActivation", None), hasattr(_navigator, "vibrate")


def play(sound: Sound) -> None:
    """Browsers refuse until the player has touched the page. The sounds arrive after the first screen."""
    if has_arrived(Pack.REST) and (not _activation or _activation.hasBeenActive):
        with suppress(JsException):
            if speaker := _speaker():
                speaker.play(sound)


def vibrate(is_strong: bool) -> None:
    if _can_vibrate and (not _activation or _activation.hasBeenActive):
        _navigator.vibrate(18 if is_strong else 8)
