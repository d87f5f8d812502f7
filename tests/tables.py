"""Tables and stores for the tests of saving."""

import json
from dataclasses import replace

from diarygames.play.player import player_named
from diarygames.play.table import Table
from diarygames.storage import saved
from diarygames.storage.export import Export, other_than_games, read_export
from diarygames.storage.library import GAME_KEY, Library
from diarygames.storage.merging import import_all
from diarygames.storage.roomy import RoomyStore
from diarygames.storage.store import MemoryStore, StoreError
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


def entries(*tables, **texts):
    """Storage with these tables, the first one the latest, and with texts by their ids."""
    texts |= {each.id: saved.encode(each, 1.7e9 - age) for age, each in enumerate(tables)}
    return {GAME_KEY + game_id: text for game_id, text in texts.items()}


def logged(**games):
    """Storage with a results log of games such as "7 won", a day apart, from each seat in turn and by 3 points."""

    def line(number, game):
        ending = {"won": "3 100", "lost": "-3 100"}.get(game.split()[1], "- 0")
        return f"{1_700_000_000_000 + number * 86_400_000} {game} {number % 2} 60 {ending} g{number}"

    log = {key: [line(*each) for each in enumerate(results)] for key, results in games.items()}
    return {"diarygames:results": json.dumps({"version": 1, **log})}


def library_of_every_kind(**names):
    """Storage with one game of every kind that a list can show."""
    won = table("c3-e5", "human club", "counterpoint", **LAST_SWITCH)
    tables = [table("c4-c8", "remote human", **names), table(MIDDLE_GAME, "human master"), won]
    tables += [replace(won, key="helped", helped=True), table("c4-c8", "human club").stop()]
    tables += [table("c4-c8", "beginner human").resign(1), table("c4-c8", "human remote", **names)]
    return entries(*tables, damaged="{", newer='{"version": 99}')


class Saves:
    """A device's storage, with no page."""

    def __init__(self, *tables):
        self.store = SmallStore()
        self.roomy = RoomyStore(self.store)
        self.library = Library(self.roomy)
        for each in tables:
            self.library.save(each)

    def export(self):
        return Export(self.library.texts(), other_than_games(self.store)).as_text()

    def take(self, file):
        return import_all(self.roomy, self.library, read_export(file))


class SmallStore(MemoryStore):
    """Holds `room` characters."""

    room = 10**9

    def set(self, key, value):
        if sum(map(len, {**self.items, key: value}.values())) > self.room:
            raise StoreError("Full.")
        super().set(key, value)
