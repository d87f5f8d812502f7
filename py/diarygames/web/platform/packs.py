"""The part of the package that the first screen does not need, which arrives after it.

Until `ready()` returns, only what `web.app` and the boards import at their top level can be imported,
and no data file can be read.
"""

import _loader
import sitecustomize

_ready = False


def is_ready() -> bool:
    return _ready


async def ready() -> None:
    """Wait for the rest of the package. If its download fails, the loader says so and keeps trying."""
    global _ready
    if not _ready:
        await _loader.later()
        sitecustomize.read_packs()
        _ready = True
