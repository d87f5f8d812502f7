import json
from dataclasses import replace

import pytest

from diarygames import RecordError
from diarygames.storage.export import is_export
from tests.tables import Saves, after, lines, table

START = table("c4-c8")
DEEP = "[" * 5000


def file_of(games=(), **other):
    return json.dumps({"diarygames": 2, "games": dict(games), "other": other})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_importing_twice_makes_no_duplicates(encoding):
    file, here = Saves(START, table("d4-d8"), table()).export().encode(encoding), Saves()
    assert is_export(file)
    assert [here.take(file)[:3] for _ in range(2)] == [(2, 0, 0), (0, 0, 2)]
    assert lines(here.library) == ["c4-c8", "d4-d8"]


def test_a_longer_game_is_brought_forward_and_a_shorter_one_changes_nothing():
    old, new, here = Saves(START).export(), Saves(after(START, "a6-e6")).export(), Saves(START)
    assert (here.take(new)[:3], here.take(old)[:3]) == ((0, 1, 0), (0, 0, 1))
    assert lines(here.library) == ["c4-c8 a6-e6"]


def test_a_different_line_keeps_both_once_even_after_it_is_played_on():
    file, here = Saves(after(START, "b5-f5")).export(), Saves(after(START, "a6-e6"))
    assert here.take(file)[:3] == (1, 0, 0)
    (fork,) = (each.id for each in here.library.summaries() if each.id != START.id)
    here.library.save(after(here.library.open(fork), "c8-f8"))
    assert here.take(file)[:3] == (0, 0, 1)
    assert lines(here.library) == ["c4-c8 a6-e6", "c4-c8 b5-f5 c8-f8"]


def test_moves_that_were_taken_back_are_not_lost_to_an_import():
    here = Saves(after(START, "a6-e6").undo())
    assert here.take(Saves(after(START, "b5-f5")).export())[:3] == (1, 0, 0)
    assert str(here.library.read(START.id).undone[0]) == "a6-e6"


def test_a_friends_export_brings_a_distant_game_forward_and_leaves_the_seats_alone():
    own = table("c4-c8", "human remote")
    here, file = Saves(own.resign(0)), Saves(replace(after(own, "a6-e6"), players=own.players[::-1])).export()
    assert [here.take(file)[:3] for _ in range(2)] == [(0, 1, 0), (0, 0, 1)]
    both = here.library.read(own.id)
    assert (both.players, len(both.game.moves), both.game.result.winners) == (own.players, 2, (1,))


def test_an_unreadable_game_neither_replaces_nor_is_replaced():
    here, file = Saves(START), file_of({START.id: "{", "a/b": '{"version": 2}'})
    assert [here.take(file)[:3] for _ in range(2)] == [(2, 0, 0), (0, 0, 2)]
    assert here.library.read(START.id).game == START.game and all(map(str.isalnum, here.library.texts()))

    here = Saves()
    here.library.put(START.id, "{")
    here.take(Saves(START).export())
    assert here.library.text(START.id) == "{" and len(here.library.unfinished()) == 1


def test_whatever_is_stored_under_our_prefix_reaches_an_empty_device_and_nothing_else_does():
    there, here = Saves(START, table("d4-d8")), Saves()
    there.library.delete(START.id)
    there.store.items |= {"diarygames:settings": '{"theme":"dark"}', "diarygames:of-a-later-release": "“anything”"}
    ours = dict(there.store.items)
    there.store.items |= {"another-site": "private", "diarygames:failed-starts": "3"}
    assert "private" not in there.export()
    assert [here.take(there.export()) for _ in range(2)] == [(1, 0, 0, 3, 0), (0, 0, 1, 0, 0)]
    assert here.store.items == ours


def test_progress_is_united_and_a_setting_that_was_made_here_stays():
    here = Saves()
    here.store.items = {"diarygames:progress": '{"a":["x","y"]}', "diarygames:settings": '{"theme":"light"}'}
    file = file_of(progress='{"a":["z","x"],"b":["w"]}', settings='{"theme":"dark","sound":false}')
    assert [here.take(file).other for _ in range(2)] == [2, 0]
    assert [*map(json.loads, here.store.items.values())] == [
        {"a": ["x", "y", "z"], "b": ["w"]},
        {"theme": "light", "sound": False},
    ]


@pytest.mark.parametrize(("own", "arriving"), [("{", '{"a":["x"]}'), ('{"a":["x"]}', "{"), ('{"a":["x"]}', '{"a":5}')])
def test_damaged_progress_never_replaces_sound_progress(own, arriving):
    here = Saves()
    here.store.items = {"diarygames:progress": own}
    here.take(file_of(progress=arriving))
    assert here.store.items == {"diarygames:progress": '{"a":["x"]}'}


def test_a_game_that_was_deleted_elsewhere_stays_here():
    there, here = Saves(START), Saves(START)
    there.library.delete(START.id)
    here.take(there.export())
    assert (lines(here.library), here.library.trash.contents()) == (["c4-c8"], [])


def test_an_import_that_does_not_fit_changes_nothing_not_even_the_deleted_games():
    here, gone = Saves(START), table("f4-f8")
    here.library.delete(here.library.save(gone).id)
    before, here.store.room = dict(here.store.items), 800
    there = Saves(after(START, "a6-e6"), table("d4-d8"), table("e4-e8"))
    there.store.items["diarygames:settings"] = "{}"
    with pytest.raises(RecordError, match=r"Full\. Nothing was imported"):
        here.take(there.export())
    assert here.store.items == before and lines(here.library) == ["c4-c8"]


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ('{"diarygames": 3, "shelves": []}', "newer version"),
        ('{"diarygames": 1, "games": {"a": "', "cut short"),
        ('{"diarygames": 1, "games": {"a": "{}", "b": 5}}', "damaged"),
        ('{"diarygames": 2, "games": {}, "other": {"settings": {}}}', "damaged"),
        ('{"diarygames": "1", "games": {}}', "damaged"),
        (b'{"diarygames": 1, "games": {"\xff": ""}}', "damaged"),
        ('{"diarygames": 1, "games": ' + DEEP, "nested"),
        (file_of({"a": DEEP}), "nested"),
        (file_of(progress=DEEP), "nested"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_export_is_refused_whole(file, reason):
    here = Saves()
    assert is_export(file)
    with pytest.raises(RecordError, match=reason):
        here.take(file)
    assert here.store.items == {}


def test_a_game_that_is_nested_too_deeply_does_not_keep_the_others_from_moving():
    there, here = Saves(START), Saves()
    there.library.put("deep", DEEP)
    assert [each.stage for each in there.library.summaries()] == ["going", "unreadable"]
    assert (here.take(there.export()), lines(here.library)) == ((1, 0, 0, 0, 1), ["c4-c8"])


def test_a_record_that_begins_with_a_comment_is_no_export():
    assert not is_export('{"diarygames" is fun} [Game "Enclosures"]')
