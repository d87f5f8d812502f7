import time

import pytest

from diarygames.storage import trash
from diarygames.storage.deleting import delete, empty_trash, is_back, restore
from tests.tables import Saves, after, lines, outcomes, table

START = table("c4-c8")
NAME = f"game:{START.id}"


def test_a_deleted_game_comes_back_as_it_was_in_any_tab():
    saves = Saves(START)
    other = Saves(disk=saves.disk)
    delete(saves.store, NAME)
    assert other.library.summaries() == []
    assert restore(other.store, *trash.contents(other.store)) == NAME
    assert (saves.library.read(START.id).game, trash.contents(saves.store)) == (START.game, [])


@pytest.mark.parametrize(("move", "kept"), [("a6-e6 c8-f8", 1), ("b5-f5", 2)])
def test_it_comes_back_beside_another_line_that_took_its_place_but_is_not_there_twice(move, kept):
    saves = Saves(after(START, "a6-e6"))
    deleted = delete(saves.store, NAME)
    saves.library.save(after(START, move))
    assert is_back(saves.store, deleted) == (kept == 1)
    restore(saves.store, deleted)
    assert len(lines(saves.library)) == kept and f"c4-c8 {move}" in lines(saves.library)


def test_it_stays_whatever_the_clock_says_and_however_full_the_storage_is(monkeypatch):
    saves, now = Saves(START), time.time()
    deleted = delete(saves.store, NAME)
    monkeypatch.setattr(time, "time", lambda: now + 400 * 86_400)
    saves.disk.room = 0
    Saves(table("d4-d8"), disk=saves.disk)
    assert trash.contents(Saves(disk=saves.disk).store) == [deleted]


def test_with_full_storage_a_deletion_is_exported_and_emptying_the_trash_makes_room():
    saves, elsewhere = Saves(START), Saves()
    saves.disk.room = saves.disk.size()
    delete(saves.store, NAME)
    assert saves.store.trouble and lines(Saves(disk=saves.disk).library) == ["c4-c8"]
    elsewhere.take(saves.export())
    restore(elsewhere.store, *trash.contents(elsewhere.store))
    assert lines(elsewhere.library) == ["c4-c8"]
    empty_trash(saves.store)
    assert not saves.store.trouble and "c4-c8" not in str(saves.disk.items)


def test_a_backup_puts_a_game_that_was_removed_for_good_back_in_the_trash():
    saves = Saves(START)
    backup = saves.export()
    delete(saves.store, NAME)
    empty_trash(saves.store)
    assert [outcomes(saves.take(backup).games) for _ in range(2)] == [{"left deleted": 1}] * 2
    restore(saves.store, *trash.contents(saves.store))
    assert lines(saves.library) == ["c4-c8"]


def test_a_deletion_and_its_undoing_reach_another_device():
    here, there = Saves(START), Saves()
    there.take(here.export())
    delete(there.store, NAME)
    assert outcomes(here.take(there.export()).games) == {"deleted": 1} and lines(here.library) == []
    restore(here.store, *trash.contents(here.store))
    assert outcomes(there.take(here.export()).games) == {"added": 1} and trash.contents(there.store) == []


def test_a_game_that_was_played_on_here_outlives_its_deletion_elsewhere():
    here, there = Saves(START), Saves()
    there.take(here.export())
    delete(there.store, NAME)
    here.library.save(after(START, "a6-e6"))
    here.take(there.export())
    there.take(here.export())
    assert lines(here.library) == lines(there.library) == ["c4-c8 a6-e6"]
