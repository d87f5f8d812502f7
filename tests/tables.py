"""Tables and stores for the tests of saving."""

from diarygames.play.table import Table
from diarygames.players.player import player_named
from diarygames.storage.store import MemoryStore, StoreError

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


class SmallStore(MemoryStore):
    """Holds `room` characters."""

    room = 10**9

    def set(self, key, value):
        if sum(map(len, {**self.items, key: value}.values())) > self.room:
            raise StoreError("Full.")
        super().set(key, value)
