"""One game of the collection, as the catalog lists it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from diarygames.core.errors import RecordError
from diarygames.core.options import Option
from diarygames.core.state import State

if TYPE_CHECKING:
    from diarygames.display.board import Board

_module = cache(import_module)


class Preset(NamedTuple):
    """A set of options that the new-game sheet offers under one name."""

    name: str
    tags: Mapping[str, str]
    help: str
    preferred: bool = False


class GameType(NamedTuple):
    name: str
    package: str
    """The game's folder. Its board, evaluation, lessons and pages are found there by their file names."""
    year: int
    summary: str
    options: tuple[Option, ...]
    set_up: Callable[[Mapping[str, str]], State]
    """The first state, given a clean value for every option."""
    presets: Callable[[Mapping[str, str]], tuple[Preset, ...]] = lambda tags: ()
    """The presets that suit a clean value for every option."""

    @property
    def key(self) -> str:
        """The name as it stands in addresses and in `new_game`."""
        return self.name.lower()

    @property
    def board(self) -> Board[Any]:
        board: Board[Any] = _module(f"{self.package}.view.board").BOARD
        return board

    def settle(self, tags: Mapping[str, str]) -> dict[str, str]:
        """A clean value for every option, defaults included. Raises RecordError."""
        values: dict[str, str] = {}
        for option in self.options:
            if option.tag in tags:
                values[option.tag] = option.read(tags[option.tag])
            elif option.chance:
                raise RecordError(f"A game of {self.name} needs a {option.tag} tag.")
            else:
                values[option.tag] = option.default_in(values)
        return values

    def rule_tags(self, tags: Mapping[str, str]) -> dict[str, str]:
        """The options that are not at their defaults, clean and in their fixed order."""
        values = self.settle(tags)
        return {opt.tag: values[opt.tag] for opt in self.options if values[opt.tag] != opt.default_in(values)}

    def start(self, tags: Mapping[str, str]) -> State:
        return self.set_up(self.settle(tags))
