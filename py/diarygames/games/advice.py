"""What a game's `content/advice` supplies for hints, the review and the coach: facts, and the words for each."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from diarygames.core import Move, Point


class Fact(NamedTuple):
    """Something that is true of a move, and that can be checked by playing moves. It holds no words."""

    name: str
    details: tuple[Any, ...] = ()


class Advice(Protocol):
    @property
    def CAUSES(self) -> Sequence[str]:
        """The name of every cause of a mistake. docs/api.md defines them."""

    def where_to_look(self, state: Any, move: Move) -> tuple[Fact, list[Point]]:
        """A nudge and some points, which lead towards a move without giving it away."""

    def reason(self, state: Any, move: Move) -> Fact:
        """The most important thing that a move does, if the game goes on after it."""

    def merit(self, state: Any, move: Move) -> float:
        """Roughly how many points a move visibly gains. The review praises the good move with the most."""

    def causes(self, state: Any, move: Move, best: Move) -> Iterator[Fact]:
        """The faults that a move has and a better one does not, the plainest first."""

    def noise(self, state: Any) -> float:
        """The points that a review may charge to a move that is as good as any."""

    def sentence(self, state: Any, fact: Fact) -> str:
        """A nudge, a reason or a cause, as a whole sentence with no coordinates."""

    def habit(self, cause: str) -> str:
        """A title that says what to do about a cause, such as "Keep your ends open"."""
