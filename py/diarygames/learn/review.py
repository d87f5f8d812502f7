"""Review: the lead after each move, the points that it lost, and the few moves that are mistakes."""

from collections.abc import Collection, Generator, Iterator, Mapping
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from diarygames.core import Move, State
from diarygames.engine.engine import deepen, last_analysis
from diarygames.engine.review import cause_of, compare
from diarygames.games.advice import Fact
from diarygames.games.catalog import game_of
from diarygames.records.game import Game

FIRST_PASS_POSITIONS = 3600
"""The positions for the first pass, which glances at every move of a game."""
GLANCE_POSITIONS = range(20, 401)
"""The fewest and the most positions for one glance."""
CLOSE_LOOK_POSITIONS = 850
"""The positions for the second pass, for each move that seemed at a glance to lose points."""
MAX_CLOSE_LOOKS = 12
MAX_MISTAKES = 8
"""The close looks and the marked mistakes are both divided equally among the sides."""
MIN_SUSPECTED_LOSS = 0.5
NEARLY_AS_GOOD = 1.0
MOVES_KEPT = 6
CONFIRMING_POSITIONS = 10 * CLOSE_LOOK_POSITIONS
CLEAR_LOSS = 3.0
"""A mistake is set in the trainer only if it still loses this many points after so many positions."""
MOST_ANSWERS = 3


class Look(StrEnum):
    """How deeply a move was analysed."""

    GLANCE = "glance"
    CLOSE = "close"
    PROOF = "proof"


class Finding(NamedTuple):
    """What the computer makes of a move. The figures are to a tenth, as they are shown, so that they add up."""

    look: Look
    lead: float
    """The mover's expected final lead after the move."""
    lost: float
    suspected: float
    """The points that the move seemed to lose in the first pass."""
    best: tuple[Move, ...]
    own: tuple[Move, ...]
    """The lines of expected play: `best` begins with the best move, and `own` with the move played."""


Findings = Mapping[int, Finding]
"""Each move's finding, by the move's index in the game."""


def sides(state: State) -> list[tuple[int, ...]]:
    """The seats, with partners together."""
    return sorted({state.team(seat) for seat in range(len(state.scores))})


