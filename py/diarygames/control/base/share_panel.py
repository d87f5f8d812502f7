"""Handing a text to the player. Its panel always shows the text, whatever the clipboard and the share sheet do."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from diarygames.control.base.controller import Task
from diarygames.control.base.platform import Dialog, Platform

NOT_COPIED = "This browser would not copy it. Copy it from the box."
NOT_SHARED = "This browser would not share it. Copy it."


class SharePanelView(NamedTuple):
    title: str = ""
    advice: str = ""
    text: str = ""
    can_share: bool = False
    result: str = ""


class SharePanel:
    def __init__(self, platform: Platform, task: Task) -> None:
        self._platform, self._waiting, self._greeting = platform, task, ""
        self.view = SharePanelView()

    def open(self, title: str, advice: str, text: str, greeting: str = "") -> None:
        """The share sheet gets the greeting before the text."""
        self.view, self._greeting = SharePanelView(title, advice, text, self._platform.can_share()), greeting
        self._platform.open_dialog(Dialog.SHARED)

    def copy(self, on_copied: Callable[[], None] = lambda: None) -> None:
        async def report(copying: Awaitable[bool]) -> None:
            if is_copied := await copying:
                on_copied()
            self.view = self.view._replace(result="Copied." if is_copied else NOT_COPIED)

        self._waiting.start(report(self._platform.copy(self.view.text)))

    def open_share_sheet(self) -> None:
        async def report(sharing: Awaitable[bool]) -> None:
            self.view = self.view._replace(result="" if await sharing else NOT_SHARED)

        self._waiting.start(report(self._platform.share(f"{self._greeting}\n{self.view.text}".lstrip())))

    def copy_at_once(self, title: str, text: str, on_copied: Callable[[], None]) -> None:
        """The panel opens only if the browser refuses."""

        async def report(copying: Awaitable[bool]) -> None:
            if await copying:
                on_copied()
            else:
                self.open(title, NOT_COPIED, text)

        self._waiting.start(report(self._platform.copy(text)))
