"""Handing a text to the player. Its panel always shows the text, whatever the clipboard and the share sheet do."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from diarygames.control.base.controller import Task
from diarygames.control.base.platform import Dialog, Platform
from diarygames.control.base.qr import Qr, qr_of
from diarygames.drawing.picture import Picture
from diarygames.i18n import _


class SharePanelView(NamedTuple):
    title: str = ""
    advice: str = ""
    text: str = ""
    can_share: bool = False
    result: str = ""
    qr: Qr = Qr()


class SharePanel:
    def __init__(self, platform: Platform, task: Task) -> None:
        self._platform, self._waiting, self._greeting = platform, task, ""
        self.view = SharePanelView()

    def open(self, title: str, advice: str, text: str, greeting: str = "") -> None:
        """The share sheet gets the greeting before the text."""
        qr = qr_of(text) if text.startswith(self._platform.site()) else Qr()
        self.view, self._greeting = SharePanelView(title, advice, text, self._platform.can_share(), qr=qr), greeting
        self._platform.open_dialog(Dialog.SHARED)

    def report(self, result: str) -> None:
        self.view = self.view._replace(result=result)

    def download(self, name: str, text: str) -> None:
        self._platform.download(name, text)
        self.report(_("If no file arrives, copy the text instead."))

    def save_picture(self, name: str, picture: Picture) -> None:
        self._platform.download_picture(name, picture)
        self.report(_("If no picture arrives, share the link instead."))

    def copy(self, on_copied: Callable[[], None] = lambda: None) -> None:
        async def report(copying: Awaitable[bool]) -> None:
            if is_copied := await copying:
                on_copied()
            self.report(_("Copied.") if is_copied else _not_copied())

        self._waiting.start(report(self._platform.copy(self.view.text)))

    def open_share_sheet(self) -> None:
        async def report(sharing: Awaitable[bool]) -> None:
            self.report("" if await sharing else _("This browser would not share it. Copy it."))

        self._waiting.start(report(self._platform.share(f"{self._greeting}\n{self.view.text}".lstrip())))

    def copy_at_once(self, title: str, text: str, on_copied: Callable[[], None]) -> None:
        """The panel shows the text only if the browser refuses."""

        async def report(copying: Awaitable[bool]) -> None:
            if await copying:
                on_copied()
            else:
                self.open(title, _not_copied(), text)

        self._waiting.start(report(self._platform.copy(text)))


def _not_copied() -> str:
    return _("This browser would not copy it. Copy it from the box.")
