"""How a game against the computer ended for the person who played it."""

from enum import Enum
from typing import NamedTuple

from diarygames.core.starts import HEAD_START, START_POSITION
from diarygames.i18n import N_, _
from diarygames.play.player import DISTANT, HERE, Computer
from diarygames.play.table import Table

RESULTS = WON, DRAWN, LOST, HELPED, STOPPED = "won", "drawn", "lost", "helped", "stopped"
"""A win with undo, hints or a start in hand is "helped". A stopped game is "stopped", whoever was ahead."""


class Uncounted(Enum):
    SIDES = N_("Games for three or four do not count for your level.")
    PLAYERS = N_("Only games against one level count for yours.")
    POSITION = N_("Games from a set position do not count for your level.")
    HEAD_START = N_("Games with a head start do not count for your level.")
    CLOCK = N_("Games on the clock do not count for your level.")
    HELP = N_("Games with undo or hints do not count for your level.")
    STOPPED = N_("Stopped games do not count for your level.")

    @property
    def sentence(self) -> str:
        return _(self.value)


class GameResult(NamedTuple):
    """One line of the results log."""

    level: int
    """The strongest opponent's."""
    result: str
    seat: int
    moves: int
    margin: int | None
    """The final lead, if the game was played out."""
    share: int
    """The percentage of their side's moves that the person made, or 0 if the game says nothing of their level."""


def result_of(table: Table) -> GameResult | None:
    """None unless the game is over, and one side played it here against the computer."""
    game, state, result = table.game, table.game.state, table.game.result
    if result is None or table.foreign or HERE not in table.players:
        return None
    seat = table.players.index(HERE)
    team = state.team(seat)
    rivals = [other for other in range(len(table.players)) if other not in team]
    levels = [player.level for other in rivals if isinstance(player := table.players[other], Computer)]
    if len(levels) < len(rivals):
        return None
    start = game.states[0].scores
    if table.is_stopped:
        word = STOPPED
    elif seat not in result.winners:
        word = LOST
    elif len(result.winners) > len(team):
        word = DRAWN
    else:
        word = HELPED if table.helped or START_POSITION in game.tags or start[seat] > start[rivals[0]] else WON
    here = sum(table.players[each] == HERE for each in team)
    share = 100 * here // len(team) if is_a_measure(table) else 0
    margin = state.scores[seat] - state.scores[rivals[0]] if share and state.is_over else None
    return GameResult(max(levels), word, seat, len(game.moves), margin, share)


def outcome(table: Table) -> str:
    """The strongest opponent and the result, such as "club won"; or nothing."""
    entry = result_of(table)
    return f"{Computer(entry.level)} {entry.result}" if entry else ""


def is_a_measure(table: Table) -> bool:
    """Two sides play unaided from an even start, with one level in every seat that is not played here."""
    return why_not_counted(table) is None


def why_not_counted(table: Table) -> Uncounted | None:
    """Why a game says nothing of the player's level."""
    others = set(table.players) - {HERE}
    reasons = {
        Uncounted.SIDES: not table.game.state.has_two_sides,
        Uncounted.PLAYERS: len(others) != 1 or DISTANT in others,
        Uncounted.POSITION: START_POSITION in table.game.tags,
        Uncounted.HEAD_START: HEAD_START in table.game.tags,
        Uncounted.CLOCK: table.time_control is not None,
        Uncounted.HELP: table.helped,
        Uncounted.STOPPED: table.is_stopped,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)
