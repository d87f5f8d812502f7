"""The warning that games or studies cannot be saved."""

from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device


class UnsavedView(NamedTuple):
    cause: str


class UnsavedController(Controller):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        device.library.on_trouble = device.backlog.on_trouble = lambda: self.on_change()

    @property
    def view(self) -> UnsavedView:
        return UnsavedView(self.device.library.trouble or self.device.backlog.trouble)

    def retry(self) -> None:
        self.device.library.retry()
        self.device.backlog.retry()

    def is_safe_to_leave(self) -> bool:
        self.retry()
        return not (self.device.library.would_lose_moves() or self.device.backlog.unsaved)
