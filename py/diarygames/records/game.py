"""A game: its tags, its moves, and the states that they led through."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from diarygames.core import GameType, IllegalMove, Move, State

ENDING_TAGS = ("Resigned", "Stopped")
MOVES_PER_LINE = 10


class Result(NamedTuple):
    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True, slots=True)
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
        """A game with no moves. Raises RecordError for a bad rule tag."""
        ruled = {"Game", *(option.tag for option in kind.options)}
        others = {tag: value for tag, value in tags.items() if tag not in ruled}
        header = {"Game": kind.name, **kind.rule_tags(tags), **others}
        return cls(kind, tuple(header.items()), (), (kind.start(tags),))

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
        return tuple(tags.get(f"Player{seat}") or name for seat, name in enumerate(self.state.seat_names, 1))

    @property
    def result(self) -> Result | None:
        """Who won and why, or None while the game goes on."""
        state, tags = self.state, self.tags
        if state.is_over:
            return Result(state.winners, state.ending)
        if "Resigned" in tags:
            seat = int(tags["Resigned"]) - 1
            return Result(state.leaders(without=state.team(seat)), f"{self.names[seat]} resigned.")
        if tags.get("Stopped") == "yes":
            return Result(state.leaders(), "The players stopped the game, and the score stands.")
        return None

    def play(self, move: Move | str) -> Game:
        """The game after one more move. Raises IllegalMove, saying why."""
        return self.play_all([move])

    def play_all(self, moves: Iterable[Move | str]) -> Game:
        """The game after more moves, in time that grows in step with their number."""
        played, states, result = list(self.moves), list(self.states), self.result
        for move in moves:
            if result:
                raise IllegalMove(f"The game is over. {result.reason}")
            played.append(states[-1].read(move))
            states.append(states[-1].after(played[-1]))
        return replace(self, moves=tuple(played), states=tuple(states))

    def upto(self, count: int) -> Game:
        """The game as it stood after its first moves, before any resigning or stopping."""
        earlier = replace(self, moves=self.moves[:count], states=self.states[: count + 1])
        return earlier.tagged(dict.fromkeys(ENDING_TAGS))

    def tagged(self, changes: Mapping[str, str | None]) -> Game:
        """The game with tags other than rule tags set, or removed where the value is None."""
        tags = {**self.tags, **changes}
        return replace(self, header=tuple((tag, value) for tag, value in tags.items() if value is not None))

    def resign(self, seat: int) -> Game:
        return self.tagged({"Resigned": str(seat + 1)})

    def stop(self) -> Game:
        return self.tagged({"Stopped": "yes"})

    def dump(self) -> str:
        """The record in its clean form."""
        lines = [f'[{tag} "{_escaped(value)}"]' for tag, value in self.header]
        if self.moves:
            lines.append("")
        for first in range(0, len(self.moves), MOVES_PER_LINE):
            lines.append(" ".join(map(str, self.moves[first : first + MOVES_PER_LINE])))
        return "\n".join(lines) + "\n"


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
