"""The board's sounds, as samples from -1 to 1. They are computed, so there is nothing to download."""

from array import array
from collections.abc import Iterable
from itertools import accumulate, repeat
from math import e, pi, sin, tau
from operator import mul
from random import Random

from diarygames.drawing.board import Sound

SAMPLE_RATE = 16_000
_TUNES = {
    # Pitches in hertz, the seconds from one note to the next, and the seconds that each rings.
    Sound.POINTS: ((523, 659), 0.09, 0.2),
    Sound.PENALTY: ((330, 262), 0.11, 0.2),
    Sound.TICK: ((880,), 0, 0.06),
    Sound.END: ((392, 523, 659, 784), 0.1, 0.4),
    Sound.LOSS: ((330, 262), 0.26, 0.6),
}


def samples(sound: Sound) -> "array[float]":
    if sound is Sound.PENCIL:
        return array("f", _scratch(0.22))
    if sound is Sound.CHIPS:
        # A chip is picked up, and then the two land, one just after the other.
        return _mixed([(0, _clack(2100, 0.04)), (0.22, _clack(1500, 0.16)), (0.265, _clack(1750, 0.12))])
    pitches, gap, seconds = _TUNES[sound]
    return _mixed((place * gap, _tone(pitch, seconds)) for place, pitch in enumerate(pitches))


def _scratch(seconds: float) -> list[float]:
    """Noise without its lowest and highest tones, which swells and fades with the stroke."""
    count, noise = round(seconds * SAMPLE_RATE), Random(0).random
    grain = [noise() for _ in range(count + 3)]
    return [
        0.06 * (grain[at + 3] - grain[at]) * sin(pi * at / count) * (0.7 + 0.3 * sin(at / 70)) for at in range(count)
    ]


def _clack(pitch: int, volume: float) -> list[float]:
    """Three tones that are out of tune with each other and die at once, as in a small hard thing."""
    tones = (_tone(pitch * ratio, 0.025, volume / 2) for ratio in (1, 1.83, 0.31))
    return [*map(sum, zip(*tones, strict=True))]


def _tone(pitch: float, seconds: float, volume: float = 0.07) -> list[float]:
    """A sine wave that dies away. Multiplying one complex number over and over is far quicker than calling `sin`."""
    count = round(seconds * SAMPLE_RATE)
    step = e ** complex(-6 / count, tau * pitch / SAMPLE_RATE)
    return [point.imag for point in accumulate(repeat(step, count - 1), mul, initial=complex(volume))]


def _mixed(parts: Iterable[tuple[float, list[float]]]) -> "array[float]":
    """Each part begins after so many seconds."""
    mix = array("f")
    for seconds, part in parts:
        start = round(seconds * SAMPLE_RATE)
        mix.frombytes(bytes(mix.itemsize * max(start + len(part) - len(mix), 0)))
        for at, sample in enumerate(part, start):
            mix[at] += sample
    return mix
