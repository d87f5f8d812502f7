"""A study in the form that is edited, stored and sent: a set of small facts, which merges without loss.

Each fact belongs to a node, and a node is named by the moves that lead to it, so it has one name on every device. A
node is in the study for as long as it, or a node after it, has a fact. That is how a comment survives when another tab
deletes its move.
"""

from __future__ import annotations

from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from diarygames.core import IllegalMove, Move, RecordError, State
from diarygames.games.catalog import game_named
from diarygames.records.game import ENDING_TAGS, Game
from diarygames.records.replica import Author, Replica
from diarygames.records.study.notation import joined_comments
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START, Place, StudyPosition

MOVE, COMMENT, ORDER, END, PLAYED = "move", "comment", "order", "end", "played"
STOP = "."
"""In an order, it stands for the line's end, so the moves after it are variations."""
_PRIME = 2**61 - 1


class StudyFact(NamedTuple):
    node: Place
    kind: str
    """One of five:

    - `MOVE`: somebody made the move that leads here.
    - `COMMENT`: the text is a comment.
    - `ORDER`: the text lists the moves from here, the main one first.
    - `END`: the line ends here. The text is a tag that ends a game, such as `Resigned 2`, or else empty.
    - `PLAYED`: the same, for the saved game that the study holds the notes on.
    """
    text: str = ""


class Step(NamedTuple):
    """The way to a node."""

    parent: Place
    move: str

    @property
    def node(self) -> Place:
        return (self.parent * 0x9E3779B97F4A7C15 + crc32(self.move.encode(errors="replace")) + 1) % _PRIME


class Edit(NamedTuple):
    """A change to named facts, which can be made to any later copy of the document."""

    added: frozenset[StudyFact] = frozenset()
    removed: frozenset[StudyFact] = frozenset()
    steps: Mapping[Place, Step] = {}
    """The way to the node of each of those facts."""

    def reversed(self) -> Edit:
        return Edit(self.removed, self.added, self.steps)

    def then(self, later: Edit) -> Edit:
        added, removed = (self.added - later.removed) | later.added, self.removed | (later.removed - self.added)
        return Edit(added - removed, removed - added, {**self.steps, **later.steps})


