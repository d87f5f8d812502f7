"""The choices for a new game, and the memory of the last ones."""

from collections.abc import Mapping
from typing import NamedTuple

from diarygames.core import GameType, RecordError
from diarygames.table.settings import Settings
from diarygames.table.table import Table


class Lineup(NamedTuple):
    options: Mapping[str, str]
    """Rule tags and names. What chance decides, such as a deal, is left out unless it was asked for."""
    players: tuple[str, ...] | None = None

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> "Lineup":
        options = {key: value for key, value in query.items() if key != "players"}
        players = query["players"].lower().split(",") if "players" in query else None
        return cls(options, None if players is None else tuple(player.strip() for player in players))

    @classmethod
    def last(cls, kind: GameType, settings: Settings) -> "Lineup":
        """The choices of the last game that was started, or the defaults if they cannot be used."""
        stored: dict[str, object] = settings.get(f"last-{kind.key}", {})
        lineup = cls.from_query({key: str(value) for key, value in stored.items()})
        try:
            lineup.start(kind)
        except RecordError:
            return cls({})
        return lineup

    def start(self, kind: GameType) -> Table:
        """Raises RecordError."""
        return Table.start(kind.key, self.options, self.players)


def remember(table: Table, settings: Settings) -> None:
    kind = table.game.kind
    kept = {option.tag for option in kind.options if not option.chance}
    kept |= {f"Player{seat}" for seat in range(1, len(table.players) + 1)}
    query = {tag.lower(): value for tag, value in table.game.tags.items() if tag in kept}
    settings.set(f"last-{kind.key}", {"players": ",".join(table.players), **query})
