"""The offer of a game's lessons, which stands until the player has taken them, declined, or finished a game."""

from diarygames.games.game_type import GameType
from diarygames.play.table import Table
from diarygames.players.player import HERE
from diarygames.web.platform.dom import by_id
from diarygames.web.platform.storage import settings


def stands(kind: GameType) -> bool:
    return not settings.get(f"knows-{kind.key}", False)


def withdraw(kind: GameType) -> None:
    if stands(kind):
        settings.set(f"knows-{kind.key}", True)
    by_id("invitation").hidden = True


def show_on_card(kind: GameType, is_begun: bool) -> None:
    is_new = stands(kind) and not is_begun
    by_id(f"learn-{kind.key}").classList.toggle("primary", is_new)
    by_id(f"play-{kind.key}").classList.toggle("primary", not is_new)


def show_under_board(table: Table) -> None:
    """Only until a person at this device has moved."""
    game = table.game
    has_begun = any(table.players[state.mover] == HERE for state in game.states[: len(table.players) + 1][:-1])
    is_waiting = HERE in table.players and not (has_begun or game.result)
    by_id("invitation").hidden = not (is_waiting and stands(game.kind))
    by_id("invitation-link").href = f"#/{game.kind.key}/learn"
    if game.result and has_begun:
        withdraw(game.kind)
