"""What follows a move besides the picture: a quiet sound, and points that fly to their owner."""

from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from diarygames.web.dom import Element
from diarygames.web.storage import settings

MOVE = (294,)
SCORE = (523, 659)
END = (392, 523, 659, 784)
_NOTE_SECONDS = 0.09


@cache
def _audio() -> Any:
    return window.AudioContext.new() if hasattr(window, "AudioContext") else None


def sound(notes: tuple[int, ...]) -> None:
    """Play some notes, given in hertz. Browsers refuse until the player has touched the page."""
    activation = getattr(window.navigator, "userActivation", None)
    if not settings.get("sound", True) or (activation and not activation.hasBeenActive):
        return
    with suppress(JsException):
        audio = _audio()
        if audio is None:
            return
        if audio.state != "running":
            audio.resume().catch(window.Boolean)
        for place, pitch in enumerate(notes):
            start = audio.currentTime + place * _NOTE_SECONDS
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.frequency.value = pitch
            volume.gain.setValueAtTime(0.0001, start)
            volume.gain.exponentialRampToValueAtTime(0.07, start + 0.008)
            volume.gain.exponentialRampToValueAtTime(0.0001, start + 2 * _NOTE_SECONDS)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + 2 * _NOTE_SECONDS)


def fly(token: Element, origin: tuple[float, float]) -> None:
    """Fly a seat's token from a place in the window to where it rests, unseen, by the seat's score."""
    box = token.parentElement.getBoundingClientRect()
    away = f"translate({origin[0] - box.left - box.width / 2}px, {origin[1] - box.top - box.height / 2}px) scale(1.3)"
    frames = [
        {"transform": away, "opacity": 0},
        {"transform": away, "opacity": 1, "offset": 0.3, "easing": "ease-in-out"},
        {"transform": "none", "opacity": 1, "offset": 0.85},
        {"transform": "none", "opacity": 0},
    ]
    token.animate(to_js(frames), 900)
