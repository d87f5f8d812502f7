"""The packs that follow the first screen. `tools/site/packs.py` says what is in each."""

from enum import StrEnum

import _loader
import sitecustomize


class Pack(StrEnum):
    REST = "rest"
    """All code and data that the first screen does not import, but for the weights."""
    WEIGHTS = "weights"


_arrived: set[Pack] = set()


def has_arrived(pack: Pack) -> bool:
    return pack in _arrived


async def arrival(pack: Pack) -> None:
    """Wait for a pack. If its download fails, the loader says so and keeps trying."""
    if pack not in _arrived:
        await _loader.arrival(pack.value)
        sitecustomize.read_packs()
        _arrived.add(pack)
