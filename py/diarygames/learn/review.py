"""Review: the lead after each move, the points that it lost, and the few moves that are mistakes."""

from collections.abc import Generator, Iterator, Mapping
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from diarygames.core import Move, State
from diarygames.engine.review import compare
from diarygames.games.catalog import game_of
from diarygames.records.game import Game

GLANCES = 3600
"""The positions that a first look at every move of a game may take."""
GLANCE = range(20, 401)
"""The least and the most for one move."""
CLOSE_LOOK = 850
"""The positions for a move that seemed to lose something."""
CLOSE_LOOKS = 12
MISTAKES = 8
"""The sides have equal shares of these two."""
LEAST_SUSPECT = 0.5
NEARLY_AS_GOOD = 1.0
LINE_LENGTH = 6


class Look(StrEnum):
    GLANCE = "glance"
    CLOSE = "close"
    PROOF = "proof"


class Finding(NamedTuple):
    """What the computer makes of a move. The figures are to a tenth, as they are shown, so that they add up."""

    look: Look
    lead: float
    """The mover's, after it."""
    lost: float
    suspected: float
    """What it seemed to lose at first."""
    best: tuple[Move, ...]
    own: tuple[Move, ...]
    """These two begin with the best move and the one played, and go on with the expected play."""


Findings = Mapping[int, Finding]
"""By how many moves came before each."""


def sides(state: State) -> list[tuple[int, ...]]:
    """The seats, with partners together."""
    return sorted({state.team(seat) for seat in range(len(state.scores))})


def examine(game: Game, known: Findings) -> Generator[tuple[int, Finding] | None, None, None]:
    """A background job, which yields what is not known yet: a glance at every move, then a close look at the worst."""
    found = dict(known)
    positions = min(max(GLANCES // len(game.states), GLANCE[0]), GLANCE[-1])
    for at, move in enumerate(game.moves):
        if at not in found:
            found[at] = yield from _look(game.states[at], move, positions, Look.GLANCE)
            yield at, found[at]
    for at in Review(game, found).suspects():
        closer = yield from _look(game.states[at], game.moves[at], CLOSE_LOOK, Look.CLOSE)
        yield at, closer._replace(suspected=found[at].suspected)


def _look(state: State, move: Move, positions: int, look: Look) -> Generator[None, None, Finding]:
    own, best, exact = yield from compare(state, move, positions=positions)
    lead = round(own.lead, 1) + 0.0
    lost = round(round(best.lead, 1) - lead, 1)
    # Only a move that may be called a mistake needs its lines.
    length = LINE_LENGTH if lost and (exact or look is Look.CLOSE) else 1
    return Finding(Look.PROOF if exact else look, lead, lost, lost, best.moves[:length], own.moves[:length])


def try_instead(state: State, mistake: Finding, move: Move) -> Generator[None, None, tuple[bool, float]]:
    """A background job: whether a move is nearly as good as the best and well above the mistake, and what it loses."""
    if move == mistake.best[0]:
        return True, 0.0
    if move == mistake.own[0]:
        return False, mistake.lost
    lost = (yield from _look(state, move, CLOSE_LOOK, Look.CLOSE)).lost
    return lost <= min(NEARLY_AS_GOOD, mistake.lost / 2), lost


class Review:
    """What follows from the findings so far."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self.game, self.findings, self.sides = game, findings, sides(game.state)
        self.moves = [[at for at in sorted(findings) if game.states[at].mover in side] for side in self.sides]
        """For each side, those of its moves that have been judged."""
        clear = ([at for at in own if self._is_clear(at)] for own in self.moves)
        worst = (sorted(own, key=lambda at: -findings[at].lost)[: MISTAKES // len(self.sides)] for own in clear)
        self.mistakes = sorted(at for own in worst for at in own)
        self.leads = [self._duel()] if len(self.sides) == 2 else [*map(self._alone, range(len(self.sides)))]
        """A side's lead after so many moves. Of two sides, only the first's; of more, each has it at its own moves."""

    @property
    def is_complete(self) -> bool:
        return len(self.findings) == len(self.game.moves) and not any(True for _ in self.suspects())

    def side_of(self, at: int) -> int:
        """Whose move it was."""
        state = self.game.states[at]
        return self.sides.index(state.team(state.mover))

    def lost_by(self, side: int) -> float:
        return sum(self.findings[at].lost for at in self.moves[side])

    def suspects(self) -> Iterator[int]:
        """The moves that still need a close look, the worst of each side first."""
        found, share = self.findings, CLOSE_LOOKS // len(self.sides)
        seeming = ([at for at in own if found[at].suspected >= LEAST_SUSPECT] for own in self.moves)
        worst = (sorted(own, key=lambda at: -found[at].suspected)[:share] for own in seeming)
        return (at for turn in zip_longest(*worst) for at in turn if at is not None and found[at].look is Look.GLANCE)

    def _is_clear(self, at: int) -> bool:
        """The loss is proved, or is more than the search could be wrong by. A move that wins is never one."""
        finding, state = self.findings[at], self.game.states[at]
        if self.game.states[at + 1].winners == state.team(state.mover):
            return False
        if finding.look is Look.PROOF:
            return finding.lost > 0
        return finding.look is Look.CLOSE and finding.lost >= game_of(state).advice().noise(state)

    def _duel(self) -> dict[int, float]:
        """Two searches never quite agree, so the lead before a mistake is set by the one that judged it."""
        leads: dict[int, float] = {}
        for at in sorted(self.findings, reverse=True):
            finding, sign = self.findings[at], -1 if self.side_of(at) else 1
            after = leads.setdefault(at + 1, sign * finding.lead)
            if at == 0 or at in self.mistakes:
                leads[at] = round(after + sign * finding.lost, 1)
        return dict(sorted(leads.items()))

    def _alone(self, side: int) -> dict[int, float]:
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
