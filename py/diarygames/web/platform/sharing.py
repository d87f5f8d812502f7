"""Ways out of the page: a file, the clipboard and the share sheet.

Safari opens the share sheet and the clipboard only inside a tap, so each is called before anything is awaited.
"""

import asyncio
import json
from collections.abc import Awaitable

from pyodide.ffi import JsException
from pyscript import document, window


def download(name: str, address: str) -> None:
    link = document.createElement("a")
    link.href, link.download = address, name
    link.click()


def download_text(name: str, text: str) -> None:
    options = window.JSON.parse('{"type": "text/plain;charset=utf-8"}')
    download(name, window.URL.createObjectURL(window.Blob.new(window.Array.of(text), options)))


def copy(text: str) -> Awaitable[bool]:
    clipboard = getattr(window.navigator, "clipboard", None)  # Plain http has none.
    promise = clipboard.writeText(text) if clipboard else None

    async def has_worked() -> bool:
        return promise is not None and await _error_of(promise) is None

    return asyncio.ensure_future(has_worked())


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
