"""Turning a file, however it was saved, into text with plain line ends."""

import codecs

from diarygames.core import RecordError
from diarygames.records.limits import MAX_BYTES, TOO_BIG

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    # UTF-16 without its mark shows in the zero half of each bracket.
    if wide is None and (b"[\0" in data or b"\0[" in data) and len(data) % 2 == 0:
        wide = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(wide or "utf-8")
    except UnicodeDecodeError:
        if wide:
            raise RecordError(f"The file begins as {wide[:6].upper()} text, but is damaged or cut short.") from None
        return data.decode("cp1252", errors="replace")
