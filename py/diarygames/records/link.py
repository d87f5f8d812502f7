"""A whole game as one short word, for the end of an address. docs/records.md describes the format."""

import re
from binascii import crc32
from collections.abc import Sequence

from diarygames.core import Move, Point, RecordError
from diarygames.core.moves import DASHES
from diarygames.core.words import as_seen
from diarygames.games.catalog import game_named
from diarygames.records import base62
from diarygames.records.encoding import as_text
from diarygames.records.game import Game
from diarygames.records.limits import MAX_BYTES, MAX_MOVES, TOO_BIG, TOO_LONG
from diarygames.records.reader import load

_VERSIONS = ("1", "2")
# iMessage ends a link after about 300 characters with no break, and the address before the data counts.
_LONGEST_RUN = 200
_DATA = f"(?:[0-9A-Za-z]{{{_LONGEST_RUN}}}-)*[0-9A-Za-z]*"
_TYPE_TAGS = ("player1type", "player2type", "player3type", "player4type")
_CHECKSUM_WIDTH = 5
_LONGEST_TEXT = 2 * MAX_BYTES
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

_AGAIN = "Ask for it to be sent again."
_CUT_SHORT = f"This link was cut short. Copy all of it, or {_AGAIN.lower()}"
_DAMAGED = f"This link was changed on its way, and cannot be read. {_AGAIN}"


def to_link(game: Game) -> str:
    """The text that follows `#/link/` in the address of a shared game."""
    tags = "".join(_text(tag) + _text(value) for tag, value in game.header)
    body = base62.count(len(game.header)) + tags + _moves(game.moves, game.state.size)
    data = sealed(body)
    # An app that knows only version 1 would stop at a break, and seat the computer for a person named like it.
    if len(data) > _LONGEST_RUN or any(tag.lower() in _TYPE_TAGS for tag, _ in game.header):
        data = sealed(body, "2")
    return "-".join(data[at : at + _LONGEST_RUN] for at in range(0, len(data), _LONGEST_RUN))


def from_link(text: str) -> Game:
    """The game in a link, given its data, its whole address or a message that has one. Raises RecordError."""
    if len(text) > _LONGEST_TEXT:
        raise RecordError(TOO_BIG)
    reader = base62.Reader(_body_in(as_seen(text).strip()))
    try:
        tags = [(_read_text(reader), _read_text(reader)) for _ in range(_read_count(reader, MAX_BYTES // 7, TOO_BIG))]
        moves = _read_moves(reader)
    except RecordError:
        raise
    except (ValueError, IndexError):
        raise RecordError(_DAMAGED) from None
    if reader.at < len(reader.text) or not tags or tags[0][0] != "Game":
        raise RecordError(_DAMAGED)
    return Game.replay(game_named(tags[0][1]), tags, moves)


def from_record_or_link(given: str | bytes) -> Game:
    """The game in whatever was pasted, dropped or opened. Raises RecordError."""
    return from_link(_trimmed(given)) if is_link(given) else load(given)


def is_link(given: str | bytes) -> bool:
    """Whether something is to be read as a link. A record may mention one, in a tag or a comment."""
    text = _trimmed(given)
    has_link = _starts(text) or re.fullmatch(f"(?=[1-9].{{8}}){_DATA}", text)
    return bool(has_link) and not re.search(r"(?i)\[\s*game\b", text)


def _trimmed(given: str | bytes) -> str:
    return as_seen(as_text(given)).strip(" \t\n")


def sealed(body: str, version: str = "1") -> str:
    """The body between its version and length, and its checksum."""
    data = version + base62.count(len(body)) + body
    return data + base62.fixed(crc32(data.encode()), _CHECKSUM_WIDTH)


def _starts(text: str) -> list[int]:
    # Mail scanners wrap an address in one of their own, which escapes its punctuation.
    return [found.end() for found in re.finditer(r"(?:#|%23|^)(?:/|%2[Ff])link(?:/|%2[Ff])", text)]


def _body_in(text: str) -> str:
    starts = _starts(text)
    if not starts:
        if not re.match(rf"(?=[1-9]){_DATA}(?![^\n.])|$", text):
            raise RecordError("This is not a link to a game. A link has #/link/ in it, then letters and digits.")
        return _unsealed(text)
    # A reply may quote an earlier link. Opening that one, in place of a damaged new one, would show an old position.
    bodies = {_unsealed(text[start:end]) for start, end in zip(starts, [*starts[1:], len(text)], strict=True)}
    if len(bodies) > 1:
        raise RecordError("There is more than one link here. Paste only the one that you want to open.")
    return bodies.pop()


def _unsealed(text: str) -> str:
    """The body of the link with which a text begins."""
    if text[:1] in tuple("3456789"):
        raise RecordError("This link was made by a newer version of Diary Games. Update the app, and open it again.")
    # A mail may wrap a long link over several lines. Its length says where it ends.
    unwrapped = re.findall(f"^{_DATA}", text)[0].replace("-", "")
    data = re.split("[^0-9A-Za-z]", re.sub(rf"[{DASHES}\s>]+", "", text), maxsplit=1)[0]
    if unwrapped[:1] not in ("", *_VERSIONS):
        raise RecordError(_DAMAGED)
    reader = base62.Reader(data[1:])
    try:
        length = reader.count()
    except ValueError:
        raise RecordError(_CUT_SHORT) from None
    body = reader.text[reader.at : reader.at + length]
    if len(body) == length and any(data.startswith(sealed(body, version)) for version in _VERSIONS):
        return body
    raise RecordError(_CUT_SHORT if len(unwrapped) < 1 + reader.at + length + _CHECKSUM_WIDTH else _DAMAGED)


def _text(text: str) -> str:
    if text in _WORDS:
        return base62.fixed(_WORDS.index(text), 1)
    for form, alphabet in enumerate(_ALPHABETS, len(_WORDS)):
        if set(text) <= set(alphabet):
            return _spelled(form, [alphabet.index(letter) for letter in text], len(alphabet))
    return _spelled(_UTF8, text.encode(errors="surrogatepass"), 256)


def _spelled(form: int, letters: Sequence[int], radix: int) -> str:
    return base62.fixed(form, 1) + base62.count(len(letters)) + base62.packed(letters, radix)


def _read_text(reader: base62.Reader) -> str:
    form = reader.fixed(1)
    if form < len(_WORDS):
        return _WORDS[form]
    length = _read_count(reader, MAX_BYTES, TOO_BIG)
    if form == _UTF8:
        return bytes(reader.packed(length, 256)).decode(errors="surrogatepass")
    alphabet = _ALPHABETS[form - len(_WORDS)]
    return "".join(alphabet[letter] for letter in reader.packed(length, len(alphabet)))


def _read_count(reader: base62.Reader, most: int, refusal: str) -> int:
    if (count := reader.count()) > most:
        raise RecordError(refusal)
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
        raise RecordError(_DAMAGED)
    ends, moves = 2 * size if straight else size * size, []
    for number in reader.packed(_read_count(reader, MAX_MOVES, TOO_LONG), size * size * ends):
        start, end = Point(*divmod(number // ends, size)), Point(*divmod(number % ends, size))
        if straight:
            is_upright, along = end
            end = Point(start.col, along) if is_upright else Point(along, start.row)
        moves.append(Move(start, end))
    return moves
