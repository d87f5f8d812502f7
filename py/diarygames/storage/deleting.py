"""Moving things to the trash, and back."""

from contextlib import suppress

from diarygames.core import RecordError
from diarygames.play import merge
from diarygames.records.replica import Author, Replica
from diarygames.records.study.document import Edit
from diarygames.storage import trash
from diarygames.storage.games import saved
from diarygames.storage.games.library import Library
from diarygames.storage.games.placing import GamePlacer
from diarygames.storage.games.reviews import REVIEWS
from diarygames.storage.games.saved import SAVED_GAMES
from diarygames.storage.games.studies import STUDIES, Studies
from diarygames.storage.store import Store, name_in
from diarygames.storage.trash import Deleted


def delete(store: Store, name: str) -> Deleted | None:
    """`name` is that of a game or a study, or the key of a copy that cannot be read."""
    kind, _, thing_id = name.partition(":")
    library, studies = Library(store), Studies(store)
    with store.together():
        if "@" in name and (text := store.text(name)) is not None:
            store.remove_copies([name])
            return trash.put(store, name_in(name), text)
        if kind == SAVED_GAMES.name and (game := library.get(thing_id)):
            library.edit(thing_id, game.record_id, (), [*game.snapshots.items])
            return trash.put(store, name, SAVED_GAMES.encode(game))
        if kind == STUDIES.name and (study := studies.get(thing_id)):
            studies.edit(thing_id, study.document, study.document.whole().reversed(), study.at)
            return trash.put(store, name, STUDIES.encode(study))
    return None


def restore(store: Store, deleted: Deleted) -> str:
    """Bring something back, and put it together with whatever has taken its place. Returns its name now."""
    name, text = deleted.name, trash.text_of(store, deleted)
    kind, _, thing_id = name.partition(":")
    if not text:
        return name
    with store.together():
        trash.remove(store, deleted)
        with suppress(RecordError):
            if kind == SAVED_GAMES.name:
                game = SAVED_GAMES.decode(thing_id, text)
                # It needs a new history, since the deletion has replaced the old one.
                anew = game._replace(snapshots=Author().edit(Replica(), game.snapshots.items))
                return f"{kind}:{GamePlacer(store).place(thing_id, anew)}"
            if kind == STUDIES.name:
                _, at, document = STUDIES.decode(thing_id, text)
                own = (studies := Studies(store)).get(thing_id := studies.fitting_id(thing_id, document))
                studies.edit(thing_id, own.document if own else document, document.whole() if own else Edit(), at)
                return f"{kind}:{thing_id}"
        store.add_copy(name, text)
    return name


def is_back(store: Store, deleted: Deleted) -> bool:
    """The entry is a game that has come back some other way, such as by its link."""
    kind, _, game_id = deleted.name.partition(":")
    with suppress(RecordError):
        if kind == SAVED_GAMES.name and Library(store).get(game_id):
            gone = SAVED_GAMES.decode(game_id, trash.text_of(store, deleted))
            tables = (branch.table for branch in saved.branches(gone))
            own = Library(store).read(game_id)
            return all(not isinstance(table, RecordError) and merge.holds(own, table) for table in tables)
    return False


def empty_trash(store: Store) -> None:
    with store.together():
        for deleted in trash.contents(store):
            trash.remove(store, deleted)
            thing_id = deleted.name.partition(":")[2]
            if not (Library(store).get(thing_id) or Studies(store).get(thing_id)):
                store.forget(REVIEWS, thing_id)
