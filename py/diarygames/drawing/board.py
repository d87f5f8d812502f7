"""What a game shows and says. A board knows nothing of pixels, and never decides what is legal."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from math import dist
from typing import Any, Generic, NamedTuple, TypeVar

from diarygames.core.moves import Move, Point
from diarygames.core.state import State
from diarygames.drawing.picture import Picture, Spot

S = TypeVar("S", bound=State)


class Sound(Enum):
    PENCIL = auto()
    CHIPS = auto()
    POINTS = auto()
    PENALTY = auto()
    TICK = auto()
    END = auto()
    LOSS = auto()


class ScoredArea(NamedTuple):
    """A part of the board that is worth one point to a seat."""

    seat: int
    squares: Sequence[Point]
    """In the order of reading."""

    @property
    def middle(self) -> Spot:
        """The centre of the area's most central square."""
        centre = [sum(axis) / len(self.squares) for axis in zip(*self.squares, strict=True)]
        col, row = min(self.squares, key=lambda square: dist(square, centre))
        return col + 0.5, row + 0.5


class BoardDisplay(NamedTuple):
    """All that a picture of the board depends on, besides the state."""

    before: Any = None
    """The state before the last move."""
    last: Move | None = None
    progress: float = 1
    """How much of the last move has been made, as it is played out."""
    active: bool = False
    """The player may move."""
    selected: Point | None = None
    target: Point | None = None
    """The second point of a move that is previewed but not yet played."""
    square: Point | None = None
    """The square that is pointed at, by its bottom-left point."""
    aids: bool = True
    """False when playing as with pencil and paper: no shading, stops or previewed scores."""
    coach: bool = False
    effect: float = 1
    """How far the showing of what the last move scored has come. It begins once `progress` is 1."""
    counted: int | None = None
    """While the final score is counted up: how many of the `scored_areas` have been counted."""
    is_simplified: bool = False
    """In a first lesson: no marks for rules that have not been taught yet."""

    @property
    def previewed(self) -> Move | None:
        return Move(self.selected, self.target) if self.selected and self.target else None


class Board(ABC, Generic[S]):
    confirms_touch: bool
    """Whether a touch only previews, until the player changes that setting."""
    confirm_label: str
    """The button that plays a previewed move. This label and the next are marked with `N_`."""
    join_label = ""
    """The button for a move that ends where another could start, when moves have a direction."""
    plays_on_drag = False
    """Whether a move that a finger drags out needs no confirming, even where a tapped one does."""
    move_sound = Sound.CHIPS
    ring: float
    """The radius of a ring that goes round one point or cell."""
    counting_is_skill = False
    """Whether the score is an aid, which pencil-and-paper play hides."""

    @abstractmethod
    def draw(self, state: S, view: BoardDisplay) -> Picture: ...

    @abstractmethod
    def blank(self, size: int) -> Picture:
        """The board with nothing on it."""

    def either_way(self, state: S) -> bool:
        """Whether a move's two points may be chosen in either order."""
        return True

    def seat_ink(self, seat: int) -> str:
        """The ink in which a seat draws on the board."""
        return "ink"

    def seat_style(self, seat: int) -> str:
        """The CSS class that gives an element a seat's colour and mark. It is also the name of that colour's ink."""
        return f"seat-{seat + 1}"

    def seats_at_risk(self, state: S) -> Sequence[int]:
        """The seats that the next move can give points that count against them."""
        return ()

    @abstractmethod
    def seat_note(self, state: S, seat: int) -> str:
        """A few words under a player's name."""

    def readings(self, state: S) -> Sequence[tuple[str, str]]:
        """The text and the class of each `data-reading` cell in the game's panel.html."""
        return ()

    def scored_areas(self, state: S) -> Sequence[ScoredArea]:
        """In a game that is won by areas: those that score, in the order in which they are counted at the end."""
        return ()

    def scoring_spot(self, before: S, move: Move) -> Spot:
        """Where on the board a move's points come from."""
        return move.end

    @abstractmethod
    def prompt(self, state: S, view: BoardDisplay, names: Sequence[str]) -> str:
        """For the player to move: what the previewed move would do, or what to do next if that needs saying."""

    @abstractmethod
    def narrate(self, before: S, move: Move, names: Sequence[str], aids: bool = True) -> str:
        """What a move did, in one short sentence. Its place and any other details are marked `unseen`."""

    def aside(self, state: S) -> str:
        """What the picture shows plainly, but a screen reader must be told after each move."""
        return ""

    def inspect(self, state: S, square: Point) -> str:
        """What pointing at a square tells, if anything."""
        return ""

    @abstractmethod
    def why_not(self, state: S, point: Point) -> str:
        """Why no move starts at a point."""

    @abstractmethod
    def describe(self, state: S, aids: bool = True) -> list[str]:
        """The whole position in sentences, for somebody who cannot see it."""

    @abstractmethod
    def describe_point(self, state: S, point: Point, aids: bool = True) -> str: ...
