"""Monte Carlo tree search as in AlphaZero, for any number of seats. `Tree.simulate` runs one simulation:

1. Select. From the root, follow the move with the highest PUCT score,
   `value + c_puct * prior * sqrt(parent's visits) / (1 + move's visits)`. Untried moves are taken in policy order,
   and are valued a little below their parent (`first_play_reduction`). At the root, a move's `bonus` is added.
2. Expand. The first untried move that is chosen gets a node, and the evaluator gives its values. There is no rollout.
3. Back up. Each node on the path takes a weighted average of its children's values.

A value is the lead in points that a seat can expect to finish with, and each node has one for every seat.

The search differs from AlphaZero's in four ways:

- Transpositions share one node (Monte Carlo graph search). So visits are counted on the edges, and a node's values are
  computed afresh from its children instead of being kept as a running mean.
- Better children weigh more in that average than their visits alone would make them (`backup_sharpness`).
- A finished game is solved, and so is a node whose children all are. Its values are exact, and it is not visited again.
- The final move is chosen by a lower confidence bound on its value, not by its visits, because the searches are small.

`evaluator.py` describes each parameter.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from math import exp, inf, sqrt
from operator import itemgetter, mul

from diarygames.core import Move
from diarygames.search.evaluator import Evaluator, Position

MAX_NODES = 6000
"""Past this size the least visited subtrees are pruned, so that memory does not grow with thinking time."""


class Edge:
    """A move that has been tried, and the node that it leads to."""

    __slots__ = ("bonus", "exploration", "node", "prior", "visits")

    def __init__(self, node: Node, prior: float, bonus: float) -> None:
        self.node, self.prior, self.bonus = node, prior, bonus
        self.visits = 0
        self.exploration = prior
        """`prior / (1 + visits)`, kept ready for selection. It is minus infinity once the node is solved."""


class Node:
    __slots__ = (
        "edges",
        "moves",
        "own_estimate",
        "position",
        "regrets",
        "seat",
        "solved",
        "top_prior",
        "values",
        "visits",
    )

    def __init__(self, position: Position) -> None:
        self.position, self.seat, self.solved = position, position.seat or 0, position.seat is None
        self.values = position.values
        self.visits = 1
        self.own_estimate = 1, self.values
        """The visits and values that come from no edge: the evaluator's, or those of a subtree that was pruned."""
        self.moves: Sequence[Move] = ()
        self.regrets: Sequence[float] = ()
        """For each move, how many points the policy rates it below the best."""
        self.top_prior = 0.0
        """The prior of a move with no regret. Any move's prior is `top_prior * exp(-regret / policy_temperature)`."""
        self.edges: list[Edge] = []
        """One for each move tried so far. Those are the first of `moves`, in the same order."""

    def load_policy(self, policy_temperature: float) -> None:
        """Most nodes are visited only once, so a node lists its moves only when a simulation passes through it."""
        self.moves, self.regrets = self.position.policy()
        self.top_prior = 1 / sum([exp(-regret / policy_temperature) for regret in self.regrets])

    def update_values(self, sharpness: float) -> None:
        """Take the weighted average of the unsolved children, unless a solved child is better for the mover."""
        seat, unsolved = self.seat, [edge for edge in self.edges if not edge.node.solved]
        own_visits, self.values = self.own_estimate
        if unsolved:
            children = [edge.node.values for edge in unsolved]
            best = max([values[seat] for values in children])
            weights = [edge.visits * exp(sharpness * (edge.node.values[seat] - best)) for edge in unsolved]
            weights.append(own_visits)
            total = sum(weights)
            self.values = [sum(map(mul, weights, each)) / total for each in zip(*children, self.values)]  # noqa: B905
        if len(unsolved) < len(self.edges):
            proved = max([edge.node.values for edge in self.edges if edge.node.solved], key=itemgetter(seat))
            self.solved = not unsolved and len(self.edges) == len(self.moves)
            if self.solved or proved[seat] > self.values[seat]:
                self.values = proved

    def collapse(self) -> None:
        """Become a leaf that keeps its subtree's visits and values."""
        self.edges, self.moves, self.regrets = [], (), ()
        self.own_estimate = self.visits, self.values


Nodes = dict[Hashable, Node]
"""The transposition table: each node below the root, by its position's key."""


