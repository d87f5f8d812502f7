"""The choices for a new game."""

from collections.abc import Mapping
from typing import NamedTuple

from diarygames.games.game_type import GameType
from diarygames.play.table import Table
from diarygames.players.player import player_named


class Lineup(NamedTuple):
    options: Mapping[str, str]
    """Rule tags and names. What chance decides, such as a deal, is left out unless it was asked for."""
    players: tuple[str, ...] | None = None
    """As they were asked for, so that a sheet can keep those that make sense."""

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> "Lineup":
        options = {key: value for key, value in query.items() if key != "players"}
        players = query["players"].lower().split(",") if "players" in query else None
        return cls(options, None if players is None else tuple(player.strip() for player in players))

    @classmethod
    def of(cls, table: Table) -> "Lineup":
        """The choices that would start a game like this one."""
        kept = {option.tag for option in table.game.kind.options if not option.chance}
        kept |= {f"Player{seat}" for seat in range(1, len(table.players) + 1)}
        return cls(
            {tag.lower(): value for tag, value in table.game.tags.items() if tag in kept},
            tuple(map(str, table.players)),
        )

    def as_query(self) -> dict[str, str]:
        return {"players": ",".join(self.players), **self.options} if self.players else dict(self.options)

    def start(self, kind: GameType) -> Table:
        """Raises RecordError."""
        players = None if self.players is None else [player_named(word) for word in self.players]
        return Table.start(kind.key, self.options, players)
