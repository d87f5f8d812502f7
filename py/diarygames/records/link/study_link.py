"""A study as one word, for the end of an address. docs/records.md describes the format."""

import re
import zlib

from diarygames.core import Move, RecordError
from diarygames.records.limits import MAX_BYTES, TOO_BIG
from diarygames.records.link import base62, game_link
from diarygames.records.link.game_link import DAMAGED, STUDY_VERSION
from diarygames.records.study.notation import Bracket, braced
from diarygames.records.study.reader import load_studies
from diarygames.records.study.study import Study
from diarygames.records.study.tree import Place
from diarygames.records.tags import tag_line

_MOVE = "."
_RAW = -zlib.MAX_WBITS


def write(study: Study, at: Place) -> str:
    """The data of a link that opens at a place."""
    tokens = [*study.tokens()]
    outline = "".join(
        each.value if isinstance(each, Bracket) else _MOVE if isinstance(each, Move) else braced(each)
        for each in tokens
    )
    squeezed, moves = zlib.compress(outline.encode(), 9, _RAW), [each for each in tokens if isinstance(each, Move)]
    notes = base62.count(study.order.index(at)) + base62.count(len(squeezed)) + base62.packed(squeezed, 256)
    game = game_link.body_of(study.start.header, moves, study.start.state.size)
    return game_link.with_breaks(game_link.sealed(notes + game, STUDY_VERSION))


def read(body: str) -> tuple[Study, Place]:
    """A study, and the place that it opens at. Raises RecordError."""
    reader, inflater = base62.Reader(body), zlib.decompressobj(_RAW)
    try:
        at = reader.count()
        unsqueezed = inflater.decompress(bytes(reader.packed(reader.count(), 256)), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise RecordError(DAMAGED) from None
    if len(unsqueezed) > MAX_BYTES:
        raise RecordError(TOO_BIG)
    tags, moves = game_link.read(body[reader.at :])
    parts = re.findall(r"\{[^{}]*\}|[.()]", unsqueezed.decode(errors="replace"))
    if "".join(parts).encode() != unsqueezed or parts.count(_MOVE) != len(moves):
        raise RecordError(DAMAGED)
    # The reader of texts knows all that can be wrong with a study.
    spelled = (f"{move} " for move in moves)
    text = "".join([*(tag_line(*tag) for tag in tags), *(next(spelled) if part == _MOVE else part for part in parts)])
    study, *others = load_studies(text)
    if others or at >= len(study.entries):
        raise RecordError(DAMAGED)
    return study, study.order[at]
