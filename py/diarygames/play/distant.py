"""Where a game with distant friends stands: who sits where, and what they have seen."""

from collections.abc import Collection
from dataclasses import replace

from diarygames.play.player import DISTANT, HERE, Computer
from diarygames.play.table import Table
from diarygames.records.game import Game


def steps(game: Game) -> int:
    """How much there is for a friend to see: each move, and a resignation or a stop."""
    return len(game.moves) + bool(game.result and not game.state.is_over)


def is_watched(table: Table) -> bool:
    """People play it, and none of them at this device."""
    return DISTANT in table.players and HERE not in table.players


def can_send(table: Table) -> bool:
    """Somebody here plays a distant friend, and nothing is left to play at this device."""
    return DISTANT in table.players and HERE in table.players and not table.moves_here


def is_unsent(table: Table) -> bool:
    return can_send(table) and (not table.shared or table.sent < steps(table.game))


def waits_here(table: Table) -> bool:
    """A friend is waiting for this device to move, or to send."""
    return DISTANT in table.players and (table.moves_here or is_unsent(table))


def recipients(table: Table) -> list[str]:
    """Whom the link is for: the friend who moves next, or every friend once the game is over."""
    if table.next_player:
        return [table.names[table.acting_seat]]
    return [name for name, player in zip(table.names, table.players, strict=True) if player == DISTANT]


def as_sent(table: Table) -> Table:
    """The table once its link has gone. A link names a level, so every device's rematch is against that one."""
    players = tuple(Computer(each.level) if isinstance(each, Computer) else each for each in table.players)
    return replace(table, players=players, sent=steps(table.game), shared=True, undone=())


def with_seats(table: Table, here: Collection[int]) -> Table:
    """The table with these people at this device, and the others far away. With nobody here, it is watched."""
    players = list(table.players)
    for seat in table.people:
        players[seat] = HERE if seat in here else DISTANT
    # Redo must not play a friend's moves.
    sent = table.sent if DISTANT in players else 0
    return replace(table, players=tuple(players), undone=(), sent=sent, unclaimed=False)
