"""A game: its tags, its moves, and the states that they led through."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from diarygames.core import IllegalMove, Move, RecordError, State
from diarygames.games.catalog import game_named
from diarygames.games.game_type import GameType
from diarygames.i18n import _, sentences
from diarygames.records.limits import MAX_BYTES, MAX_MOVES, TOO_BIG, TOO_LONG
from diarygames.records.tags import ENDING_TAGS as ENDING_TAGS
from diarygames.records.tags import FORFEIT_TAGS, clean_header, one_line, tag_line

MOVES_PER_LINE = 10


class Result(NamedTuple):
    winners: tuple[int, ...]
    reason: str


class Forfeit(NamedTuple):
    seat: int
    is_on_time: bool


@dataclass(frozen=True)
class Game:
    """An immutable game. `load` and `new_game` make one."""

    kind: GameType = field(compare=False, repr=False)
    header: tuple[tuple[str, str], ...]
    """The clean tags, in the order in which they are written."""
    moves: tuple[Move, ...]
    states: tuple[State, ...] = field(compare=False, repr=False)
    """The state before each move, and the one after the last."""

    @classmethod
    def start(cls, kind: GameType, tags: Mapping[str, str]) -> Game:
        """A game with no moves. Raises RecordError for a bad tag."""
        return cls.replay(kind, tags.items(), ())

    @classmethod
    def replay(
        cls,
        kind: GameType,
        tags: Iterable[tuple[str, str]],
        moves: Sequence[Move],
        where: Callable[[int], str] = lambda index: _("Move {number}", number=index + 1),
    ) -> Game:
        """The game that tags and moves from outside describe. Raises RecordError, placing a bad move with `where`."""
        if len(moves) > MAX_MOVES:
            raise RecordError(_(TOO_LONG))
        header = clean_header(kind, tags)
        played, states = [], [kind.start(header)]
        for index, move in enumerate(moves):
            try:
                played.append(states[-1].read(move))
            except IllegalMove as error:
                raise RecordError(
                    _("{place} ({move}): {reason}", place=where(index), move=move, reason=error)
                ) from None
            states.append(states[-1].after(played[-1]))
        return cls(kind, tuple(header.items()), tuple(played), tuple(states))._fitting(RecordError)

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the tags that `dump` writes."""
        return dict(self.header)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def names(self) -> tuple[str, ...]:
        """What each seat is called: the name in the record, or else the seat's own."""
        tags = self.tags
        seats = enumerate(self.state.seat_names, 1)
        return tuple(one_line(tags.get(f"Player{seat}", "")) or name for seat, name in seats)

    @cached_property
    def result(self) -> Result | None:
        """Who won and why, or None while the game goes on."""
        state, tags = self.state, self.tags
        if state.is_over:
            return Result(state.winners, state.ending)
        if forfeit := self.forfeit:
            name = self.names[forfeit.seat]
            reason = (
                _("{player} ran out of time.", player=name)
                if forfeit.is_on_time
                else _("{player} resigned.", player=name)
            )
            return Result(state.leaders(without=state.team(forfeit.seat)), reason)
        if tags.get("Stopped") == "yes":
            return Result(state.leaders(), _("The players stopped the game, and the score stands."))
        return None

    @property
    def forfeit(self) -> Forfeit | None:
        """Who resigned or ran out of time, if that is how the game ended."""
        found = (Forfeit(int(value) - 1, tag == "OutOfTime") for tag, value in self.header if tag in FORFEIT_TAGS)
        return None if self.state.is_over else next(found, None)

    def play(self, move: Move | str) -> Game:
        """The game after one more move. Raises IllegalMove, saying why."""
        return self.play_all([move])

    def play_all(self, moves: Iterable[Move | str]) -> Game:
        """The game after more moves, in time that grows in step with their number."""
        played, states, result = list(self.moves), list(self.states), self.result
        for move in moves:
            if result:
                raise IllegalMove(sentences(_("The game is over."), result.reason))
            if len(played) == MAX_MOVES:
                raise IllegalMove(sentences(_(TOO_LONG), _("Stop the game, and let the score stand.")))
            played.append(states[-1].read(move))
            states.append(states[-1].after(played[-1]))
        return Game(self.kind, self.header, tuple(played), tuple(states))._fitting(IllegalMove)

    def upto(self, count: int) -> Game:
        """The game as it stood after its first moves, before any early ending."""
        header = tuple((tag, value) for tag, value in self.header if tag not in ENDING_TAGS)
        moves = self.moves[:count]
        return replace(self, header=header, moves=moves, states=self.states[: len(moves) + 1])

    def tagged(self, changes: Mapping[str, str | None]) -> Game:
        """The game with tags other than rule tags set, or removed where the value is None. Raises RecordError."""
        tags = {**self.tags, **changes}
        header = clean_header(self.kind, ((tag, value) for tag, value in tags.items() if value is not None))
        if self.kind.start(header) != self.states[0]:
            raise RecordError("The rules of a game cannot change once it is set up.")
        return replace(self, header=tuple(header.items()))._fitting(RecordError)

    def resign(self, seat: int) -> Game:
        return self._ended("Resigned", str(seat + 1))

    def run_out_of_time(self, seat: int) -> Game:
        return self._ended("OutOfTime", str(seat + 1))

    def stop(self) -> Game:
        return self._ended("Stopped", "yes")

    def _ended(self, tag: str, value: str) -> Game:
        if result := self.result:
            raise IllegalMove(sentences(_("The game is over."), result.reason))
        return self.tagged({tag: value})

    def _fitting(self, error: type[ValueError]) -> Game:
        """The game itself, if its record can be read back. Only enormous tags are worth writing it out to see."""
        is_small = sum(len(tag) + len(value) for tag, value in self.header) < MAX_BYTES // 20
        if is_small or len(self.dump().encode()) <= MAX_BYTES:
            return self
        raise error(_(TOO_BIG))

    def dump(self) -> str:
        """The record in its clean form."""
        lines = [tag_line(tag, value) for tag, value in self.header]
        if self.moves:
            lines.append("")
        for first in range(0, len(self.moves), MOVES_PER_LINE):
            lines.append(" ".join(map(str, self.moves[first : first + MOVES_PER_LINE])))
        return "\n".join(lines) + "\n"

    def link(self) -> str:
        """The text that follows `#/link/` in the game's address in the app."""
        from diarygames.records.link.game_link import write  # The page gets it after its first screen.

        return write(self.header, self.moves, self.state.size)

    def _repr_svg_(self) -> str:
        return self.state.svg()

    def __repr__(self) -> str:
        return f"<Game of {self.kind.name}, {len(self.moves)} {'move' if len(self.moves) == 1 else 'moves'}>"

    def __reduce__(self) -> tuple[object, ...]:
        """A game is pickled as its tags and moves, without the states between them."""
        return _unpickled, (self.header, " ".join(map(str, self.moves)))


def _unpickled(header: Sequence[tuple[str, str]], moves: str) -> Game:
    return Game.replay(game_named(dict(header)["Game"]), header, [Move.parse(move) for move in moves.split()])
