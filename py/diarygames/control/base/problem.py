"""The screen that says why an address cannot be shown."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.core import RecordError
from diarygames.core.options import without_tag_names


class Problem(Exception):
    """Raised with a title and a reason, by a controller that cannot be made."""


@contextmanager
def problem(title: str) -> Iterator[None]:
    """Turn a RecordError into a Problem."""
    try:
        yield
    except RecordError as error:
        raise Problem(title, without_tag_names(error)) from None


class ProblemView(NamedTuple):
    title: str
    reason: str


class ProblemController(Controller):
    def __init__(self, device: Device, error: Problem) -> None:
        super().__init__(device)
        self._error = error

    @property
    def view(self) -> ProblemView:
        return ProblemView(*self._error.args)
