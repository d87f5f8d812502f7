"""A position while it is being set up, which may still be unfinished or impossible."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, NamedTuple, Self

from diarygames.core import Move, Point
from diarygames.core.starts import as_position
from diarygames.drawing.board import S
from diarygames.drawing.picture import Picture

COUNT = "count"
"""The tool that changes nothing, and shows how the score is made up."""


class Tool(NamedTuple):
    name: str
    label: str
    text: str
    """What stands on its button, beside the icon if there is one."""
    icon: Picture | None = None


class Field(NamedTuple):
    name: str
    """The name of a part of the position. If the part holds several values, an index follows: `points 1`."""
    label: str
    value: str
    is_chosen: bool = False
    hint: str = ""

    @property
    def choice(self) -> str:
        return f"{self.name}={self.value}"

    @property
    def pressed(self) -> str:
        return str(self.is_chosen).lower()


class Detail(NamedTuple):
    """A row of the form for what the board cannot show."""

    template: str
    """Its entries are `choices` or `counters`, which are pressed, or `numbers`, which are typed."""
    label: str
    entries: Sequence[Field]


class Count(NamedTuple):
    """One thing that counts towards the score."""

    squares: Sequence[Point]
    words: str


@dataclass(frozen=True)
class Draft(ABC, Generic[S]):
    """Immutable, like a state. It never decides what is possible: the rules do, from its `text`."""

    state_type: type[S]
    parts: Mapping[str, str]
    """The parts of a StartPosition tag, by name. The game's first option is always among them."""

    draws_lines: ClassVar[bool] = False
    """A stroke runs along a row or a column, and each tap goes on from the last."""

    @staticmethod
    def position_in(text: str) -> str:
        """The position that a pasted text stands for, if the game has a shorter way to write one."""
        return text

    @property
    def text(self) -> str:
        return as_position(**self.parts)

    def checked(self) -> Self:
        """The draft itself. Raises RecordError if its parts cannot even be shown."""
        self.picture(False, None)
        _ = self.details
        return self

    @property
    @abstractmethod
    def size(self) -> int: ...

    @property
    @abstractmethod
    def tools(self) -> Sequence[Tool]: ...

    @property
    @abstractmethod
    def scores(self) -> Mapping[str, str]:
        """By the name of each seat."""

    @property
    @abstractmethod
    def sides(self) -> Sequence[str]: ...

    @property
    @abstractmethod
    def details(self) -> Sequence[Detail]:
        """The form's rows, but for the rule tags."""

    @property
    def lack(self) -> str:
        """A sentence on what is still to be copied. The rules are asked only once this is empty."""
        return ""

    @property
    def counts(self) -> Sequence[Count]:
        return ()

    @abstractmethod
    def picture(self, counting: bool, square: Point | None) -> Picture: ...

    @abstractmethod
    def guide(self, tool: str, is_begun: bool) -> str:
        """How a tool is used. `is_begun` says that the next tap would go on from a point."""

    @abstractmethod
    def describe_point(self, point: Point) -> str: ...

    @abstractmethod
    def stroked(self, tool: str, stroke: Move) -> Self:
        """The draft after a drag, or after a tap, whose two points are one."""

    def tool_after(self, tool: str) -> str:
        """The tool to go on with, after a stroke that led here."""
        return tool

    def entered(self, name: str, value: str) -> Self:
        """The draft after an entry of the form was typed or pressed."""
        part, _, place = name.partition(" ")
        if not place:
            return self.with_parts(**{part: value})
        numbers = [*self.numbers(part)]
        numbers[int(place)] = "".join(value.replace(",", " ").split())
        return self.with_parts(**{part: " ".join(each or "0" for each in numbers) if any(numbers) else ""})

    def numbers(self, part: str) -> list[str]:
        """A part that has a number for each side, with nothing in place of a 0."""
        words = [*self.parts.get(part, "").replace(",", " ").split(), *[""] * len(self.sides)]
        return ["" if word == "0" else word for word in words[: len(self.sides)]]

    def row_of_numbers(self, part: str, label: str) -> Detail:
        sides = enumerate(zip(self.sides, self.numbers(part), strict=True))
        return Detail("numbers", label, [Field(f"{part} {at}", side, number, hint="0") for at, (side, number) in sides])

    def with_parts(self, **changes: str) -> Self:
        """An empty value takes its part away."""
        return replace(self, parts={name: value for name, value in {**self.parts, **changes}.items() if value})
