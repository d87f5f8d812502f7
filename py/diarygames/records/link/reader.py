"""Finding the link to a game or a study in whatever was pasted, and reading it."""

import re

from diarygames.core import RecordError
from diarygames.core.moves import DASHES
from diarygames.core.words import as_seen
from diarygames.games.catalog import game_named
from diarygames.i18n import N_, _
from diarygames.records.game import Game
from diarygames.records.limits import MAX_BYTES, TOO_BIG
from diarygames.records.link import base62, study_link
from diarygames.records.link.game_link import (
    CHECKSUM_WIDTH,
    DAMAGED,
    LONGEST_RUN,
    STUDY_VERSION,
    VERSIONS,
    read,
    sealed,
)
from diarygames.records.link.study_link import SharedStudy
from diarygames.records.study.reader import load_studies
from diarygames.records.study.study import Study
from diarygames.records.text.encoding import as_text
from diarygames.records.text.reader import load

_DATA = f"(?:[0-9A-Za-z]{{{LONGEST_RUN}}}-)*[0-9A-Za-z]*"
_LONGEST_TEXT = 2 * MAX_BYTES
_CUT_SHORT = N_("This link was cut short. Copy all of it, or ask for it to be sent again.")


def linked(text: str) -> Game | tuple[Study, SharedStudy]:
    """What is in a link, given its data, its whole address or a message that has one. Raises RecordError.

    A study comes as its tree of positions, and as it was shared.
    """
    if len(text) > _LONGEST_TEXT:
        raise RecordError(_(TOO_BIG))
    version, body = _body_in(as_seen(text).strip())
    if version == STUDY_VERSION:
        return study_link.read(body)
    if version == "4":
        return study_link.read_version_4(body)
    tags, moves = read(body)
    return Game.replay(game_named(tags[0][1]), tags, moves)


def from_link(text: str) -> Game:
    """The game in a link. As from a record, comments are dropped and variations refused. Raises RecordError."""
    if isinstance(found := linked(text), Game):
        return found
    if found[0].variations:
        raise RecordError(_("This is a link to a study, and a record cannot hold its variations."))
    return found[0].game


def studies_in(given: str | bytes) -> tuple[Study, ...]:
    """All that is in a text or a link. Raises RecordError."""
    if not is_link(given):
        return load_studies(given)
    found = linked(trimmed(given))
    return (Study.of(found) if isinstance(found, Game) else found[0],)


def from_record_or_link(given: str | bytes) -> Game:
    """The game in whatever was pasted, dropped or opened. Raises RecordError."""
    return from_link(trimmed(given)) if is_link(given) else load(given)


def is_link(given: str | bytes) -> bool:
    """Whether something is to be read as a link. A record may mention one, in a tag or a comment."""
    text = trimmed(given)
    has_link = _starts(text) or re.fullmatch(f"(?=[1-9].{{8}}){_DATA}", text)
    return bool(has_link) and not re.search(r"(?i)\[\s*game\b", text)


def trimmed(given: str | bytes) -> str:
    return as_seen(as_text(given)).strip(" \t\n")


def _starts(text: str) -> list[int]:
    # Mail scanners wrap an address in one of their own, which escapes its punctuation.
    return [found.end() for found in re.finditer(r"(?:#|%23|^)(?:/|%2[Ff])link(?:/|%2[Ff])", text)]


def _body_in(text: str) -> tuple[str, str]:
    starts = _starts(text)
    if not starts:
        if not re.match(rf"(?=[1-9]){_DATA}(?![^\n.])|$", text):
            raise RecordError(_("This is not a link to a game. A link has #/link/ in it, then letters and digits."))
        return _unsealed(text)
    # A reply may quote an earlier link. Opening that one, in place of a damaged new one, would show an old position.
    bodies = {_unsealed(text[start:end]) for start, end in zip(starts, [*starts[1:], len(text)], strict=True)}
    if len(bodies) > 1:
        raise RecordError(_("There is more than one link here. Paste only the one that you want to open."))
    return bodies.pop()


def _unsealed(text: str) -> tuple[str, str]:
    """The version and the body of the link with which a text begins."""
    if text[:1] in tuple("6789"):
        raise RecordError(_("This link was made by a newer version of Diary Games. Update the app, and open it again."))
    # A mail may wrap a long link over several lines. Its length says where it ends.
    unwrapped = re.findall(f"^{_DATA}", text)[0].replace("-", "")
    data = re.split("[^0-9A-Za-z]", re.sub(rf"[{DASHES}\s>]+", "", text), maxsplit=1)[0]
    if unwrapped[:1] not in ("", *VERSIONS):
        raise RecordError(_(DAMAGED))
    reader = base62.Reader(data[1:])
    try:
        length = reader.count()
    except ValueError:
        raise RecordError(_(_CUT_SHORT)) from None
    body = reader.text[reader.at : reader.at + length]
    if len(body) == length and any(data.startswith(sealed(body, version)) for version in VERSIONS):
        return data[0], body
    raise RecordError(_(_CUT_SHORT) if len(unwrapped) < 1 + reader.at + length + CHECKSUM_WIDTH else _(DAMAGED))
