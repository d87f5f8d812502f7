"""A study as one word, for the end of an address. docs/formats.md describes the format."""

import re
import zlib
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.i18n import _
from diarygames.records.bounded_json import as_json, checksum, fields_in
from diarygames.records.limits import MAX_BYTES, MAX_MOVES, TOO_BIG, TOO_LONG
from diarygames.records.link import base62, game_link
from diarygames.records.link.game_link import DAMAGED, STUDY_VERSION
from diarygames.records.study import edits, serial
from diarygames.records.study.document import StudyDocument
from diarygames.records.study.reader import load_studies
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START, Place
from diarygames.records.tags import tag_line

_MOVE = "."
_RAW = -zlib.MAX_WBITS
_LONGEST_JSON = 8 * MAX_BYTES
"""JSON may write a character as six, and each move carries its history."""


class SharedStudy(NamedTuple):
    """A study on its way from one device to another."""

    id: str
    document: StudyDocument
    at: Place = START
    """The node at which it opens."""

    @classmethod
    def of(cls, study: Study, at: Place = START) -> "SharedStudy":
        """A study that has no id and no history. The same text gets the same id everywhere."""
        return cls(f"s{checksum(study.dump())}", StudyDocument.of(study), edits.node_after(study.game_at(at).moves))


def write(shared: SharedStudy) -> str:
    """The data of a link."""
    squeezed = zlib.compress(as_json({"id": shared.id, **serial.write(shared.document, shared.at)}).encode(), 9, _RAW)
    body = base62.count(len(squeezed)) + base62.packed(squeezed, 256)
    return game_link.with_breaks(game_link.sealed(body, STUDY_VERSION))


def read(body: str) -> tuple[Study, SharedStudy]:
    """Raises RecordError."""
    fields = fields_in(_inflated(base62.Reader(body), _LONGEST_JSON).decode(errors="replace")) or {}
    document, at = serial.read(fields)
    if len(document.steps) > MAX_MOVES:
        raise RecordError(_(TOO_LONG))
    if document.is_empty or not isinstance(fields.get("id"), str):
        raise RecordError(_(DAMAGED))
    return document.study().checked(), SharedStudy(fields["id"], document, at)


def read_version_4(body: str) -> tuple[Study, SharedStudy]:
    """Raises RecordError."""
    reader = base62.Reader(body)
    try:
        at = reader.count()
    except ValueError:
        raise RecordError(_(DAMAGED)) from None
    unsqueezed = _inflated(reader, MAX_BYTES)
    tags, moves = game_link.read(body[reader.at :])
    parts = re.findall(r"\{[^{}]*\}|[.()]", unsqueezed.decode(errors="replace"))
    if "".join(parts).encode() != unsqueezed or parts.count(_MOVE) != len(moves):
        raise RecordError(_(DAMAGED))
    # The reader of texts knows all that can be wrong with a study.
    spelled = (f"{move} " for move in moves)
    text = "".join([*(tag_line(*tag) for tag in tags), *(next(spelled) if part == _MOVE else part for part in parts)])
    study, *others = load_studies(text)
    if others or at >= len(study.entries):
        raise RecordError(_(DAMAGED))
    return study, SharedStudy.of(study, study.order[at])


def _inflated(reader: base62.Reader, limit: int) -> bytes:
    try:
        data = zlib.decompressobj(_RAW).decompress(bytes(reader.packed(reader.count(), 256)), limit + 1)
    except (ValueError, zlib.error):
        raise RecordError(_(DAMAGED)) from None
    if len(data) > limit:
        raise RecordError(_(TOO_BIG))
    return data
