"""The position of a game, and all that the rest of the program may ask of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Self

from diarygames.core.errors import IllegalMove
from diarygames.core.moves import Move
from diarygames.i18n import _, sentences


class State(ABC):
    """An immutable, hashable position. It holds counters, but no history."""

    __slots__ = ()

    size: int
    """Points or cells each way."""
    played: int
    """Moves made so far, those before a StartPosition included. So it is no index into a game's moves."""

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """The seat whose turn it is, from 0, or None once the game is over."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """One score for each seat."""

    @property
    @abstractmethod
    def seat_names(self) -> tuple[str, ...]:
        """What each seat is called when its player has given no name."""

    @property
    @abstractmethod
    def ending(self) -> str:
        """Why a finished game is over, as a sentence."""

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """Every move that can be played; none once the game is over."""

    @abstractmethod
    def _judge(self, move: Move) -> Move:
        """The legal move that this pair of points means, or IllegalMove with the rule that it breaks."""

    @abstractmethod
    def after(self, move: Move) -> Self:
        """The state after one of `legal_moves()`, unchecked."""

    @abstractmethod
    def position(self) -> str:
        """One line of text from which play goes on just as it would from here: the value of a StartPosition tag."""

    @abstractmethod
    def svg(self) -> str:
        """The picture that the page draws, as an SVG document. The rules leave it to the game, which has the board."""

    @property
    def lowest_wins(self) -> bool:
        return False

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that win or lose together with this one, itself included."""
        return (seat,)

    @property
    def has_two_sides(self) -> bool:
        return len(self.seat_names) == 2 * len(self.team(0))

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def mover(self) -> int:
        """The seat whose turn it is, in a game that is known to go on. Raises IllegalMove if it is over."""
        if (seat := self.to_move) is None:
            raise IllegalMove(sentences(_("The game is over."), self.ending))
        return seat

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, which are several after a draw; none until the game is over."""
        return self.leaders() if self.is_over else ()

    def leaders(self, without: Iterable[int] = ()) -> tuple[int, ...]:
        """The seats with the best score as it stands, leaving some out of the reckoning."""
        left_out = set(without)
        scores = {seat: score for seat, score in enumerate(self.scores) if seat not in left_out}
        best = (min if self.lowest_wins else max)(scores.values())
        return tuple(seat for seat, score in scores.items() if score == best)

    def read(self, move: Move | str) -> Move:
        """The legal move that a move or its text means. Raises IllegalMove, saying why."""
        move = Move.parse(move)
        if self.is_over:
            raise IllegalMove(sentences(_("The game is over."), self.ending))
        return self._judge(move)

    def play(self, move: Move | str) -> Self:
        """The state after a move or its text. Raises IllegalMove, saying why."""
        return self.after(self.read(move))

    def __repr__(self) -> str:
        turn = "over" if self.to_move is None else f"{self.seat_names[self.to_move]} to move"
        moves = "1 move" if self.played == 1 else f"{self.played} moves"
        return f"<{type(self).__name__} after {moves}: scores {self.scores}, {turn}>"

    def _repr_svg_(self) -> str:
        return self.svg()

    def __deepcopy__(self, memo: object) -> Self:
        return self
