"""Ways in and out of the page: a file (through pwa/loader/files.js), the clipboard and the share sheet.

Safari opens the share sheet and the clipboard only inside a tap, so each is called before anything is awaited.
"""

import asyncio
import json
from collections.abc import Awaitable

import _loader
from pyodide.ffi import JsException
from pyscript import window


def download_text(name: str, text: str) -> None:
    _loader.saveText(name, text)


def download_png(name: str, data_address: str) -> None:
    _loader.savePicture(name, data_address)


def copy(text: str) -> Awaitable[bool]:
    clipboard = getattr(window.navigator, "clipboard", None)  # Plain http has none.
    promise = clipboard.writeText(text) if clipboard else None

    async def has_worked() -> bool:
        return promise is not None and await _error_of(promise) is None

    return asyncio.ensure_future(has_worked())


def read_clipboard() -> Awaitable[str]:
    clipboard = getattr(window.navigator, "clipboard", None)
    promise = clipboard.readText() if clipboard else None

    async def text() -> str:
        return "" if promise is None or await _error_of(promise) else str(await promise)

    return asyncio.ensure_future(text())


def can_share() -> bool:
    return hasattr(window.navigator, "share")


def share(text: str) -> Awaitable[bool]:
    # A link goes within the text: given a text and a `url`, some apps take only one.
    promise = window.navigator.share(window.JSON.parse(json.dumps({"text": text})))

    async def has_worked() -> bool:
        # The player may close the sheet, or tap again while it is open.
        return await _error_of(promise) in (None, "AbortError", "InvalidStateError")

    return asyncio.ensure_future(has_worked())


async def _error_of(promise: Awaitable[object]) -> str | None:
    try:
        await promise
    except JsException as error:
        return str(error.name)
    return None
