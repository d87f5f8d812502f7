import time

import pytest

from diarygames.storage.library import Library
from diarygames.storage.merging import restore
from diarygames.storage.store import StoreError
from tests.tables import Saves, after, lines, table

DAY = 86_400


def size(saves):
    return sum(map(len, saves.store.items.values()))


def test_a_deleted_game_comes_back_as_it_was_in_any_tab():
    saves = Saves(first := table("c4-c8"))
    before, other = dict(saves.store.items), Library(saves.store)
    saves.library.delete(first.id)
    assert saves.library.summaries() == []
    restore(other, *other.trash.contents())
    assert saves.store.items == before


@pytest.mark.parametrize(("move", "kept"), [("a6-e6 c8-f8", 1), ("b5-f5", 2)])
def test_it_comes_back_beside_another_line_that_took_its_place_but_is_not_there_twice(move, kept):
    start = table("c4-c8")
    library = Saves(after(start, "a6-e6")).library
    deleted = library.delete(start.id)
    library.save(after(start, move))
    restore(library, deleted)
    assert len(lines(library)) == kept and f"c4-c8 {move}" in lines(library) and library.trash.contents() == []


@pytest.mark.parametrize(("days", "count"), [(29.9, 1), (30.1, 0)])
def test_it_is_kept_for_thirty_days(monkeypatch, days, count):
    saves, now = Saves(first := table("c4-c8")), time.time()
    saves.library.delete(first.id)
    monkeypatch.setattr(time, "time", lambda: now + days * DAY)
    assert len(saves.library.trash.contents()) == count
    saves.library.trash.drop_expired()
    assert len(saves.store.items) == count


def test_the_oldest_makes_way_when_room_is_needed_but_none_goes_in_vain(monkeypatch):
    saves, now = Saves(old := table("c4-c8"), new := table("d4-d8")), time.time()
    for days, game in enumerate([old, new]):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * DAY)
        saves.library.delete(game.id)
    saves.store.room = size(saves) + 20
    with pytest.raises(StoreError):
        saves.roomy.set("diarygames:huge", "x" * 10_000)
    assert len(saves.library.trash.contents()) == 2
    saves.library.save(table("e4-e8"))
    assert (saves.library.trouble, [each.id for each in saves.library.trash.contents()]) == ("", [new.id])


def test_with_no_storage_it_can_still_come_back_during_the_visit():
    saves = Saves()
    saves.store.room = 0
    restore(saves.library, saves.library.delete(saves.library.save(table("c4-c8")).id))
    assert lines(saves.library) == ["c4-c8"]
