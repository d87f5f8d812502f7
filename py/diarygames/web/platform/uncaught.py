"""Errors that nobody handled reach the loader's message, with details to copy.

One raised in an event handler gets there as a JavaScript error. One raised in a task would only be logged.
"""

import asyncio
from typing import Any

import _loader


def watch() -> None:
    asyncio.get_event_loop().set_exception_handler(_report)


def _report(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    import traceback

    error = context.get("exception")
    _loader.report("".join(traceback.format_exception(error)) if error else context["message"])
