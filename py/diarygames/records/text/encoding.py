"""Turning a file or a pasted text into text with plain line ends."""

import json
import re

from diarygames.core import RecordError
from diarygames.i18n import _
from diarygames.records.limits import MAX_BYTES, TOO_BIG

_DOCUMENT_STARTS = ("{\\rtf", "%PDF", "PK\x03\x04")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_NOT_TEXT = "[\0-\x08\ufffd]"
_SIGN_OF_A_GAME = r"(?i)\[\s*game\b|(?:/|%2f)link(?:/|%2f)"


def as_text(record: str | bytes) -> str:
    """Raises RecordError for what is too big, or is not plain text."""
    if not isinstance(record, str | bytes | bytearray):
        raise TypeError(f"A record is text or bytes, not {type(record).__name__}.")
    # A large photograph is first of all not a game, so the size is checked second.
    start = record[:MAX_BYTES]
    _refuse_other_files(start if isinstance(start, str) else _decoded(start, errors="replace"))
    if len(record) > MAX_BYTES or (isinstance(record, str) and len(record.encode(errors="replace")) > MAX_BYTES):
        raise RecordError(_(TOO_BIG))
    text = record if isinstance(record, str) else _decoded(record)
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text


def _decoded(data: bytes, errors: str = "strict") -> str:
    """The standard library tells UTF-8, UTF-16 and UTF-32 apart by the byte-order mark or the first characters."""
    try:
        return data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        if error.encoding == "utf-8":
            return data.decode("cp1252", errors="replace")  # What Windows programs save as "ANSI".
        encoding = error.encoding[:6].upper()
        raise RecordError(
            _("The file begins as {encoding} text, but is damaged or cut short.", encoding=encoding)
        ) from None


def _refuse_other_files(text: str) -> None:
    if text.startswith(_DOCUMENT_STARTS):
        raise RecordError(_("This is not a game, but a document or an archive. Save the record in it as plain text."))
    if re.search(_NOT_TEXT, text) and not re.search(_SIGN_OF_A_GAME, text):
        raise RecordError(_("This is not a game. A game is a plain text file that holds a record or a link."))
