"""The browser, as the `Platform` that controllers are given."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from pyscript import window

from diarygames.control.base import jobs
from diarygames.control.base.controller import Task
from diarygames.control.base.platform import DeviceForm
from diarygames.drawing.picture import Picture
from diarygames.web.board.renderer import as_png
from diarygames.web.page.dom import by_id, media
from diarygames.web.page.text import write
from diarygames.web.platform import navigation, packs, sharing, storage
from diarygames.web.platform.packs import Pack
from diarygames.web.platform.wake_lock import WakeLock
from diarygames.web.screens import lazy

Answer = TypeVar("Answer")
DAY_MILLISECONDS = 86_400_000


class Browser:
    go = staticmethod(navigation.go)
    rename = staticmethod(navigation.rename)
    advance = staticmethod(navigation.advance)
    is_return = staticmethod(navigation.is_return)
    note_place = staticmethod(storage.note_place)
    noted_place = staticmethod(storage.noted_place)
    open_dialog = staticmethod(navigation.open_dialog)
    close_dialogs = staticmethod(navigation.close_dialogs)
    keep_storage = staticmethod(storage.ask_to_be_kept)
    download = staticmethod(sharing.download_text)
    copy = staticmethod(sharing.copy)
    read_clipboard = staticmethod(sharing.read_clipboard)
    can_share = staticmethod(sharing.can_share)
    share = staticmethod(sharing.share)

    def __init__(self) -> None:
        self._voice, self._warming = by_id("voice"), Task()
        self._wake_lock = WakeLock()

    def announce(self, text: str) -> None:
        write(self._voice, text)

    async def run(
        self,
        job: Callable[..., Generator[Any, None, Answer]],
        *arguments: object,
        on_progress: Callable[[Any], None] | None = None,
    ) -> Answer:
        await packs.arrival(Pack.REST)
        if job not in jobs.WITHOUT_WEIGHTS:
            await packs.arrival(Pack.WEIGHTS)
        answer: Answer = await lazy.worker().run(job, arguments, on_progress)
        return answer

    def warm_up(self) -> None:
        async def start_worker() -> None:
            await packs.arrival(Pack.REST)
            lazy.worker().start()

        self._warming.start(start_worker())

    def device_form(self) -> DeviceForm:
        if not media("(pointer: coarse)").matches:
            return DeviceForm.COMPUTER
        return DeviceForm.TABLET if media("(min-width: 600px) and (min-height: 600px)").matches else DeviceForm.PHONE

    def keep_awake(self, is_wanted: bool) -> None:
        self._wake_lock.want(is_wanted)

    def clears_storage(self) -> bool:
        agent = window.navigator.userAgent  # Every browser on an iPhone is WebKit.
        return "AppleWebKit" in agent and "Chrome/" not in agent

    def is_installed(self) -> bool:
        return bool(getattr(window.navigator, "standalone", False) or media("(display-mode: standalone)").matches)

    def today(self) -> int:
        now = window.Date.new()
        return int(window.Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) // DAY_MILLISECONDS)

    def zone(self) -> int:
        return -int(window.Date.new().getTimezoneOffset())

    def download_picture(self, name: str, picture: Picture) -> None:
        sharing.download_png(name, as_png(picture))

    def site(self) -> str:
        return f"{window.location.origin}{window.location.pathname}"
