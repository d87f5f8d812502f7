"""The clocks of each timed game. They are kept apart from the game, so that ticking changes no game."""

from diarygames.core import RecordError
from diarygames.i18n import _
from diarygames.play.clock import MOST_SIDES, Clocks
from diarygames.records.bounded_json import as_json, checksum, fields_in
from diarygames.records.game import Game
from diarygames.storage.store import Kind, Store

VERSION = 1


def _decode(thing_id: str, text: str) -> Clocks:
    match fields_in(text):
        case {"version": 1, "used": list(used), "earned": list(earned), "switches": int(switches)}:
            if len(used) == len(earned) == MOST_SIDES and all(isinstance(each, int) for each in used + earned):
                return Clocks(tuple(used), tuple(earned), switches)
    raise RecordError(_("The clocks of a game are damaged."))


CLOCKS: Kind[Clocks, None] = Kind(
    "clocks", _decode, lambda clocks: as_json({"version": VERSION, **clocks._asdict()}), Clocks.merged
)


def read_clocks(store: Store, game: Game) -> Clocks:
    return store.get(CLOCKS, _id_for(game)) or Clocks()


def save_clocks(store: Store, game: Game, clocks: Clocks) -> None:
    store.merge(CLOCKS, _id_for(game), clocks)


def _id_for(game: Game) -> str:
    """The Id tag may hold any text. Unlike the game's own key, it is the same on every device."""
    return checksum(game.tags["Id"])
