"""Where a game with a distant friend stands."""

from diarygames.play.table import Table
from diarygames.players.player import DISTANT, HERE
from diarygames.records.game import Game


def steps(game: Game) -> int:
    """How much there is for a friend to see: each move, and a resignation or a stop."""
    return len(game.moves) + bool(game.result and not game.state.is_over)


def can_send(table: Table) -> bool:
    """The game has a distant player, and nothing is left to play at this device."""
    return DISTANT in table.players and table.next_player in (DISTANT, None)


def is_unsent(table: Table) -> bool:
    return can_send(table) and (not table.shared or table.sent < steps(table.game))


def waits_here(table: Table) -> bool:
    """A friend is waiting for this device to move, or to send."""
    return DISTANT in table.players and (table.next_player == HERE or is_unsent(table))


def recipients(table: Table) -> list[str]:
    """Whom the link is for: the friend who moves next, or every friend once the game is over."""
    if table.next_player == DISTANT:
        return [table.names[table.game.state.mover]]
    return [name for name, player in zip(table.names, table.players, strict=True) if player == DISTANT]