def examine(
    game: Game, known: Findings, seats: Collection[int] = ()
) -> Generator[tuple[int, Finding] | None, None, None]:
    """A background job, which yields what is not known yet: a glance at every move, then a close look at the worst.

    Given some seats, it judges only the moves of their sides.
    """
    wanted = {mate for seat in seats or range(len(game.names)) for mate in game.state.team(seat)}
    found = dict(known)
    positions = min(max(FIRST_PASS_POSITIONS // len(game.states), GLANCE_POSITIONS[0]), GLANCE_POSITIONS[-1])
    for at, move in enumerate(game.moves):
        if at not in found and game.states[at].mover in wanted:
            found[at] = yield from _judge(game.states[at], move, positions, Look.GLANCE)
            yield at, found[at]
    for at in Review(game, found).suspects():
        if game.states[at].mover in wanted:
            closer = yield from _judge(game.states[at], game.moves[at], CLOSE_LOOK_POSITIONS, Look.CLOSE)
            yield at, closer._replace(suspected=found[at].suspected)


def _judge(state: State, move: Move, positions: int, look: Look) -> Generator[None, None, Finding]:
    own, best, exact = yield from compare(state, move, positions=positions)
    lead = round(own.lead, 1) + 0.0
    lost = round(round(best.lead, 1) - lead, 1)
    # Only a move that may be called a mistake needs its lines.
    length = MOVES_KEPT if lost and (exact or look is Look.CLOSE) else 1
    return Finding(Look.PROOF if exact else look, lead, lost, lost, best.moves[:length], own.moves[:length])


def try_instead(state: State, mistake: Finding, move: Move) -> Generator[None, None, tuple[bool, float]]:
    """A background job: whether a move is nearly as good as the best and well above the mistake, and what it loses."""
    if move == mistake.best[0]:
        return True, 0.0
    if move == mistake.own[0]:
        return False, mistake.lost
    lost = (yield from _judge(state, move, CLOSE_LOOK_POSITIONS, Look.CLOSE)).lost
    return lost <= min(NEARLY_AS_GOOD, mistake.lost / 2), lost


def confirm(state: State, mistake: Finding) -> Generator[None, None, tuple[Move, ...]]:
    """A background job: the moves to accept in place of a mistake, beginning with the review's better move.

    There are none unless a much longer search agrees with the review, and finds only a few moves as good. A move
    that wins at once is always as good.
    """
    better, played = mistake.best[0], mistake.own[0]
    found = yield from last_analysis(deepen(state, MOST_ANSWERS + 1, [better, played], positions=CONFIRMING_POSITIONS))
    good = [line.moves[0] for line in found.lines if line.lead >= found.lines[0].lead - NEARLY_AS_GOOD]
    team = state.team(state.mover)
    good += [move for move in state.legal_moves() if move not in good and state.after(move).winners == team]
    is_clear = found.line_of(better).lead - found.line_of(played).lead >= CLEAR_LOSS
    if is_clear and better in good and len(good) <= MOST_ANSWERS:
        return better, *(move for move in good if move != better)
    return ()


class Review:
    """What follows from the findings so far."""

    def __init__(self, game: Game, findings: Findings, copied: int = 0) -> None:
        """The first `copied` moves came from another game, so none of them is a mistake of this one."""
        self.game, self.findings, self.sides, self.copied = game, findings, sides(game.state), copied
        self.moves = [[at for at in sorted(findings) if game.states[at].mover in side] for side in self.sides]
        """For each side, those of its moves that have been judged."""
        clear = ([at for at in own if at >= copied and self._is_clear_mistake(at)] for own in self.moves)
        worst = (sorted(own, key=lambda at: -findings[at].lost)[: MAX_MISTAKES // len(self.sides)] for own in clear)
        self.mistakes = sorted(at for own in worst for at in own)
        self.leads = (
            [self._leads_of_two_sides()]
            if len(self.sides) == 2
            else [*map(self._leads_of_one_side, range(len(self.sides)))]
        )
        """The graph's curves, each from a count of moves to a lead.

        Two sides share one curve, the first side's lead. With more, each side has a curve with points at its own moves.
        """

    @property
    def is_complete(self) -> bool:
        return self.has_judged(range(len(self.game.names)))

    def has_judged(self, seats: Collection[int]) -> bool:
        """Nothing is left to find about these seats' moves."""
        unseen = (at for at in range(len(self.game.moves)) if at not in self.findings)
        return not any(self.game.states[at].mover in seats for at in (*unseen, *self.suspects()))

    def cause(self, at: int) -> Fact | None:
        return cause_of(self.game.states[at], self.game.moves[at], self.findings[at].best[0])

    def side_of(self, at: int) -> int:
        """Whose move it was."""
        state = self.game.states[at]
        return self.sides.index(state.team(state.mover))

    def lost_by(self, side: int) -> float:
        return sum(self.findings[at].lost for at in self.moves[side])

    def suspects(self) -> Iterator[int]:
        """The moves that still need a close look, the worst of each side first."""
        found, share = self.findings, MAX_CLOSE_LOOKS // len(self.sides)
        seeming = ([at for at in own if found[at].suspected >= MIN_SUSPECTED_LOSS] for own in self.moves)
        worst = (sorted(own, key=lambda at: -found[at].suspected)[:share] for own in seeming)
        return (at for turn in zip_longest(*worst) for at in turn if at is not None and found[at].look is Look.GLANCE)

    def _is_clear_mistake(self, at: int) -> bool:
        """The loss is proved, or is more than the search could be wrong by. A winning move is never a mistake."""
        finding, state = self.findings[at], self.game.states[at]
        if self.game.states[at + 1].winners == state.team(state.mover):
            return False
        if finding.look is Look.PROOF:
            return finding.lost > 0
        return finding.look is Look.CLOSE and finding.lost >= game_of(state).advice().noise(state)

    def _leads_of_two_sides(self) -> dict[int, float]:
        """Two searches never quite agree, so the lead before a mistake comes from the search that judged it."""
        leads: dict[int, float] = {}
        for at in sorted(self.findings, reverse=True):
            finding, sign = self.findings[at], -1 if self.side_of(at) else 1
            after = leads.setdefault(at + 1, sign * finding.lead)
            if at == 0 or at in self.mistakes:
                leads[at] = round(after + sign * finding.lost, 1)
        return dict(sorted(leads.items()))

    def _leads_of_one_side(self, side: int) -> dict[int, float]:
        leads, state = dict[int, float](), self.game.state
        for at in self.moves[side]:
            finding = self.findings[at]
            if not leads or at in self.mistakes:
                leads[at] = round(finding.lead + finding.lost, 1)
            leads[at + 1] = finding.lead
        if state.is_over and len(self.findings) == len(self.game.moves):
            scores = [-score if state.lowest_wins else score for score in state.scores]
            leads[len(self.game.moves)] = scores.pop(self.sides[side][0]) - max(scores)
        return leads
