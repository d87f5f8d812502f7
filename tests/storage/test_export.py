import json

import pytest

from diarygames import RecordError
from diarygames.storage.export import import_all, is_export
from diarygames.storage.library import Library
from tests.tables import SmallStore, after, lines, table

START = table("c4-c8")


def holding(*tables, store=None):
    library = Library(store or SmallStore())
    for each in tables:
        library.save(each)
    return library


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_importing_twice_makes_no_duplicates(encoding):
    file, library = holding(START, table("d4-d8"), table()).export().encode(encoding), holding()
    assert is_export(file)
    assert [import_all(library, file) for _ in range(2)] == [(2, 0, 0), (0, 0, 2)]
    assert lines(library) == ["c4-c8", "d4-d8"]


def test_a_longer_game_is_brought_forward_and_a_shorter_one_changes_nothing():
    old, new, library = holding(START).export(), holding(after(START, "a6-e6")).export(), holding(START)
    assert (import_all(library, new), import_all(library, old)) == ((0, 1, 0), (0, 0, 1))
    assert lines(library) == ["c4-c8 a6-e6"]


def test_a_different_line_keeps_both_once_even_after_it_is_played_on():
    file, library = holding(after(START, "b5-f5")).export(), holding(after(START, "a6-e6"))
    assert import_all(library, file) == (1, 0, 0)
    (fork,) = (each.id for each in library.summaries() if each.id != START.id)
    library.save(after(library.open(fork), "c8-f8"))
    assert import_all(library, file) == (0, 0, 1)
    assert lines(library) == ["c4-c8 a6-e6", "c4-c8 b5-f5 c8-f8"]


def test_moves_that_were_taken_back_are_not_lost_to_an_import():
    library = holding(after(START, "a6-e6").undo())
    assert import_all(library, holding(after(START, "b5-f5")).export()) == (1, 0, 0)
    assert str(library.read(START.id).undone[0]) == "a6-e6"


def test_an_unreadable_game_neither_replaces_nor_is_replaced():
    library = holding(START)
    file = json.dumps({"diarygames": 1, "games": {START.id: "{", "a/b": '{"version": 2}'}})
    assert [import_all(library, file) for _ in range(2)] == [(2, 0, 0), (0, 0, 2)]
    assert library.read(START.id).game == START.game and all(map(str.isalnum, library.texts()))

    library = holding()
    library.put_all({START.id: "{"})
    import_all(library, holding(START).export())
    assert library.text(START.id) == "{" and len(library.unfinished()) == 1


def test_an_import_that_does_not_fit_changes_nothing():
    store = SmallStore()
    library = holding(START, store=store)
    before, store.room = dict(store.items), 700
    with pytest.raises(RecordError, match=r"Full\. Nothing was imported"):
        import_all(library, holding(after(START, "a6-e6"), table("d4-d8"), table("e4-e8")).export())
    assert store.items == before


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ('{"diarygames": 2, "shelves": []}', "newer version"),
        ('{"diarygames": 1, "games": {"a": "', "cut short"),
        ('{"diarygames": 1, "games": {"a": "{}", "b": 5}}', "damaged"),
        ('{"diarygames": "1", "games": {}}', "damaged"),
        (b'{"diarygames": 1, "games": {"\xff": ""}}', "damaged"),
    ],
)
def test_a_bad_export_is_refused_whole(file, reason):
    library = holding()
    assert is_export(file)
    with pytest.raises(RecordError, match=reason):
        import_all(library, file)
    assert library.texts() == {}


def test_a_record_that_begins_with_a_comment_is_no_export():
    assert not is_export('{"diarygames" is fun} [Game "Enclosures"]')
