"""What the parts of the play screen share."""

from collections.abc import Callable
from typing import Protocol

from diarygames.control.base.controller import Task
from diarygames.control.base.device import Device
from diarygames.control.board.controller import BoardController
from diarygames.core import Move
from diarygames.play.table import Table


class Play(Protocol):
    """What a part may ask of the play screen."""

    device: Device
    board: BoardController
    table: Table
    on_change: Callable[[], None]

    def play(self, move: Move) -> None: ...

    def change(self, table: Table | None, animate: float = 0, remark: str = "") -> None:
        """Store and show the table's next form."""

    def show(self, animate: float = 0, remark: str = "") -> None:
        """Show the table again, after a part has changed what can be done at it."""

    def refresh(self) -> None: ...

    def new_task(self) -> Task: ...


class Part:
    def __init__(self, play: Play) -> None:
        self._play, self._device, self._platform = play, play.device, play.device.platform