class Tree:
    def __init__(
        self,
        evaluator: Evaluator,
        position: Position,
        bonuses: Mapping[Move, float] | None = None,
        earlier: Nodes | None = None,
    ) -> None:
        """`bonuses` are added to the values of the root's moves. `earlier` is another search's `nodes`, to reuse."""
        self.evaluator, self.bonuses = evaluator, bonuses or {}
        self.root = Node(position)
        self.seat = self.root.seat
        known = (earlier or {}).get(position.key())
        self.nodes = _nodes_below(known) if known else {}
        if not self.root.solved:
            self.root.load_policy(evaluator.policy_temperature)

    def simulate(self, first: Edge | None = None) -> None:
        """Select, expand and back up once, from the root or through its edge `first`. The root must not be solved."""
        evaluator = self.evaluator
        c_puct, temperature, reduction = evaluator.c_puct, evaluator.policy_temperature, evaluator.first_play_reduction
        node = first.node if first else self.root
        path = [first] if first else []
        while not node.solved:
            if not node.moves:
                node.load_policy(temperature)
            seat, tried = node.seat, len(node.edges)
            exploration_weight, chosen, best, prior = c_puct * sqrt(node.visits), None, -inf, 0.0
            # The next untried move sets the score to beat, and `chosen` stays None if no tried move beats it.
            if tried < len(node.moves):
                regret = node.regrets[tried]
                prior = node.top_prior * exp(-regret / temperature)
                best = node.values[seat] - reduction * regret + exploration_weight * prior
            for edge in node.edges:
                if (score := edge.node.values[seat] + edge.bonus + exploration_weight * edge.exploration) > best:
                    chosen, best = edge, score
            if chosen is None:
                size = len(self.nodes)
                chosen = self._expand(node, prior)
                # A transposition adds no node, so the simulation goes on through the node that was there.
                if len(self.nodes) > size:
                    path.append(chosen)
                    break
            path.append(chosen)
            node = chosen.node
        self._back_up(path)

    def root_edge(self, move: Move) -> Edge:
        """The root's edge for a move. An untried move is expanded now, ahead of its turn in the policy's order."""
        root = self.root
        at, tried = root.moves.index(move), len(root.edges)
        if at < tried:
            return root.edges[at]
        moves, regrets = [*root.moves], [*root.regrets]
        moves.insert(tried, moves.pop(at))
        regrets.insert(tried, regrets.pop(at))
        root.moves, root.regrets = moves, regrets
        self._back_up([self._expand(root, root.top_prior * exp(-regrets[tried] / self.evaluator.policy_temperature))])
        return root.edges[tried]

    def _expand(self, node: Node, prior: float) -> Edge:
        """Add an edge for a node's next untried move, and evaluate the position after it if that position is new."""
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
            edge.exploration = -inf if edge.node.solved else edge.prior / (edge.visits + 1)
            node = path[-1].node if path else self.root
            node.visits += 1
            node.update_values(self.evaluator.backup_sharpness)
        if len(self.nodes) > MAX_NODES:
            self._prune()

    def move_values(self, untried: bool = False) -> dict[Move, float]:
        """The lower confidence bound, for the mover, of each move tried at the root.

        Before any search, or with `untried`, the other legal moves are included, valued by their static losses.
        """
        root = self.root
        tried = dict(zip(root.moves, self._lower_bounds(root), strict=False))
        if tried and not untried:
            return tried
        best = root.values[self.seat] - (self.evaluator.confidence_margin if tried else 0)
        return {move: best - loss for move, loss in root.position.static_losses().items()} | tried

    def principal_variation(self, node: Node) -> list[Move]:
        """The best moves from a node to a leaf of the tree, and then the policy's first move at that leaf."""
        moves = []
        while node.edges:
            bounds = self._lower_bounds(node)
            best = bounds.index(max(bounds))
            moves.append(node.moves[best])
            node = node.edges[best].node
        return moves if node.position.seat is None else [*moves, node.position.policy()[0][0]]

    def _lower_bounds(self, node: Node) -> list[float]:
        margin = self.evaluator.confidence_margin
        return [
            edge.node.values[node.seat] + edge.bonus - (0 if edge.node.solved else margin / sqrt(edge.node.visits))
            for edge in node.edges
        ]

    def _prune(self) -> None:
        max_visits = 2
        while len(self.nodes) > MAX_NODES * 2 // 3:
            max_visits *= 2
            for node in self.nodes.values():
                if node.edges and (node.visits <= max_visits or node.solved):
                    node.collapse()
            self.nodes = _nodes_below(self.root)


def _nodes_below(top: Node) -> Nodes:
    found, waiting = set(), [top]
    nodes: Nodes = {}
    while waiting:
        for edge in waiting.pop().edges:
            if (node := edge.node) not in found:
                found.add(node)
                nodes[node.position.key()] = node
                waiting.append(node)
    return nodes
