"""A study: a game with comments and variations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from diarygames.core import Move, RecordError
from diarygames.i18n import _
from diarygames.records.game import Game
from diarygames.records.limits import MAX_BYTES, MAX_MOVES, TOO_BIG, TOO_LONG
from diarygames.records.study import notation
from diarygames.records.study.notation import Bracket, Token
from diarygames.records.study.tree import START, Node, Place, StudyPosition


@dataclass(frozen=True, eq=False)
class Study:
    """Immutable. A study is changed through its `StudyDocument`."""

    start: Game
    """The tags, without any moves."""
    entries: Mapping[Place, StudyPosition]

    @classmethod
    def of(cls, game: Game) -> Study:
        last, steps = len(game.moves), enumerate(zip(game.states, (None, *game.moves), strict=True))
        entries = {
            at: StudyPosition(state, move, max(at - 1, START), at, "", (at + 1,) if at < last else ())
            for at, (state, move) in steps
        }
        return cls(replace(game, moves=(), states=game.states[:1]), entries)

    @property
    def root(self) -> Node:
        return Node(self.entries, START)

    @cached_property
    def game(self) -> Game:
        """The main line."""
        line = [self.entries[place] for place in self.main_line]
        moves = tuple(entry.move for entry in line if entry.move)
        return replace(self.start, moves=moves, states=tuple(entry.state for entry in line))

    @cached_property
    def main_line(self) -> list[Place]:
        """The start, and the place after each move."""
        return self.line_from(START)

    @cached_property
    def order(self) -> list[Place]:
        """Every place, in the order of the text."""
        return [START, *(step for step in self.walk() if not isinstance(step, Bracket))]

    @property
    def variations(self) -> int:
        return sum(len(entry.children[1:]) for entry in self.entries.values())

    @property
    def comments(self) -> int:
        return sum(bool(entry.comment) for entry in self.entries.values())

    def is_main(self, at: Place) -> bool:
        number = self.entries[at].number
        return self.main_line[number : number + 1] == [at]

    def line_from(self, at: Place) -> list[Place]:
        """A place, and those that follow from it without entering a variation."""
        line = [at]
        while children := self.entries[line[-1]].children:
            line.append(children[0])
        return line

    def line_to(self, at: Place) -> list[Place]:
        """The places that lead to one, from the start to itself."""
        line = [at]
        while line[-1] != START:
            line.append(self.entries[line[-1]].parent)
        return line[::-1]

    def find(self, moves: Iterable[Move]) -> Place:
        """The place after as many of some moves as the study has. They may be there twice, and the longer way wins."""
        places = [START]
        for move in moves:
            ahead = [child for at in places for child in self.entries[at].children if self.entries[child].move == move]
            if not ahead:
                break
            places = ahead
        return places[0]

    def game_at(self, at: Place) -> Game:
        """The game whose last position this is."""
        if at == self.main_line[-1]:
            return self.game
        line = [self.entries[place] for place in self.line_to(at)]
        moves = tuple(entry.move for entry in line if entry.move)
        return replace(self.start.upto(0), moves=moves, states=tuple(entry.state for entry in line))

    def fork_of(self, at: Place) -> Place:
        """The first move of the variation that a place is in, or the start if it is on the main line."""
        while at != START and self.entries[self.entries[at].parent].children[0] == at:
            at = self.entries[at].parent
        return at

    def walk(self) -> Iterator[Place | Bracket]:
        """The moves in the order of the text, where a variation follows the move that it replaces."""
        waiting: list[tuple[Place | Bracket, ...] | Place] = [START]
        while waiting:
            if isinstance(step := waiting.pop(), tuple):
                yield from step
            elif children := self.entries[step].children:
                waiting.append(children[0])
                for other in reversed(children[1:]):
                    waiting += [(Bracket.CLOSE,), other, (Bracket.OPEN, other)]
                yield children[0]

    def tokens(self) -> Iterator[Token]:
        for step in (START, *self.walk()):
            if isinstance(step, Bracket):
                yield step
            else:
                yield from filter(None, (self.entries[step].move, self.entries[step].comment))

    def dump(self) -> str:
        """The study as text. With no comment or variation, that is its game's record."""
        return self._text

    @cached_property
    def _text(self) -> str:
        return notation.write(self.start.dump(), self.tokens())

    def checked(self) -> Study:
        """The study itself, if its text can be read back."""
        if len(self.entries) > MAX_MOVES + 1:
            raise RecordError(_(TOO_LONG))
        if len(self.dump().encode()) > MAX_BYTES:
            raise RecordError(_(TOO_BIG))
        return self

    def __eq__(self, other: object) -> bool:
        return self.dump() == other.dump() if isinstance(other, Study) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.dump())

    def __repr__(self) -> str:
        counts = {"move": len(self.game.moves), "variation": self.variations, "comment": self.comments}
        parts = (f"{count} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items())
        return f"<Study of {self.start.kind.name}, {', '.join(parts)}>"
