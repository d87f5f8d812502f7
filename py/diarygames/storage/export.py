"""Reading the file that `Library.export` and the loader write."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.play.table import Table
from diarygames.storage import saved
from diarygames.storage.arrivals import free_id, leads_to
from diarygames.storage.document import fields_in
from diarygames.storage.library import EXPORT_VERSION, Library
from diarygames.storage.store import StoreError

MAX_BYTES = 30_000_000
"""More than any browser's storage holds, with every character escaped."""
TOO_BIG = "This file is too big to be a record or an export of Diary Games."


class Imported(NamedTuple):
    added: int
    continued: int
    known: int


def is_export(given: str | bytes) -> bool:
    start = given[:200] if isinstance(given, str) else given[:200].replace(b"\0", b"").decode("latin-1")
    return bool(re.match(r'[^{\[]{0,8}\{\s*"(diarygames"\s*:|games"\s*:\s*\{)', start))


def import_all(library: Library, given: str | bytes) -> Imported:
    """Add the games that are not here yet, and bring forward those that are behind. Raises RecordError."""
    texts, changes = library.texts(), {}
    present = set(texts.values())
    families: dict[str, list[str]] = {}
    for summary in library.summaries():
        families.setdefault(summary.record_id, []).append(summary.id)
    stored, arriving = set(texts), [(saved.summary(*item), item[1]) for item in _games_in(given).items()]
    arriving = [(summary, text) for summary, text in arriving if summary.stage != saved.EMPTY]

    for summary, text in arriving:
        if text in present:
            continue
        # Two games in one file are two games, so a stored game is brought forward by one of them at most.
        family = families.get(summary.record_id, []) if summary.record_id else []
        relatives = _readable({game_id: texts[game_id] for game_id in family})
        game_id = free_id(summary.id, texts)
        if relatives and (tables := _readable({summary.id: text})):
            if any(_holds(table, tables[0]) for table in relatives):
                continue
            alike = (table for table in relatives if table.id not in changes and table.players == tables[0].players)
            behind = (table.id for table in alike if _holds(tables[0], table))
            game_id = next(behind, game_id)
        texts[game_id] = changes[game_id] = text
    try:
        library.put_all(changes)
    except StoreError as error:
        raise RecordError(f"{error} Nothing was imported.") from None
    continued = len(changes.keys() & stored)
    return Imported(len(changes) - continued, continued, len(arriving) - len(changes))


def _games_in(given: str | bytes) -> dict[str, str]:
    if len(given) > MAX_BYTES:
        raise RecordError(TOO_BIG)
    text = given if isinstance(given, str) else given.decode(json.detect_encoding(given), "replace")
    data = fields_in(text.lstrip("\ufeff")) or {}
    version, games = data.get("diarygames"), data.get("games")
    is_newer = isinstance(version, int) and version > EXPORT_VERSION
    games = games if isinstance(version, int) and "\ufffd" not in text else None
    if is_newer:
        raise RecordError("This file was exported by a newer version of Diary Games. Update the app, and try again.")
    if not isinstance(games, dict) or not all(isinstance(text, str) for text in games.values()):
        raise RecordError("This export is damaged or cut short. Nothing was imported.")
    return games


def _readable(texts: dict[str, str]) -> list[Table]:
    tables = []
    for game_id, text in texts.items():
        with suppress(RecordError):
            tables.append(saved.decode(game_id, text))
    return tables


def _holds(table: Table, other: Table) -> bool:
    """Everything played at the other table, taken back or not, is at this one too."""
    return leads_to(other.game.play_all(other.undone), table.game.play_all(table.undone))
