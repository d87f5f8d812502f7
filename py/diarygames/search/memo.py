"""A table that fills itself in."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """Works out each value when it is first asked for. A hit costs less than a call to a cached function."""

    __slots__ = ("work_out",)

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self.work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self.work_out(key)
        return value
