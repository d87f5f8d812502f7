import json
from dataclasses import replace

import pytest

from diarygames import RecordError
from diarygames.storage.backend import Trouble
from diarygames.storage.deleting import delete
from diarygames.storage.export import is_export
from diarygames.storage.games.reviews import REVIEWS
from tests.tables import Disk, Saves, after, entries, lines, outcomes, table

START = table("c4-c8")
DEEP = "[" * 5000


def games(report):
    """How many were added, brought up to date, and known."""
    return tuple(outcomes(report.games).get(outcome, 0) for outcome in ("added", "updated", "known"))


def file_of(games=(), **other):
    return json.dumps({"diarygames": 2, "games": dict(games), "other": other})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_importing_twice_makes_no_duplicates(encoding):
    file, here = Saves(START, table("d4-d8"), table()).export().encode(encoding), Saves()
    assert is_export(file)
    assert [games(here.take(file)) for _ in range(2)] == [(2, 0, 0), (0, 0, 2)]
    assert lines(here.library) == ["c4-c8", "d4-d8"]


def test_a_longer_game_is_brought_forward_and_a_shorter_one_changes_nothing():
    old, new, here = Saves(START).export(), Saves(after(START, "a6-e6")).export(), Saves(START)
    assert (games(here.take(new)), games(here.take(old))) == ((0, 1, 0), (0, 0, 1))
    assert lines(here.library) == ["c4-c8 a6-e6"]


def test_a_different_line_keeps_both_once_even_after_it_is_played_on():
    file, here = Saves(after(START, "b5-f5")).export(), Saves(after(START, "a6-e6"))
    assert games(here.take(file)) == (1, 0, 0)
    (fork,) = (each.id for each in here.library.summaries() if each.id != START.id)
    here.library.save(after(here.library.open(fork), "c8-f8"))
    assert games(here.take(file)) == (0, 0, 1)
    assert lines(here.library) == ["c4-c8 a6-e6", "c4-c8 b5-f5 c8-f8"]


def test_moves_that_were_taken_back_are_not_lost_to_an_import():
    here = Saves(after(START, "a6-e6").undo())
    assert games(here.take(Saves(after(START, "b5-f5")).export())) == (1, 0, 0)
    assert str(here.library.read(START.id).undone[0]) == "a6-e6"


def test_a_friends_export_brings_a_distant_game_forward_and_leaves_the_seats_alone():
    own = table("c4-c8", "human remote")
    here, file = Saves(own.resign(0)), Saves(replace(after(own, "a6-e6"), players=own.players[::-1])).export()
    assert [games(here.take(file)) for _ in range(2)] == [(0, 1, 0), (0, 0, 1)]
    both = here.library.read(own.id)
    assert (both.players, len(both.game.moves), both.game.result.winners) == (own.players, 2, (1,))


def test_an_unreadable_game_neither_replaces_nor_is_replaced():
    here, file = Saves(START), file_of({START.id: "{", "a/b": '{"version": 2}', "deep": DEEP})
    assert [here.take(file).unreadable for _ in range(2)] == [3, 0]
    assert here.library.read(START.id).game == START.game

    here = Saves(disk=Disk(entries(**{START.id: "{"})))
    here.take(Saves(START).export())
    assert "{" in here.disk.items.values() and lines(here.library) == ["c4-c8"]


def test_a_move_that_was_changed_since_the_export_stays_changed():
    here = Saves(after(START, "a6-e6"))
    old, there = here.export(), Saves()
    here.library.save(after(START, "b5-f5"))
    for saves, file in ((here, old), (there, old), (there, here.export())):
        saves.take(file)
    assert lines(here.library) == lines(there.library) == ["c4-c8 b5-f5"]


def test_an_export_is_read_with_its_keys_in_any_order():
    file = json.dumps(dict(reversed(json.loads(Saves(START).export()).items())), indent=2)
    assert is_export(file) and games(Saves().take(file)) == (1, 0, 0)


def test_whatever_is_stored_reaches_an_empty_device():
    there, here = Saves(START, table("d4-d8")), Saves()
    delete(there.store, f"game:{START.id}")
    there.disk.put({"of-a-later-release": "“anything”"})
    here.take(there.export())
    assert json.loads(here.export()) == json.loads(there.export()) and len(here.disk.items) == 4


def test_progress_is_united_and_a_setting_that_was_made_here_stays():
    here = Saves(disk=Disk({"progress": '{"a":["x","y"]}', "settings": '{"theme":"dark"}'}))
    file = file_of(progress='{"a":["z","x"],"b":["w"]}', settings='{"theme":"light","sound":false}')
    assert [here.take(file).changed for _ in range(2)] == [{"progress", "settings"}, set()]
    progress, settings = (json.loads(here.disk.named()[name]) for name in ("progress", "settings"))
    assert (progress, settings["theme"], settings["sound"]) == ({"a": ["x", "y", "z"], "b": ["w"]}, "dark", False)


@pytest.mark.parametrize(("own", "arriving"), [("{", '{"a":["x"]}'), ('{"a":["x"]}', "{"), ('{"a":["x"]}', '{"a":5}')])
def test_damaged_progress_never_replaces_sound_progress(own, arriving):
    here = Saves(disk=Disk({"progress": own}))
    here.take(file_of(progress=arriving))
    assert '{"a":["x"]}' in here.disk.items.values() and ("{" in here.disk.items.values()) == ("{" in (own, arriving))


def test_an_import_that_does_not_fit_changes_nothing():
    here = Saves(START)
    before, here.disk.room = dict(here.disk.items), 800
    report = here.take(Saves(after(START, "a6-e6"), table("d4-d8"), table("e4-e8")).export())
    assert (report.trouble, here.store.trouble) == (Trouble.FULL, None)
    assert here.disk.items == before and lines(here.library) == ["c4-c8"]


def test_where_not_all_reviews_fit_the_newest_are_kept_and_the_rest_are_counted():
    tables = [table(f"{letter}4-{letter}8") for letter in "cdef"]
    review = json.dumps({"version": 1, "28f464d3": "glance;" + "0" * 5000})
    there, here = Saves(disk=Disk(entries(*tables) | {f"review:{each.id}": review for each in tables})), Saves()
    here.disk.room = 13_000
    report = here.take(there.export())
    assert (games(report), report.reviews, report.reviews_left_out) == ((4, 0, 0), 2, 2)
    assert {*here.store.ids(REVIEWS)} == {tables[0].id, tables[1].id}


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ('{"diarygames": 4, "shelves": []}', "newer version"),
        ('{"diarygames": 1, "games": {"a": "', "cut short"),
        ('{"diarygames": 1, "games": {"a": "{}", "b": 5}}', "damaged"),
        ('{"diarygames": 2, "games": {}, "other": {"settings": {}}}', "damaged"),
        ('{"diarygames": "1", "games": {}}', "damaged"),
        (b'{"diarygames": 1, "games": {"\xff": ""}}', "damaged"),
        ('{"diarygames": 1, "games": ' + DEEP, "nested"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_export_is_refused_whole(file, reason):
    here = Saves()
    assert is_export(file)
    with pytest.raises(RecordError, match=reason):
        here.take(file)
    assert here.disk.items == {}


def test_a_record_that_begins_with_a_comment_is_no_export():
    assert not is_export('{"diarygames" is fun} [Game "Enclosures"]')
