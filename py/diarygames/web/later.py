"""The part of the package that the first screen does not need, which arrives after it.

Until `ready()` returns, only what `web.app` and the boards import at their top level can be imported,
and no data file can be read.
"""

import sys

import _loader

_ready = False


def is_ready() -> bool:
    return _ready


async def ready() -> None:
    """Wait for the rest of the package. If its download fails, the loader says so and keeps trying."""
    global _ready
    if not _ready:
        await _loader.later()
        # The zips have grown. importlib.invalidate_caches() would say so too, but imports importlib.metadata.
        for finder in sys.path_importer_cache.values():
            if finder and hasattr(finder, "invalidate_caches"):
                finder.invalidate_caches()
        _ready = True
