"""How a record says who sat in each seat. docs/records.md describes the tags."""

from collections.abc import Sequence

from diarygames.play.player import COMPUTERS, HERE, Computer, Player
from diarygames.records.game import Game

_COMPUTER_NAMES = {each: f"{str(each).title()} AI" if each.is_named else f"Level {each} AI" for each in COMPUTERS}
"""Records are in English, whatever the player's language."""
_NAMED_COMPUTERS = {name: computer for computer, name in _COMPUTER_NAMES.items()}
_PERSON = "human"


def with_players(game: Game, players: Sequence[Player]) -> Game:
    """The game as others get it: each computer under its name, and a person with such a name marked as one."""
    tags: dict[str, str | None] = {}
    for seat, (player, name) in enumerate(zip(players, game.names, strict=True), 1):
        if isinstance(player, Computer):
            tags |= {f"Player{seat}": _COMPUTER_NAMES[player], f"Player{seat}Type": None}
        elif name in _NAMED_COMPUTERS:
            tags[f"Player{seat}Type"] = _PERSON
    return game.tagged(tags)


def players_in(game: Game) -> tuple[Player, ...]:
    """The computers that a record names, with a person at this device in every other seat."""
    tags = {tag.lower(): value.strip().lower() for tag, value in game.header}
    return tuple(
        HERE if tags.get(f"player{seat}type") == _PERSON else _NAMED_COMPUTERS.get(name, HERE)
        for seat, name in enumerate(game.names, 1)
    )
