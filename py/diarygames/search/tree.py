"""A best-first search for any number of seats, which grows by one position at a time.

Each step walks down from the root, weighing how well a move has done against how likely it seemed and how
little it has been tried (PUCT), appraises one new position, and averages its values into the nodes above.
A node whose every move leads to a finished game is solved, and its values are exact.

Lines that reach the same position share its node (Monte Carlo graph search). So visits are counted on the edges,
and a node's values are the average of its children's, weighed by those visits and by how good each is.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from math import exp, inf, sqrt
from operator import itemgetter, mul

from diarygames.core import Move
from diarygames.search.evaluator import Evaluator, Position

MOST_NODES = 6000
"""Past this the twigs are forgotten, so that memory does not grow with thinking time."""


class Edge:
    __slots__ = ("bonus", "node", "prior", "pull", "visits")

    def __init__(self, node: Node, prior: float, bonus: float) -> None:
        self.node, self.prior, self.bonus = node, prior, bonus
        self.visits = 0
        self.pull = prior
        """How much the edge asks to be taken again."""


class Node:
    __slots__ = (
        "attention",
        "edges",
        "guess",
        "moves",
        "position",
        "regrets",
        "seat",
        "solved",
        "values",
        "visits",
    )

    def __init__(self, position: Position) -> None:
        self.position, self.seat, self.solved = position, position.seat or 0, position.seat is None
        self.values = position.values
        self.visits = 1
        self.guess = 1, self.values
        """The visits and values that no edge accounts for."""
        self.moves: Sequence[Move] = ()
        self.regrets: Sequence[float] = ()
        self.attention = 0.0
        """The prior of the likeliest move."""
        self.edges: list[Edge] = []
        """One for each of the first few moves."""

    def list_moves(self, focus: float) -> None:
        self.moves, self.regrets = self.position.options()
        self.attention = 1 / sum([exp(-regret / focus) for regret in self.regrets])

    def recount(self, keenness: float) -> None:
        """The average over the unsolved children, unless a solved one is better for the mover."""
        seat, unsolved = self.seat, [edge for edge in self.edges if not edge.node.solved]
        visits, self.values = self.guess
        if unsolved:
            children = [edge.node.values for edge in unsolved]
            best = max([values[seat] for values in children])
            weights = [edge.visits * exp(keenness * (edge.node.values[seat] - best)) for edge in unsolved]
            weights.append(visits)
            total = sum(weights)
            self.values = [sum(map(mul, weights, each)) / total for each in zip(*children, self.values)]  # noqa: B905
        if len(unsolved) < len(self.edges):
            proof = max([edge.node.values for edge in self.edges if edge.node.solved], key=itemgetter(seat))
            self.solved = not unsolved and len(self.edges) == len(self.moves)
            if self.solved or proof[seat] > self.values[seat]:
                self.values = proof


Nodes = dict[Hashable, Node]


class Tree:
    def __init__(
        self,
        evaluator: Evaluator,
        position: Position,
        bonuses: Mapping[Move, float] | None = None,
        earlier: Nodes | None = None,
    ) -> None:
        """`bonuses` are added to what the first moves are found to be worth. `earlier` is another search's `nodes`."""
        self.evaluator, self.bonuses = evaluator, bonuses or {}
        self.root = Node(position)
        self.seat = self.root.seat
        known = (earlier or {}).get(position.key())
        self.nodes = _nodes_below(known, 0) if known else {}
        if not self.root.solved:
            self.root.list_moves(evaluator.focus)

    def grow(self, first: Edge | None = None) -> None:
        """Appraise one more position, below the root or one of its edges. The root must not be solved."""
        focus, curiosity, doubt = self.evaluator.focus, self.evaluator.curiosity, self.evaluator.doubt
        node = first.node if first else self.root
        path = [first] if first else []
        while not node.solved:
            if not node.moves:
                node.list_moves(focus)
            seat, tried = node.seat, len(node.edges)
            urge, chosen, best, prior = curiosity * sqrt(node.visits), None, -inf, 0.0
            if tried < len(node.moves):
                regret = node.regrets[tried]
                prior = node.attention * exp(-regret / focus)
                best = node.values[seat] - doubt * regret + urge * prior
            for edge in node.edges:
                if (score := edge.node.values[seat] + edge.bonus + urge * edge.pull) > best:
                    chosen, best = edge, score
            if chosen is None:
                size = len(self.nodes)
                chosen = self._extend(node, prior)
                if len(self.nodes) > size:
                    path.append(chosen)
                    break
            path.append(chosen)
            node = chosen.node
        self._back_up(path)

    def branch(self, move: Move) -> Edge:
        """The root's edge for a move, which is tried out of turn if it must be."""
        root = self.root
        at, tried = root.moves.index(move), len(root.edges)
        if at < tried:
            return root.edges[at]
        moves, regrets = [*root.moves], [*root.regrets]
        moves.insert(tried, moves.pop(at))
        regrets.insert(tried, regrets.pop(at))
        root.moves, root.regrets = moves, regrets
        self._back_up([self._extend(root, root.attention * exp(-regrets[tried] / self.evaluator.focus))])
        return root.edges[tried]

    def _extend(self, node: Node, prior: float) -> Edge:
        """Try a node's next move."""
        move = node.moves[len(node.edges)]
        position = node.position.after(move)
        if (child := self.nodes.get(key := position.key())) is None:
            child = self.nodes[key] = Node(position)
        node.edges.append(edge := Edge(child, prior, self.bonuses.get(move, 0.0) if node is self.root else 0.0))
        return edge

    def _back_up(self, path: list[Edge]) -> None:
        while path:
            edge = path.pop()
            edge.visits += 1
            edge.pull = -inf if edge.node.solved else edge.prior / (edge.visits + 1)
            node = path[-1].node if path else self.root
            node.visits += 1
            node.recount(self.evaluator.keenness)
        if len(self.nodes) > MOST_NODES:
            self._forget_twigs()

    def estimates(self, untried: bool = False) -> dict[Move, float]:
        """What each move tried is worth to the mover, less a margin for how little it was searched.

        Before any search, or with `untried`, the other legal moves are there too, at what they seem to be worth.
        """
        root = self.root
        tried = dict(zip(root.moves, self._worths(root), strict=False))
        if tried and not untried:
            return tried
        best = root.values[self.seat] - (self.evaluator.caution if tried else 0)
        return {move: best - loss for move, loss in root.position.losses().items()} | tried

    def expected_play(self, node: Node) -> list[Move]:
        """The best moves from a node on, as far as the tree goes and one more."""
        moves = []
        while node.edges:
            worths = self._worths(node)
            best = worths.index(max(worths))
            moves.append(node.moves[best])
            node = node.edges[best].node
        return moves if node.position.seat is None else [*moves, node.position.options()[0][0]]

    def _worths(self, node: Node) -> list[float]:
        margins = [0 if edge.node.solved else self.evaluator.caution / sqrt(edge.node.visits) for edge in node.edges]
        return [edge.node.values[node.seat] + edge.bonus - less for edge, less in zip(node.edges, margins, strict=True)]

    def _forget_twigs(self) -> None:
        least = 2
        while len(self.nodes) > MOST_NODES * 2 // 3:
            least *= 2
            self.nodes = _nodes_below(self.root, least)


def _nodes_below(top: Node, least: int) -> Nodes:
    """All that a node leads to, once the branches with `least` visits or fewer are cut back to their first node."""
    found, waiting = set(), [top]
    nodes: Nodes = {}
    while waiting:
        for edge in waiting.pop().edges:
            if (node := edge.node) not in found:
                found.add(node)
                nodes[node.position.key()] = node
                if least and node.edges and (node.visits <= least or node.solved):
                    node.edges, node.moves, node.regrets = [], (), ()
                    node.guess = node.visits, node.values
                waiting.append(node)
    return nodes
