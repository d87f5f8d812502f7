"""How a person has done against the computer."""

from diarygames.play.table import Table
from diarygames.players.player import COMPUTERS, DISTANT, HERE

RESULTS = ("won", "drawn", "lost", "helped", "stopped")
"""A win with undo or hints is "helped". A stopped game is "stopped", whoever was ahead."""


def outcome(table: Table) -> str:
    """The strongest opponent and the result, such as "club won". Nothing unless one side played the computer."""
    game, result = table.game, table.game.result
    if result is None or table.foreign or HERE not in table.players:
        return ""
    team = game.state.team(table.players.index(HERE))
    opponents = [player for seat, player in enumerate(table.players) if seat not in team]
    if HERE in opponents or DISTANT in opponents:
        return ""
    if not game.state.is_over and "Resigned" not in game.tags:
        word = "stopped"
    elif team[0] not in result.winners:
        word = "lost"
    elif len(result.winners) > len(team):
        word = "drawn"
    else:
        word = "helped" if table.helped else "won"
    return f"{max(opponents, key=COMPUTERS.index)} {word}"
