"""A toy game, made only of the parts that docs/architecture.md asks for under "Adding a game".

Two players take turns to cover two neighbouring points. An upright domino scores 2, and a flat one 1.
"""

from dataclasses import dataclass, replace
from itertools import product
from types import SimpleNamespace

from diarygames.core import IllegalMove, Move, Option, Point, State
from diarygames.core.starts import START_POSITION, as_position, head_start_in, parts_of, spaced, with_starts
from diarygames.drawing.board import Board
from diarygames.drawing.picture import Frame, Picture, Shape, circles, coordinates
from diarygames.drawing.svg import as_document
from diarygames.games.advice import Fact
from diarygames.games.game_type import GameType, MarginScale
from diarygames.search.evaluator import Evaluator
from diarygames.search.levels import SearchSettings, interpolate_levels


def points_for(move):
    return 2 if move.start.col == move.end.col else 1


@dataclass(frozen=True, repr=False)
class Dominoes(State):
    size: int
    scores: tuple[int, int] = (0, 0)
    covered: frozenset[Point] = frozenset()

    seat_names = ("Black", "White")
    ending = "There is no room for another domino."

    @property
    def played(self):
        return len(self.covered) // 2

    @property
    def to_move(self):
        return self.played % 2 if self.legal_moves() else None

    def legal_moves(self):
        free = {Point(*place) for place in product(range(self.size), repeat=2)} - self.covered
        pairs = ((start, Point(start.col + right, start.row + 1 - right)) for start in sorted(free) for right in (0, 1))
        return [Move(start, end) for start, end in pairs if end in free]

    def _judge(self, move):
        if move.in_order() not in self.legal_moves():
            raise IllegalMove("A domino covers two free points that are side by side.")
        return move.in_order()

    def after(self, move):
        scores = [*self.scores]
        scores[self.played % 2] += points_for(move)
        return replace(self, scores=tuple(scores), covered=self.covered | {*move})

    def position(self):
        """The plus sign is in no position of the real games, so links have no short form for it."""
        covered = "+".join(map(str, sorted(self.covered)))
        return as_position(size=self.size, headstart=spaced(self.scores), covered=covered)

    def svg(self):
        return as_document(GAME.board, self)


def set_up(tags):
    names = parts_of(tags[START_POSITION]).get("covered", "").replace("+", " ").split()
    return Dominoes(int(tags["Size"]), head_start_in(tags), frozenset(map(Point.parse, names)))


class DominoBoard(Board):
    confirms_touch, confirm_label, ring = False, "Place", 0.4

    def draw(self, state, view):
        frame, parts = self.blank(state.size)
        return Picture(frame, [*parts, Shape(circles(sorted(state.covered), 0.3), fill="ink")])

    def blank(self, size):
        return Picture(Frame(-1, -size, size + 1, size + 1), coordinates(size, 0.7, 0.3))

    def seat_note(self, state, seat):
        return ""

    def prompt(self, state, view, names):
        return f"Place {view.previewed}?" if view.previewed else "Choose two points that are side by side."

    def narrate(self, before, move, names, aids=True):
        return f"{names[before.mover]} covered {move}."

    def why_not(self, state, point):
        return f"No domino fits at {point}."

    def describe(self, state, aids=True):
        return [self.describe_point(state, point) for point in sorted(state.covered)]

    def describe_point(self, state, point, aids=True):
        return f"{point} is {'covered' if point in state.covered else 'free'}."


class Position:
    """It expects the lead to stay as it is, and tries the moves that score most first."""

    def __init__(self, state):
        self.state, self.seat = state, state.to_move
        lead = state.scores[0] - state.scores[1]
        self.values = lead, -lead

    def static_losses(self):
        moves = sorted(self.state.legal_moves(), key=points_for, reverse=True)
        return {move: points_for(moves[0]) - points_for(move) for move in moves}

    def policy(self):
        losses = self.static_losses()
        return [*losses], [*losses.values()]

    def after(self, move):
        return Position(self.state.after(move))

    def key(self):
        return self.state


EVALUATOR = Evaluator(
    position=Position,
    points_only=Position,
    levels=interpolate_levels(
        {1: SearchSettings(0, 1, 1), 19: SearchSettings(50, 0.1, 0), 20: SearchSettings(None, 0.1, 0)}
    ),
    evaluation_cost=1,
    policy_temperature=1,
    c_puct=2,
    backup_sharpness=1,
    first_play_reduction=0.5,
    confidence_margin=1,
    solver_depth=8,
)
ADVICE = SimpleNamespace(
    CAUSES=(),
    where_to_look=lambda state, move: (Fact("look"), [move.start]),
    reason=lambda state, move: Fact("scores", (points_for(move),)),
    merit=lambda state, move: points_for(move),
    causes=lambda state, move, best: iter(()),
    sentence=lambda state, fact: " ".join(map(str, (fact.name, *fact.details))),
    noise=lambda state: 1,
)
GAME = GameType(
    name="Dominoes",
    package=__name__,
    year=2000,
    summary="Cover the board, upright if you can.",
    options=with_starts([Option("Size", "Board", default="3", choices={"3": "3 × 3", "4": "4 × 4"})], ["covered"]),
    set_up=set_up,
    state_type=Dominoes,
    board=DominoBoard(),
    margin_scale=MarginScale(moves=4, per_level=0.2, luck=1, first_move=0.5),
    evaluator=lambda: EVALUATOR,
    advice=lambda: ADVICE,
    # It has no puzzles and no set-up screen.
    tactics=None,
    draft=None,
)
