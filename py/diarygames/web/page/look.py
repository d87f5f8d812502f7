"""The theme, and all else that makes painted pixels out of date."""

from collections.abc import Callable
from functools import lru_cache

from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from diarygames.web.page.dom import Event, listen, media


@lru_cache(maxsize=64)
def colour(ink: str) -> str:
    """An ink's colour in the present theme."""
    return str(window.getComputedStyle(document.documentElement).getPropertyValue(f"--{ink}"))


def apply_theme(theme: str) -> None:
    """`theme` is "light", "dark", or anything else for the system's."""
    if theme in ("light", "dark"):
        document.documentElement.dataset.theme = theme
    else:
        document.documentElement.removeAttribute("data-theme")
    colour.cache_clear()
    for meta in document.querySelectorAll('meta[name="theme-color"]'):
        meta.content = colour("page")


def watch(on_theme: Callable[[Event], None], on_stale: Callable[[Event], None]) -> None:
    """A phone may drop a canvas's pixels while another app is in front, and fonts and the pixel ratio change."""
    listen(media("(prefers-color-scheme: dark)"), "change", on_theme)
    listen(document, "contextrestored", on_stale, capture=True)
    listen(document, "visibilitychange", on_stale)
    listen(window, "pageshow", on_stale)
    listen(document.fonts, "loadingdone", on_stale)
    document.fonts.ready.then(on_stale)  # Safari may not send `loadingdone`.

    def watch_ratio(event: Event = None) -> None:
        """A media query can only tell that the ratio has left one value, so each change needs a new one."""
        if event:
            on_stale(event)
        query = media(f"(resolution: {window.devicePixelRatio}dppx)")
        query.addEventListener("change", create_once_callable(watch_ratio), to_js({"once": True}))

    watch_ratio()