@dataclass(frozen=True)
class StudyDocument:
    header: tuple[tuple[str, str], ...]
    """The tags, but for those that end a game."""
    facts: Replica[StudyFact] = field(default_factory=Replica)
    steps: Mapping[Place, Step] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, study: Study, is_played: bool = False) -> StudyDocument:
        """The document of a study that came as text. With `is_played`, its main line is a saved game."""
        nodes, steps = {START: START}, {}
        comments, orders = defaultdict[Place, list[str]](list), defaultdict[Place, dict[str, None]](dict)
        # Where the text has a move twice in one position, the two become one node.
        for place in dict.fromkeys([*study.main_line, *study.order]):
            entry = study.entries[place]
            if entry.move:
                step = Step(nodes[entry.parent], str(entry.move))
                nodes[place], steps[step.node], orders[step.parent][step.move] = step.node, step, None
            if entry.comment and entry.comment not in comments[nodes[place]]:
                comments[nodes[place]].append(entry.comment)
        main, ending = [nodes[place] for place in study.main_line], ending_of(study.start)
        facts = [StudyFact(node, MOVE) for node in {START, *steps} - {*(main if is_played else ())}]
        facts += [StudyFact(node, COMMENT, "\n".join(texts)) for node, texts in comments.items()]
        facts += [StudyFact(node, ORDER, " ".join(moves)) for node, moves in orders.items() if len(moves) > 1]
        if is_played or ending or main[-1] in orders:
            facts.append(StudyFact(main[-1], PLAYED if is_played else END, ending))
        return cls(study.start.upto(0).header, Replica.from_text(facts, study.dump()), steps)

    def edited(self, edit: Edit, author: Author) -> StudyDocument:
        facts = author.edit(self.facts, edit.added, edit.removed)
        return StudyDocument(self.header, facts, {**self.steps, **edit.steps})

    def merged(self, other: StudyDocument) -> StudyDocument:
        """Both must start from the same position."""
        header = max(self.header, other.header)
        return StudyDocument(header, self.facts.merged(other.facts), {**self.steps, **other.steps})

    def only(self, facts: Iterable[StudyFact]) -> StudyDocument:
        """Some of the facts, as a document of their own."""
        return StudyDocument(self.header, Author().edit(Replica(), facts), self.steps)

    def whole(self) -> Edit:
        """The edit that adds everything."""
        return Edit(frozenset(self.facts.items), steps=self.steps)

    @property
    def is_empty(self) -> bool:
        """It has been deleted, and only remembers what it had seen."""
        return all(fact.kind == ORDER for fact in self.facts.items)

    @property
    def is_only_a_game(self) -> bool:
        return all(fact.kind in (ORDER, PLAYED) for fact in self.facts.items)

    @cached_property
    def start(self) -> Game:
        """Raises RecordError."""
        return Game.replay(game_named(dict(self.header).get("Game", "")), self.header, ())

    def facts_at(self, node: Place, kind: str) -> list[StudyFact]:
        return self._facts.get((node, kind), [])

    def comment(self, node: Place) -> str:
        return joined_comments(fact.text for fact in self.facts_at(node, COMMENT))

    def has(self, node: Place) -> bool:
        return node in self.children

    def moves_to(self, node: Place) -> list[str]:
        return [self.steps[each].move for each in self.line_to(node)[1:]]

    def line_to(self, node: Place) -> list[Place]:
        line = [node]
        while line[-1] != START:
            line.append(self.steps[line[-1]].parent)
        return line[::-1]

    def nodes_leading_to(self, nodes: Iterable[Place]) -> set[Place]:
        """Some nodes, and all that come before them."""
        found = {START}
        for node in nodes:
            while node not in found:
                found.add(node)
                node = self.steps[node].parent
        return found

    @cached_property
    def children(self) -> Mapping[Place, Sequence[Place]]:
        """For every node of the study, those that follow it, the main one first."""
        children: dict[Place, list[Place]] = {
            node: [] for node in self.nodes_leading_to(fact.node for fact in self.facts.items if fact.kind != ORDER)
        }
        for node in children.keys() - {START}:
            children[self.steps[node].parent].append(node)
        for node, following in children.items():
            if len(following) > 1:
                ranks = self._ranks(node)
                ranked = ((ranks.get(move := self.steps[each].move, len(ranks)), move, each) for each in following)
                following[:] = [each for _, _, each in sorted(ranked)]
        return children

    def ending_at(self, node: Place) -> StudyFact | None:
        """The fact by which the line ends at a node. Any moves from there are then variations."""
        endings = [*self.facts_at(node, PLAYED)] if node == self.played_to else []
        endings += self.facts_at(node, END)
        if endings and self.children[node]:
            ranks = self._ranks(node)
            first = ranks.get(self.steps[self.children[node][0]].move, len(ranks))
            # A variation replaces a move, so there can be none at the start of a game with no moves.
            if node == START or first < ranks.get(STOP, -1):
                return None
        return max(endings, key=lambda fact: (fact.kind, fact.text), default=None)

    @cached_property
    def played_to(self) -> Place | None:
        """Where the saved game ends, if these are notes on one."""
        ends = (fact.node for fact in self.facts.items if fact.kind == PLAYED)
        return max(ends, key=lambda node: (len(self.line_to(node)), node), default=None)

    @cached_property
    def main_line(self) -> list[Place]:
        line = [START]
        while self.children[line[-1]] and not self.ending_at(line[-1]):
            line.append(self.children[line[-1]][0])
        return line

    def game_at(self, node: Place) -> Game:
        """Raises RecordError."""
        try:
            return self.start.play_all(self.moves_to(node)).tagged(self._ending_tag(node))
        except IllegalMove as error:
            raise RecordError(str(error)) from None

    def study(self, earlier: Study | None = None) -> Study:
        """The tree of positions, whose places are the nodes. States are reused from an earlier one. Raises RecordError.

        Moves that go on past the main line's end hang from a repeat of its last move, at the place `-node`.
        """
        known, end = earlier.entries if earlier else {}, self.main_line[-1]
        entries = {
            START: StudyPosition(self.start.state, None, START, 0, self.comment(START), (*self.children[START],))
        }
        for node in self._walk():
            parent, move = self.steps[node]
            state, played = known[node][:2] if node in known else _after(entries[parent].state, move)
            number = entries[parent].number + 1
            entries[node] = StudyPosition(state, played, parent, number, self.comment(node), (*self.children[node],))
        if (last := entries[end]).children:
            entries[end], entries[-end] = last._replace(children=()), last._replace(comment="")
            entries[last.parent] = entries[last.parent]._replace(children=(*self.children[last.parent], -end))
            entries |= {child: entries[child]._replace(parent=-end) for child in last.children}
        return Study(self.start.tagged(self._ending_tag(end)), entries)

    def _walk(self) -> Iterator[Place]:
        """Every node but the start, each after its parent."""
        waiting = [*self.children[START]]
        while waiting:
            yield (node := waiting.pop())
            waiting += self.children[node]

    def _ending_tag(self, node: Place) -> dict[str, str]:
        tag, _, value = (fact.text if (fact := self.ending_at(node)) else "").partition(" ")
        return {tag: value} if tag in ENDING_TAGS else {}

    def _ranks(self, node: Place) -> dict[str, int]:
        """Of two orders that crossed, one is followed, and the other places the moves that the first lacks."""
        listed = " ".join(sorted(fact.text for fact in self.facts_at(node, ORDER))).split()
        return {move: rank for rank, move in enumerate(dict.fromkeys(listed))}

    @cached_property
    def _facts(self) -> dict[tuple[Place, str], list[StudyFact]]:
        found = defaultdict(list)
        for fact in self.facts.items:
            found[fact.node, fact.kind].append(fact)
        return found


def ending_of(game: Game) -> str:
    return next((f"{tag} {value}" for tag, value in game.header if tag in ENDING_TAGS), "")


def _after(state: State, written: str) -> tuple[State, Move]:
    try:
        move = state.read(written)
    except IllegalMove as error:
        raise RecordError(str(error)) from None
    return state.after(move), move
