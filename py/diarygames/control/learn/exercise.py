"""What lessons, puzzles and a player's own mistakes have in common."""

from diarygames.games.game_type import GameType
from diarygames.i18n import _, you
from diarygames.records.game import Game

TODAY, NEXT = "today", "next"
"""The names that stand for a puzzle in an address, besides ids."""
MISTAKE = "mistake-"
"""Followed by its id, it names one of the player's own mistakes."""


def puzzle_address(kind: GameType, name: str, theme: str = "") -> str:
    """With a theme, the puzzles that follow have that theme."""
    address = f"#/{kind.key}/puzzles/{name}"
    return f"{address}?theme={theme}" if theme else address


def names_for_learner(game: Game, learner: int) -> list[str]:
    return [you() if seat == learner else _(name) for seat, name in enumerate(game.state.seat_names)]


def side_in_words(game: Game) -> str:
    """Which seat the player to move has, for a screen reader."""
    return _("You are {seat}.", seat=_(game.state.seat_names[game.state.mover]))
