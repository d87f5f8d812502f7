"""The choices for a new game."""

from collections.abc import Mapping
from typing import NamedTuple

from diarygames.core import Option
from diarygames.core.options import YES_OR_NO
from diarygames.games.game_type import GameType
from diarygames.play import match
from diarygames.play.player import CHOICES, choice_of, player_named
from diarygames.play.table import Table

MATCH = "match"
"""The key by which an address asks for a match."""
TIME_CONTROL = "timecontrol"
"""The key by which an address asks for clocks."""
_MATCH = Option(match.TAG, "Match", default="no", choices=YES_OR_NO)


class Lineup(NamedTuple):
    options: Mapping[str, str]
    """Rule tags, names, `match` and `timecontrol`. A deal is left out unless it was asked for."""
    players: tuple[str, ...] | None = None
    """As they were asked for, so that the form can keep the players that make sense."""

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> "Lineup":
        options = {key: value for key, value in query.items() if key != "players"}
        players = query["players"].lower().split(",") if "players" in query else None
        return cls(options, None if players is None else tuple(player.strip() for player in players))

    @classmethod
    def of(cls, table: Table) -> "Lineup":
        """The choices that would start a game like this one."""
        tags = table.game.tags
        kept = {option.tag for option in table.game.kind.options if not option.chance}
        kept |= {f"Player{seat}" for seat in range(1, len(table.players) + 1)}
        options = {tag.lower(): value for tag, value in tags.items() if tag in kept or tag.lower() == TIME_CONTROL}
        if match.match_of(table):
            options[MATCH] = "yes"
        return cls(options, tuple(map(choice_of, table.players)))

    @property
    def names(self) -> tuple[str, ...]:
        """The names that people were given, in the order of their seats."""
        seats = range(1, len(self.players or ()) + 1)
        return tuple(name for seat in seats if (name := self.options.get(f"player{seat}")))

    def without(self, key: str) -> "Lineup":
        return self._replace(options={each: value for each, value in self.options.items() if each != key.lower()})

    def without_name(self, name: str) -> "Lineup":
        """The same choices, with that person's seat unnamed."""
        kept = {key: value for key, value in self.options.items() if not (key.startswith("player") and value == name)}
        return self._replace(options=kept)

    def as_query(self) -> dict[str, str]:
        return {"players": ",".join(self.players), **self.options} if self.players else dict(self.options)

    def start(self, kind: GameType) -> Table:
        """Raises RecordError."""
        players = None if self.players is None else [player_named(word, CHOICES) for word in self.players]
        table = Table.start(kind.key, {key: value for key, value in self.options.items() if key != MATCH}, players)
        return match.as_first_game(table) if _MATCH.read(self.options.get(MATCH, "no")) == "yes" else table

    def moved_on(self, kind: GameType) -> "Lineup":
        """The same choices, with each player one seat on."""
        table = self.start(kind)
        return Lineup.of(match.as_first_game(table.rematch()) if match.match_of(table) else table.rematch())
