"""A best-first search for any number of seats, which grows its tree by one position at a time.

Each step walks down from the root, weighing how well a move has done against how likely it seemed and how
little it has been tried (PUCT), appraises one new position, and averages its values into the nodes above.
A node whose every move leads to a finished game is solved, and its values are exact.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, inf, sqrt

from diarygames.core import Move
from diarygames.search.evaluator import Evaluator, Position

MOST_NODES = 6000
"""Past this the twigs are forgotten, so that memory does not grow with thinking time."""


class Node:
    __slots__ = (
        "attention",
        "children",
        "guess",
        "has_proof",
        "moves",
        "position",
        "prior",
        "pull",
        "regrets",
        "solved",
        "values",
        "visits",
    )

    def __init__(self, position: Position, prior: float) -> None:
        self.position = position
        self.values = position.values
        self.visits = 1
        self.guess = 1, position.values
        """The visits and values that no child accounts for."""
        self.prior = prior
        self.solved = position.seat is None
        self.pull = -inf if self.solved else prior / 2
        """How much the node asks to be visited again."""
        self.has_proof = False
        """Some child is solved."""
        self.moves: Sequence[Move] = ()
        self.regrets: Sequence[float] = ()
        self.attention = 0.0
        """The prior of the likeliest move."""
        self.children: list[Node] = []
        """One for each of the first few moves."""

    def list_moves(self, focus: float) -> None:
        self.moves, self.regrets = self.position.options()
        self.attention = 1 / sum([exp(-regret / focus) for regret in self.regrets])

    def recount(self, seat: int) -> None:
        """The average over the unsolved children, unless a solved one is better for the mover."""
        shares = [self.guess, *[(child.visits, child.values) for child in self.children if not child.solved]]
        weight = sum([visits for visits, _ in shares])
        self.values = [
            sum([visits * values[each] for visits, values in shares]) / weight for each in range(len(self.values))
        ]
        if proofs := [child.values for child in self.children if child.solved]:
            self.has_proof = True
            self.solved = len(proofs) == len(self.moves)
            best = max(proofs, key=lambda values: values[seat])
            if self.solved or best[seat] > self.values[seat]:
                self.values = best


class Tree:
    def __init__(self, evaluator: Evaluator, position: Position) -> None:
        self.evaluator = evaluator
        self.root = Node(position, 1.0)
        self.seat = position.seat or 0
        self.size = 1
        if not self.root.solved:
            self.root.list_moves(evaluator.focus)

    def grow(self, start: Node | None = None) -> None:
        """Appraise one more position, below the root or one of its children. That node must not be solved."""
        focus, curiosity, doubt = self.evaluator.focus, self.evaluator.curiosity, self.evaluator.doubt
        node = start or self.root
        path = [] if node is self.root else [self.root]
        while True:
            path.append(node)
            if not node.moves:
                node.list_moves(focus)
            seat, tried = node.position.seat or 0, len(node.children)
            urge, chosen, best, prior = curiosity * sqrt(node.visits), None, -inf, 0.0
            if tried < len(node.moves):
                regret = node.regrets[tried]
                prior = node.attention * exp(-regret / focus)
                best = node.values[seat] - doubt * regret + urge * prior
            for child in node.children:
                if (score := child.values[seat] + urge * child.pull) > best:
                    chosen, best = child, score
            if chosen is None:
                break
            node = chosen
        self._extend(path, prior)

    def branch(self, move: Move) -> Node:
        """The root's child for a move, which is tried out of turn if it must be."""
        root = self.root
        at, tried = root.moves.index(move), len(root.children)
        if at < tried:
            return root.children[at]
        moves, regrets = [*root.moves], [*root.regrets]
        moves.insert(tried, moves.pop(at))
        regrets.insert(tried, regrets.pop(at))
        root.moves, root.regrets = moves, regrets
        self._extend([root], root.attention * exp(-regrets[tried] / self.evaluator.focus))
        return root.children[tried]

    def _extend(self, path: list[Node], prior: float) -> None:
        """Try the next move of the last node on a path."""
        node = path[-1]
        leaf = Node(node.position.after(node.moves[len(node.children)]), prior)
        node.children.append(leaf)
        _back_up(path, leaf)
        self.size += 1
        if self.size > MOST_NODES:
            self._forget_twigs()

    def estimates(self) -> dict[Move, float]:
        """What each move tried is worth to the mover, less a margin for how little it was searched.

        Before any search, it is what each legal move seems to be worth.
        """
        root = self.root
        if not root.children:
            return {move: root.values[self.seat] - loss for move, loss in root.position.losses().items()}
        return dict(zip(root.moves, self._worths(root), strict=False))

    def expected_play(self, node: Node) -> list[Move]:
        """The best moves from a node on, as far as the tree goes and one more."""
        moves = []
        while node.children:
            worths = self._worths(node)
            best = worths.index(max(worths))
            moves.append(node.moves[best])
            node = node.children[best]
        return moves if node.position.seat is None else [*moves, node.position.options()[0][0]]

    def _worths(self, node: Node) -> list[float]:
        seat, caution = node.position.seat or 0, self.evaluator.caution
        return [child.values[seat] - (0 if child.solved else caution / sqrt(child.visits)) for child in node.children]

    def _forget_twigs(self) -> None:
        """Cut back the least visited branches to their first node, which keeps what they found."""
        least = 2
        while self.size > MOST_NODES * 2 // 3:
            least, self.size, waiting = least * 2, 1, [*self.root.children]
            while waiting:
                node = waiting.pop()
                self.size += 1
                if node.visits > least and not node.solved:
                    waiting += node.children
                elif node.children:
                    node.children, node.moves, node.regrets = [], (), ()
                    node.guess = node.visits, node.values


def _back_up(path: list[Node], leaf: Node) -> None:
    found, plain = leaf.values, not leaf.solved
    for node in reversed(path):
        visits = node.visits = node.visits + 1
        if plain and not node.has_proof:
            node.values = [old + (new - old) / visits for old, new in zip(node.values, found)]  # noqa: B905
        else:
            plain = False
            node.recount(node.position.seat or 0)
        node.pull = -inf if node.solved else node.prior / (visits + 1)
