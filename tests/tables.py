"""Tables and stores for the tests of saving."""

import json
from dataclasses import replace

from diarygames.play.player import player_named
from diarygames.play.table import Table
from diarygames.records.bounded_json import as_json
from diarygames.storage.backend import Trouble
from diarygames.storage.export import read_export, write_export
from diarygames.storage.games import saved
from diarygames.storage.games.library import Library
from diarygames.storage.games.reviews import REVIEWS
from diarygames.storage.imports import import_all
from diarygames.storage.store import Store, name_in
from tests.positions import LAST_SWITCH, MIDDLE_GAME

DEAL = "BBRYR/PPPYB/RGGBP/GRYPR/GYBYG"


def table(moves="", players="human human", name="enclosures", **options):
    return after(Table.start(name, options, seated(players)), moves)


def seated(players):
    return tuple(map(player_named, players.split()))


def after(table, moves):
    for move in moves.split():
        table = table.play(move)
    return table


def line(table):
    return " ".join(map(str, table.game.moves))


def lines(library):
    """The moves of every stored game."""
    return sorted(line(library.read(summary.id)) for summary in library.summaries())


def as_version_2(table, seconds=1.7e9):
    """A game as the second release stored it."""
    head = {"version": 2, "updated": int(seconds * 1000), "Id": table.game.tags["Id"]}
    return as_json(head | json.loads(saved.snapshot(table)))


def entries(*tables, **texts):
    """Texts by their names: these tables, the first one the latest, and texts by their games' ids."""
    texts |= {each.id: as_version_2(each, 1.7e9 - age) for age, each in enumerate(tables)}
    return {f"game:{game_id}": text for game_id, text in texts.items()}


def logged(**games):
    """Storage with a results log of games such as "7 won", a day apart, from each seat in turn and by 3 points."""

    def line(number, game):
        ending = {"won": "3 100", "lost": "-3 100"}.get(game.split()[1], "- 0")
        return f"{1_700_000_000_000 + number * 86_400_000} {game} {number % 2} 60 {ending} g{number}"

    log = {key: [line(*each) for each in enumerate(results)] for key, results in games.items()}
    return {"results": json.dumps({"version": 1, **log})}


def library_of_every_kind(**names):
    """Storage with one game of every kind that a list can show."""
    won = table("c3-e5", "human club", "counterpoint", **LAST_SWITCH)
    tables = [table("c4-c8", "remote human", **names), table(MIDDLE_GAME, "human master"), won]
    tables += [replace(won, key="helped", helped=True), table("c4-c8", "human club").stop()]
    tables += [table("c4-c8", "beginner human").resign(1), table("c4-c8", "human remote", **names)]
    return entries(*tables, damaged="{", newer='{"version": 99}')


class Disk:
    """What a device has stored. It holds `room` characters. While `is_lagging`, its tabs hear nothing of each other."""

    def __init__(self, texts=None):
        self.items, self.room, self.is_lagging, self._tabs = {}, 10**9, False, []
        self.put(texts or {})

    def put(self, texts):
        """Store texts by their names, as a tab with an earlier release would."""
        self.commit({f"{name}@old{len(self.items)}": text for name, text in texts.items()}, ())
        self.deliver()

    def named(self):
        return {name_in(key): text for key, text in self.items.items()}

    def size(self):
        return sum(map(len, self.items.values()))

    def connect(self):
        self._tabs.append(Connection(self))
        return self._tabs[-1]

    def disconnect(self, tab):
        self._tabs.remove(tab)

    def commit(self, added, removed, sender=None):
        items = _changed(self.items, added, removed)
        if sum(map(len, items.values())) > max(self.room, self.size()):
            return Trouble.FULL
        self.items = items
        for tab in self._tabs:
            tab.unheard += [] if tab is sender else [(dict(added), [*removed])]
        return None

    def deliver(self):
        while tab := next((tab for tab in self._tabs if tab.unheard), None):
            added, removed = tab.unheard.pop(0)
            tab.remember(added, removed)
            tab.listener([*added], removed)


class Connection:
    """One tab's `Backend`."""

    is_whole = True

    def __init__(self, disk):
        self.disk, self.texts, self.unheard = disk, dict(disk.items), []

    def list_keys(self):
        return [*self.texts]

    def read(self, keys):
        return [*map(self.texts.get, keys)]

    def commit(self, added, removed, on_done):
        if not (trouble := self.disk.commit(added, removed, self)):
            self.remember(added, removed)
        on_done(trouble)
        if not self.disk.is_lagging:
            self.disk.deliver()

    def listen(self, listener):
        self.listener = listener

    def remember(self, added, removed):
        self.texts = _changed(self.texts, added, removed)


def _changed(texts, added, removed):
    gone = {*removed}
    return {key: text for key, text in texts.items() if key not in gone} | added


class Saves:
    """A tab's store, with no page."""

    def __init__(self, *tables, disk=None):
        self.disk = disk or Disk()
        self.store = Store(self.disk.connect(), [REVIEWS])
        self.library = Library(self.store)
        for each in tables:
            self.library.save(each)

    def export(self):
        return write_export(self.store.everything())

    def take(self, file):
        """Import a file, and return the report."""
        reports = []
        import_all(self.store, read_export(file), reports.append)
        return reports[0]


def outcomes(counts):
    return {outcome.value: count for outcome, count in counts.items() if count}
