"""Turning a file, however it was saved, into text with plain line ends."""

import json
import re

from diarygames.core import RecordError
from diarygames.records.limits import MAX_BYTES, TOO_BIG

_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")


def as_text(record: str | bytes) -> str:
    """Raises RecordError for what is too big, or is not plain text."""
    if not isinstance(record, str | bytes | bytearray):
        raise TypeError(f"A record is text or bytes, not {type(record).__name__}.")
    if len(record) > MAX_BYTES or (isinstance(record, str) and len(record.encode(errors="replace")) > MAX_BYTES):
        raise RecordError(TOO_BIG)
    text = record if isinstance(record, str) else _decoded(record)
    if text.startswith(("{\\rtf", "%PDF", "PK\x03\x04")):
        raise RecordError("This is a word processor's document. Save it as plain text, or paste the record itself.")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text


def _decoded(data: bytes) -> str:
    # Where there is no mark, `detect_encoding` needs a Latin letter first, and a title may be in any script.
    word = re.search(rb"(?i)g\0a\0m\0e|l\0i\0n\0k", data)
    encoding = json.detect_encoding(data[word.start() // 2 * 2 :] if word else data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding.startswith("utf-8"):
            return data.decode("cp1252", errors="replace")
        raise RecordError(f"The file begins as {encoding[:6].upper()} text, but is damaged or cut short.") from None
