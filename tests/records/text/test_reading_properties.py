"""Whatever goes in, nothing but a game or a RecordError comes out; and whatever was written reads back."""

from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from diarygames import RecordError, load
from diarygames.records.link import base62
from diarygames.records.link.game_link import sealed
from diarygames.records.link.reader import from_link, from_record_or_link
from tests.playing import SETTINGS, played

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
AWKWARD = [
    *"\"\\[]{}“”‘’'\n\r\t\0\x1b\x85\u2028\xa0\u200b\u202c\ufeff\ud800\udc00>-–.,:/# é𠮷",
    "\\u000a",
    '"]',
    "c4-c8",
    "1-0",
]
PIECES = [*AWKWARD, "[Game ", '[Size "8"]', "[Resigned 1]", "[Stopped yes]", "a1", "9", "wins", "#/link/", "1."]
VALUES = st.text() | st.lists(st.sampled_from(AWKWARD)).map("".join)
NAMES = st.sampled_from(["Id", "Date", "Player1", "Player2", "Player4", "Site", "Note", "x_1", "Größe"])
GAMES = [played(setting, 0, 12).tagged({"Player1": "Zoë", "Id": "0mjl3k2a9x7qz"}) for setting in SETTINGS]


def read_or_refused(reader, given):
    """Whether the reader gave a game, which must then be a whole one. A refusal is one short line."""
    try:
        game = reader(given)
    except RecordError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 300
        return False
    assert load(game.dump()) == game
    return True


def mutated(text, pieces, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(text))
        text = text[:at] + chance.choice([text[:0], *pieces]) + text[at + chance.choice([0, 0, 1, 1, 5]) :]
    return text


@SEEDED
@given(st.sampled_from(GAMES), st.integers(0, 12), st.dictionaries(NAMES, VALUES), st.sampled_from([0, 1, 2]))
def test_any_game_with_any_text_in_its_tags_reads_back(game, moves, tags, ending):
    game = game.upto(moves).tagged(tags)
    if not game.result:
        game = [game, game.resign(1), game.stop()][ending]
    record, link = game.dump(), game.link()
    for copied in (load(record), load(record.encode()), load(record.encode("utf-16")), from_link(link)):
        assert copied == game
        assert tags.items() <= copied.tags.items()
    assert link.isascii()
    assert all(run.isalnum() and len(run) <= 200 for run in link.split("-"))


@SEEDED
@given(VALUES | st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda more: '[Game "Enclosures"]' + "".join(more)))
def test_anything_at_all_is_read_or_refused(given):
    read_or_refused(from_record_or_link, given)
    if isinstance(given, str):
        read_or_refused(from_link, given)


def test_damaged_records_are_read_or_refused():
    chance, outcomes = Random(1), set()
    for _ in range(2000):
        record = chance.choice(GAMES).dump()
        outcomes.add(read_or_refused(load, mutated(record, PIECES, chance)))
        data = record.encode(chance.choice(["utf-8", "utf-16", "utf-16-be", "cp1252"]))
        outcomes.add(read_or_refused(load, mutated(data, [chance.randbytes(1), chance.randbytes(2)], chance)))
    assert outcomes == {True, False}


def test_whatever_is_put_between_the_moves_none_is_dropped():
    chance, loaded = Random(3), 0
    # Braces and whole quoted tags may hold anything, so they are left out.
    pieces = [*(piece for piece in PIECES if piece not in ("{", "c4-c8", "a1", '"]')), "[Note ", "[x]", "Result:"]
    for _ in range(2000):
        game = chance.choice(GAMES).upto(4)
        words = [str(move) for move in game.moves]
        for _ in range(chance.randint(1, 3)):
            words.insert(chance.randint(0, len(words)), chance.choice(pieces))
        with suppress(RecordError):
            assert load(game.upto(0).dump() + chance.choice(" \n").join(words)).moves == game.moves
            loaded += 1
    assert loaded > 100


def test_links_with_a_good_checksum_on_a_damaged_body_are_read_or_refused():
    chance, outcomes = Random(2), set()
    links = [game.link().replace("-", "") for game in GAMES]
    for _ in range(2000):
        reader = base62.Reader(chance.choice(links)[1:])
        length = reader.count()
        body = reader.text[reader.at : reader.at + length]
        outcomes.add(read_or_refused(from_link, sealed(mutated(body, base62.DIGITS, chance), "3")))
    assert outcomes == {True, False}
