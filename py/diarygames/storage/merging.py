"""Adding an export, or a deleted game, to what is stored. Nothing is taken away, and a second time changes nothing."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.play import merge
from diarygames.play.table import Table
from diarygames.storage import saved, studies
from diarygames.storage.arrivals import free_id, lines_among
from diarygames.storage.document import as_json, fields_in, is_too_deep
from diarygames.storage.export import TOO_DEEP, Export
from diarygames.storage.library import Library
from diarygames.storage.roomy import REVIEW_KEY, RoomyStore
from diarygames.storage.store import PREFIX, Store, StoreError
from diarygames.storage.trash import STUDY, Deleted, deleted_under


class Imported(NamedTuple):
    added: int
    continued: int
    known: int
    """These three count games."""
    other: int
    """How much else has changed: the settings, the progress, studies, deleted games."""
    refused: int
    """How much was left out, for being nested too deeply."""


def import_all(store: RoomyStore, library: Library, export: Export) -> Imported:
    """All of it or, with a RecordError, none."""
    games, other = ({name: text for name, text in part.items() if not is_too_deep(text)} for part in export)
    refused = sum(map(len, export)) - len(games) - len(other)
    if refused and not games and not other:
        raise RecordError(TOO_DEEP)
    games = {game_id: text for game_id, text in games.items() if saved.summary(game_id, text).stage != saved.EMPTY}
    stored = {summary.id for summary in library.summaries()}
    changes, other_changes = _game_changes(library, games), _other_changes(store, other, stored)
    reviews = {key for key in other_changes if key.startswith(REVIEW_KEY)}
    try:
        with store.all_or_nothing():
            # Deleted games go first, so that they make way for the others if they must.
            for key in sorted(other_changes.keys() - reviews, key=lambda key: deleted_under(key) is None):
                store.set(key, other_changes[key])
            for game_id, text in changes.items():
                library.put(game_id, text)
    except StoreError as error:
        library.forget()
        raise RecordError(f"{error} Nothing was imported.") from None
    with suppress(StoreError):  # They can be made again.
        for key in reviews:
            store.set(key, other_changes[key])
    continued = len(changes.keys() & stored)
    return Imported(len(changes) - continued, continued, len(games) - len(changes), len(other_changes), refused)


def restore(library: Library, deleted: Deleted) -> None:
    """Bring a deleted game back, and put it together with whatever has taken its place."""
    if (text := library.trash.text(deleted)) is None:
        return
    games = {deleted.id: text}
    changes = games if library.text(deleted.id) is None else _game_changes(library, games)
    library.trash.remove(deleted)
    for game_id, text in changes.items():
        library.restore(game_id, text)


def _game_changes(library: Library, games: Mapping[str, str]) -> dict[str, str]:
    """The texts to store, by their ids."""
    texts, changes = library.texts(), dict[str, str]()
    present = set(texts.values())
    families: dict[str, list[str]] = {}
    for summary in library.summaries():
        families.setdefault(summary.record_id, []).append(summary.id)
    for game_id, text in games.items():
        if text in present:
            continue
        summary = saved.summary(game_id, text)
        # Two games in one file are two games, so a stored game is brought forward by one of them at most.
        family = [each for each in families.get(summary.record_id, ()) if summary.record_id and each not in changes]
        try:
            arriving = saved.decode(game_id, text) if family else None
        except RecordError:
            arriving = None
        known = lines_among(library, family, arriving.game) if arriving else []
        merged = [(own, both) for own in known if arriving and (both := _merged(own, arriving))]
        if not merged:
            new_id = free_id(game_id, texts)
            texts[new_id] = changes[new_id] = text
        elif all(both is not own for own, both in merged):
            own, both = merged[0]
            changes[own.id] = text if both is arriving else saved.encode(both, summary.updated / 1000)
    return changes


def _merged(own: Table, arriving: Table) -> Table | None:
    """One table for two copies of a game, or None if they are different lines. It is either one, if that will do."""
    if merge.joined(merge.whole_line(own), merge.whole_line(arriving)) is None:
        return None
    # A copy that came as a record or a link knows less of the game than the device that it was played on.
    knows_better = (own.foreign or own.unclaimed) and not (arriving.foreign or arriving.unclaimed)
    if merge.holds(own, arriving):
        return merge.continued(arriving, merge.whole_line(own)) if knows_better else own
    if merge.holds(arriving, own) and (knows_better or own.players == arriving.players):
        return arriving
    return merge.continued(replace(own, game=merge.whole_line(own), undone=()), merge.whole_line(arriving))


def _other_changes(store: Store, other: Mapping[str, str], games_here: set[str]) -> dict[str, str]:
    """The texts to store, by their keys."""
    changes = {}
    for name, text in other.items():
        key, own = PREFIX + name, store.get(PREFIX + name)
        if deleted := deleted_under(key):
            if own is None and not deleted.has_expired and deleted.id not in games_here:
                changes[key] = text
        elif name.startswith(STUDY):
            study_id, both = studies.merged(
                name.removeprefix(STUDY), text, lambda each: store.get(PREFIX + STUDY + each)
            )
            if both != store.get(PREFIX + STUDY + study_id):
                changes[PREFIX + STUDY + study_id] = both
        elif (both := text if own is None else _merged_fields(own, text)) != own:
            changes[key] = both
    return changes


def _merged_fields(own_text: str, text: str) -> str:
    """Lists are united, and fields that are missing here are added. Any other field stays as it is here."""
    own, arriving = fields_in(own_text), fields_in(text)
    if own is None or arriving is None:
        return own_text if arriving is None else text
    both = own | {name: value for name, value in arriving.items() if name not in own}
    for name, value in arriving.items():
        if isinstance(value, list) and isinstance(own.get(name), list):
            here = set(map(repr, own[name]))
            both[name] = own[name] + [each for each in value if repr(each) not in here]
    return own_text if both == own else as_json(both)
