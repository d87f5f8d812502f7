"""What controllers may ask of the page that they run in. `web/browser.py` is the real one."""

from collections.abc import Awaitable, Callable, Generator
from enum import Enum, StrEnum
from typing import Any, Protocol, TypeVar

from diarygames.drawing.picture import Picture

Answer = TypeVar("Answer")


class Dialog(StrEnum):
    """Those that a controller opens, by their ids in the markup."""

    COMMENTING = "commenting"
    EMPTY_TRASH = "empty-trash"
    HINTS_OFF = "hints-off"
    IMPORT = "import"
    READING = "reading"
    RESIGNING = "resigning"
    SEATING = "seating"
    SHARED = "shared"


class DeviceForm(Enum):
    PHONE = "phone"
    TABLET = "tablet"
    COMPUTER = "computer"
    """Whatever is not mainly used by touch."""


class Platform(Protocol):
    def go(self, address: str, replace: bool = False) -> None:
        """Show the screen at an address, at once. With `replace`, Back will skip the present one."""

    def rename(self, address: str) -> None:
        """Give the present screen another address."""

    def advance(self, address: str) -> None:
        """The same, but Back returns to the address before."""

    def is_return(self) -> bool:
        """The present screen was reached by Back or Forward, or by a reload."""

    def note_place(self, text: str) -> None:
        """Note where the player is on the present screen, so that a reload can return there."""

    def noted_place(self) -> str | None:
        """What was last noted, if that was at the present address."""

    def open_dialog(self, dialog: Dialog) -> None: ...

    def close_dialogs(self) -> None: ...

    def announce(self, text: str) -> None:
        """Tell a screen reader something that the page does not show in words."""

    def run(
        self,
        job: Callable[..., Generator[Any, None, Answer]],
        *arguments: object,
        on_progress: Callable[[Any], None] | None = None,
    ) -> Awaitable[Answer]:
        """Run one of `control/base/jobs.py` in the background. Cancelling the caller's task cancels the job.

        `on_progress` gets each value that it yields but None. A job may be started again, so those may repeat.
        """

    def warm_up(self) -> None:
        """A job will soon be wanted."""

    def device_form(self) -> DeviceForm: ...

    def keep_awake(self, is_wanted: bool) -> None:
        """Keep the screen from dimming while the page shows, where the browser can."""

    def keep_storage(self) -> None:
        """Ask the browser not to clear our storage when it runs short. Firefox then asks the player."""

    def clears_storage(self) -> bool:
        """This is Safari, which clears a site that is not visited, and keeps an installed app's storage apart."""

    def is_installed(self) -> bool: ...

    def today(self) -> int:
        """Days since 1970, by the player's own calendar."""

    def zone(self) -> int:
        """The minutes by which the player's clock is ahead of UTC."""

    def site(self) -> str:
        """The page's address, without the part after `#`."""

    def download(self, name: str, text: str) -> None: ...

    def download_picture(self, name: str, picture: Picture) -> None: ...

    def copy(self, text: str) -> Awaitable[bool]:
        """Put a text on the clipboard, and say whether that worked. Safari allows it only inside a tap."""

    def read_clipboard(self) -> Awaitable[str]:
        """Call it inside a tap. The text is empty if the browser or the player refuses."""

    def can_share(self) -> bool: ...

    def share(self, text: str) -> Awaitable[bool]:
        """Open the share sheet, inside a tap, and say whether that worked. It cannot tell if anything was sent."""
