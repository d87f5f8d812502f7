"""The people who have played together at this device. docs/formats.md describes the stored form."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.core.starts import HEAD_START, START_POSITION
from diarygames.games.game_type import GameType
from diarygames.i18n import _
from diarygames.play.lineup import Lineup
from diarygames.play.player import DISTANT, HERE
from diarygames.play.table import Table
from diarygames.records.bounded_json import as_json, fields_in
from diarygames.records.replica import Replica, read_replica, write_dots
from diarygames.storage.store import Kind, Store

VERSION = 1
GROUPS_KEPT = 20


class Group(NamedTuple):
    """People who played together, and the choices of their last game."""

    number: int
    """The latest group has the highest."""
    game: str
    query: str
    """The keys and values of a `/new` address, as JSON."""

    @classmethod
    def of(cls, number: int, game: str, lineup: Lineup) -> "Group":
        return cls(number, game, as_json(dict(sorted(lineup.as_query().items()))))

    @property
    def lineup(self) -> Lineup:
        return Lineup.from_query(json.loads(self.query))

    @property
    def identity(self) -> tuple[str, frozenset[str]]:
        """A later game by the same people replaces an earlier one, however they sit."""
        return self.game, frozenset(self.lineup.names)


def _decode(thing_id: str, text: str) -> Replica[Group]:
    fields = fields_in(text) or {}
    try:
        if fields.get("version") != VERSION or not isinstance(fields.get("groups"), list):
            raise ValueError("There is no list of groups.")
        return read_replica(fields.get("seen"), map(_read_group, fields["groups"]))
    except ValueError:
        raise RecordError(_("The list of people who play here is damaged.")) from None


def _read_group(row: object) -> tuple[Group, object]:
    match row:
        case [int(number), str(game), dict(query), dots] if all(isinstance(each, str) for each in query.values()):
            return Group(number, game, as_json(query)), dots
    raise ValueError("A group is a number, a game, its choices and its dots.")


def _encode(groups: Replica[Group]) -> str:
    rows = [[*each[:2], json.loads(each.query), write_dots(groups.items[each])] for each in sorted(groups.items)]
    return as_json({"version": VERSION, "seen": write_dots(groups.seen.items()), "groups": rows})


PEOPLE: Kind[Replica[Group], None] = Kind("people", _decode, _encode, Replica.merged)


class People:
    def __init__(self, store: Store) -> None:
        self._store = store

    def lineups(self, kind: GameType) -> list[Lineup]:
        """The last choices of each group that has played a game. The latest comes first."""
        latest = {each.identity: each for each in reversed(self._groups()) if each.game == kind.key}
        return [each.lineup for each in sorted(latest.values(), reverse=True)]

    def names(self) -> list[str]:
        """Everybody who is remembered, in any game. The latest players come first."""
        return [*dict.fromkeys(name for each in self._groups() for name in each.lineup.names)]

    def remember(self, table: Table) -> None:
        """Note a new game, if it is between people at this device and somebody has a name."""
        lineup, groups = Lineup.of(table).without(HEAD_START), self._groups()
        is_together = table.players.count(HERE) > 1 and DISTANT not in table.players
        if is_together and lineup.names and START_POSITION not in table.game.tags:
            new = Group.of(groups[0].number + 1 if groups else 1, table.game.kind.key, lineup)
            kept = [each for each in groups if each.identity != new.identity][: GROUPS_KEPT - 1]
            self._edit([new], {*groups} - {*kept})

    def forget(self, name: str) -> None:
        """The rest of each of that person's groups is still remembered."""
        groups = [each for each in self._groups() if name in each.lineup.names]
        rest = (Group.of(each.number, each.game, each.lineup.without_name(name)) for each in groups)
        self._edit([each for each in rest if each.lineup.names], groups)

    def _groups(self) -> list[Group]:
        return sorted((self._store.get(PEOPLE) or Replica()).items, reverse=True)

    def _edit(self, added: Iterable[Group], removed: Iterable[Group]) -> None:
        author = self._store.author(PEOPLE, "")
        self._store.update(PEOPLE, "", lambda old: author.edit(old or Replica(), added, removed))
