"""A game's tags and moves as one short word, for the end of an address. docs/formats.md describes the format."""

from binascii import crc32
from collections.abc import Sequence

from diarygames.core import Move, Point, RecordError
from diarygames.core.starts import START_POSITION
from diarygames.i18n import N_, _
from diarygames.records.limits import MAX_BYTES, MAX_MOVES, TOO_BIG, TOO_LONG
from diarygames.records.link import base62

GAME_VERSION, STUDY_VERSION = "3", "5"
VERSIONS = ("1", "2", GAME_VERSION, "4", STUDY_VERSION)
# iMessage ends a link after about 300 characters with no break, and the address before the data counts.
LONGEST_RUN = 200
CHECKSUM_WIDTH = 5
DAMAGED = N_("This link was changed on its way, and cannot be read. Ask for it to be sent again.")
_WIDEST_BOARD = 26

# Links that were sent depend on these two lists, so they may never change. They only save room: any other tag,
# value or game is spelled out.
_WORDS = (
    *("Game", "Id", "Date", "Player1", "Player2", "Player3", "Player4", "Resigned", "Stopped", "yes"),
    *("Enclosures", "Size", "Counterpoint", "Mode", "Deal", "Diagonals", "QuietOpening", "Target", "Rounds"),
    *("teams", "three", "four"),
)
_ALPHABETS = ("RYGBP/", "0123456789-", "0123456789abcdefghijklmnopqrstuvwxyz", base62.DIGITS + " -.'")
_UTF8 = len(_WORDS) + len(_ALPHABETS)
_POSITION = _UTF8 + 1
_POSITION_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyzRYGBP ;-/"


def write(header: Sequence[tuple[str, str]], moves: Sequence[Move], size: int) -> str:
    return with_breaks(sealed(body_of(header, moves, size), GAME_VERSION))


def body_of(header: Sequence[tuple[str, str]], moves: Sequence[Move], size: int) -> str:
    tags = "".join(_text(tag) + (_position if tag == START_POSITION else _text)(value) for tag, value in header)
    return base62.count(len(header)) + tags + _moves(moves, size)


def with_breaks(data: str) -> str:
    return "-".join(data[at : at + LONGEST_RUN] for at in range(0, len(data), LONGEST_RUN))


def read(body: str) -> tuple[list[tuple[str, str]], list[Move]]:
    """The tags, `Game` first, and the moves. Raises RecordError."""
    reader = base62.Reader(body)
    try:
        tags = [
            (_read_text(reader), _read_text(reader)) for _tag in range(_read_count(reader, MAX_BYTES // 7, TOO_BIG))
        ]
        moves = _read_moves(reader)
    except RecordError:
        raise
    except (ValueError, IndexError):
        raise RecordError(_(DAMAGED)) from None
    if reader.at < len(reader.text) or not tags or tags[0][0] != "Game":
        raise RecordError(_(DAMAGED))
    return tags, moves


def sealed(body: str, version: str) -> str:
    """The body between its version and length, and its checksum."""
    data = version + base62.count(len(body)) + body
    return data + base62.fixed(crc32(data.encode()), CHECKSUM_WIDTH)


def _text(text: str) -> str:
    if text in _WORDS:
        return base62.fixed(_WORDS.index(text), 1)
    for form, alphabet in enumerate(_ALPHABETS, len(_WORDS)):
        if set(text) <= set(alphabet):
            return _spelled(form, [alphabet.index(letter) for letter in text], len(alphabet))
    return _spelled(_UTF8, text.encode(errors="surrogatepass"), 256)


def _position(text: str) -> str:
    if not set(text) <= set(_POSITION_LETTERS):
        return _text(text)
    return _spelled(_POSITION, [_POSITION_LETTERS.index(letter) for letter in text], len(_POSITION_LETTERS))


def _spelled(form: int, letters: Sequence[int], radix: int) -> str:
    return base62.fixed(form, 1) + base62.count(len(letters)) + base62.packed(letters, radix)


def _read_text(reader: base62.Reader) -> str:
    form = reader.fixed(1)
    if form < len(_WORDS):
        return _WORDS[form]
    length = _read_count(reader, MAX_BYTES, TOO_BIG)
    if form == _UTF8:
        return bytes(reader.packed(length, 256)).decode(errors="surrogatepass")
    alphabet = _POSITION_LETTERS if form == _POSITION else _ALPHABETS[form - len(_WORDS)]
    return "".join(alphabet[letter] for letter in reader.packed(length, len(alphabet)))


def _read_count(reader: base62.Reader, most: int, refusal: str) -> int:
    if (count := reader.count()) > most:
        raise RecordError(_(refusal))
    return count


def _moves(moves: Sequence[Move], size: int) -> str:
    """Each move's coordinates as one number. Where all moves keep to rows and columns, three of the four do."""
    straight = all(start.col == end.col or start.row == end.row for start, end in moves)
    ends, numbers = 2 * size if straight else size * size, []
    for start, end in moves:
        along = end.col if start.row == end.row else size + end.row
        numbers.append((start.col * size + start.row) * ends + (along if straight else end.col * size + end.row))
    return base62.count(2 * size + straight) + base62.count(len(moves)) + base62.packed(numbers, size * size * ends)


def _read_moves(reader: base62.Reader) -> list[Move]:
    size, straight = divmod(reader.count(), 2)
    if not 1 < size <= _WIDEST_BOARD:
        raise RecordError(_(DAMAGED))
    ends, moves = 2 * size if straight else size * size, []
    for number in reader.packed(_read_count(reader, MAX_MOVES, TOO_LONG), size * size * ends):
        start, end = Point(*divmod(number // ends, size)), Point(*divmod(number % ends, size))
        if straight:
            is_upright, along = end
            end = Point(start.col, along) if is_upright else Point(along, start.row)
        moves.append(Move(start, end))
    return moves
