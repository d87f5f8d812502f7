"""A study: a game with comments and variations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from diarygames.core import Move, RecordError
from diarygames.core.words import counted
from diarygames.records.game import Game
from diarygames.records.limits import MAX_BYTES, MAX_MOVES, TOO_BIG, TOO_LONG
from diarygames.records.study import notation
from diarygames.records.study.notation import Bracket, Token, clean_comment, joined_comments
from diarygames.records.study.tree import START, Entry, Node, Place, add_move


@dataclass(frozen=True, eq=False)
class Study:
    """Immutable. Each change gives a new study, and raises RecordError if that could not be read back."""

    start: Game
    """The tags, without any moves."""
    entries: Mapping[Place, Entry]
    is_fixed: bool = False
    """The main line is a game that was played, so no move is added to it."""

    @classmethod
    def of(cls, game: Game, is_fixed: bool = False) -> Study:
        last, steps = len(game.moves), enumerate(zip(game.states, (None, *game.moves), strict=True))
        entries = {
            at: Entry(state, move, max(at - 1, START), at, "", (at + 1,) if at < last else ())
            for at, (state, move) in steps
        }
        return cls(replace(game, moves=(), states=game.states[:1]), entries, is_fixed)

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

    @property
    def is_bare(self) -> bool:
        """It is no more than a game."""
        return not (self.comments or self.variations)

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
            raise RecordError(TOO_LONG)
        if len(self.dump().encode()) > MAX_BYTES:
            raise RecordError(TOO_BIG)
        return self

    def play(self, at: Place, moves: Iterable[Move]) -> tuple[Study, list[Place]]:
        """The study with some legal moves from a place on, and the place after each."""
        entries, places = dict(self.entries), [at]
        for move in moves:
            places.append(self._follow(entries, places[-1], move))
        return self if len(entries) == len(self.entries) else self._with(entries), places[1:]

    def commented(self, at: Place, comment: str) -> Study:
        return self._with({**self.entries, at: self.entries[at]._replace(comment=clean_comment(comment))})

    def promoted(self, at: Place) -> Study:
        """The study in which the variation that a place is in comes before the line that it left."""
        fork = self.fork_of(at)
        parent = self.entries[above := self.entries[fork].parent]
        children = (fork, *(child for child in parent.children if child != fork))
        return self._with({**self.entries, above: parent._replace(children=children)})

    def without(self, at: Place) -> Study:
        """The study without a move and all that follows it."""
        entries, gone = dict(self.entries), [at]
        parent = entries[above := entries[at].parent]
        entries[above] = parent._replace(children=tuple(child for child in parent.children if child != at))
        while gone:
            gone += entries.pop(gone.pop()).children
        return self._with(entries)

    def merged(self, other: Study) -> Study:
        """The study with the moves and comments of another. It is itself if that adds none."""
        if other.start.state != self.start.state:
            raise RecordError("These studies start from different positions.")
        entries, places = dict(self.entries), {START: START}
        for place in other.order:
            theirs = other.entries[place]
            if theirs.move:
                places[place] = self._follow(entries, places[theirs.parent], theirs.move)
            own = entries[places[place]]
            entries[places[place]] = own._replace(comment=joined_comments(own.comment, theirs.comment))
        return self if entries == self.entries else self._with(entries)

    def _follow(self, entries: dict[Place, Entry], at: Place, move: Move) -> Place:
        """The place after a move, which is added if it is new."""
        if at == self.main_line[-1] and (self.is_fixed or self.game.result) and (last := entries[at].move):
            # A variation replaces a move, so one that goes on past the game's end begins with the last move again.
            above = entries[at].parent
            again = (child for child in entries[above].children[1:] if entries[child].move == last)
            at = next(again, START) or add_move(entries, above, last)
        known = (child for child in entries[at].children if entries[child].move == move)
        return next(known, START) or add_move(entries, at, move)

    def _with(self, entries: Mapping[Place, Entry]) -> Study:
        """A resignation or a stop belongs to the main line, and goes when that changes."""
        study = replace(self, entries=entries)
        return (study if study.main_line == self.main_line else replace(study, start=self.start.upto(0))).checked()

    def __eq__(self, other: object) -> bool:
        return self.dump() == other.dump() if isinstance(other, Study) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.dump())

    def __repr__(self) -> str:
        counts = (len(self.game.moves), "move"), (self.variations, "variation"), (self.comments, "comment")
        return f"<Study of {self.start.kind.name}, {', '.join(counted(*each) for each in counts)}>"
