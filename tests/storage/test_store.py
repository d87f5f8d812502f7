"""The store, with kinds of its own: a new kind of thing is safe without further work."""

import time

import pytest

from diarygames import RecordError
from diarygames.storage.backend import Trouble
from diarygames.storage.export import write_export
from diarygames.storage.store import Kind, Store
from tests.tables import Disk, Saves


def decode(thing_id, text):
    if "!" in text:
        raise RecordError("Damaged.")
    return frozenset(text.split())


WORDS = Kind("words", decode, lambda words: " ".join(sorted(words)), frozenset.union)
CACHE = Kind("cache", lambda thing_id, text: text, str, max, lambda thing_id, text: (int(text[:2]), thing_id))


@pytest.fixture
def disk():
    return Disk()


def tab(disk):
    return Store(disk.connect(), disposable=[CACHE])


def add(store, word):
    store.merge(WORDS, "", frozenset({word}))


def test_two_tabs_that_write_before_either_hears_of_the_other_lose_nothing(disk):
    one, two, disk.is_lagging = tab(disk), tab(disk), True
    add(one, "a"), add(two, "b"), add(one, "c")
    assert tab(disk).get(WORDS) == {"a", "b", "c"}
    disk.deliver()
    add(two, "d")
    assert [*disk.items.values()] == ["a b c d"]


def test_a_copy_that_cannot_be_read_is_reported_exported_and_never_written_over(disk):
    disk.put({"words": "a !"})
    add(store := tab(disk), "b")
    assert (store.get(WORDS), [each.reason for each in store.unreadable()]) == ({"b"}, ["Damaged."])
    assert sorted(disk.items.values()) == sorted(store.everything().values()) == ["a !", "b"]


def test_a_change_that_finds_no_room_lasts_is_exported_and_is_tried_again(disk):
    store, heard = tab(disk), []
    store.on_trouble = lambda: heard.append(store.trouble)
    add(store, "a")
    disk.room = 1
    add(store, "b"), add(store, "c")
    assert (store.get(WORDS), [*store.everything().values()]) == ({"a", "b", "c"}, ["a b c"])
    assert [*disk.items.values()] == ["a"]
    disk.room = 100
    store.retry()
    assert ([*disk.items.values()], heard) == (["a b c"], [Trouble.FULL, None])


def test_changes_that_are_made_together_are_stored_together(disk):
    store, disk.room = tab(disk), 3
    with store.together():
        store.merge(WORDS, "small", frozenset("a"))
        store.merge(WORDS, "big", frozenset("abc"))
    assert disk.items == {}


def test_what_can_be_made_again_makes_way_the_oldest_first_and_never_in_vain(disk):
    store = tab(disk)
    for age in (12, 10, 11):
        store.merge(CACHE, str(age), f"{age}...")
    disk.room = disk.size()
    store.merge(CACHE, "13", "13...")
    assert sorted(store.ids(CACHE)) == ["11", "12", "13"]
    add(store, "a")
    assert (sorted(tab(disk).ids(CACHE)), store.trouble) == (["12", "13"], None)
    store.merge(CACHE, "14", "14" + "." * 100)
    assert (sorted(store.ids(CACHE)), store.trouble) == (["12", "13"], None)
    add(store, "b" * 100)
    assert (sorted(tab(disk).ids(CACHE)), store.trouble) == (["12", "13"], Trouble.FULL)


def test_a_change_is_unsaved_until_a_slow_backend_confirms_it(disk):
    backend, waiting = disk.connect(), []
    commit, backend.commit = backend.commit, lambda *change: waiting.append(change)
    store = Store(backend)
    add(store, "a"), add(store, "b")
    commit(*waiting[0])
    assert (store.get(WORDS), store.unsaved_names()) == ({"a", "b"}, ["words"])
    commit(*waiting[1])
    assert ([*disk.items.values()], store.unsaved_names()) == (["a b"], [])


def test_stamps_go_on_rising_after_the_clock_is_put_back(disk, monkeypatch):
    disk.put({"cache:a": "50"})
    monkeypatch.setattr(time, "time", lambda: 0.02)
    store = tab(disk)
    assert [store.stamp(CACHE), store.stamp(CACHE)] == [51, 52]


def test_a_kind_that_the_import_does_not_know_is_merged_all_the_same(disk):
    here, there = Saves(), tab(disk)
    add(here.store, "a"), add(there, "b")
    for _ in range(2):
        here.take(write_export(there.everything()))
    assert (here.store.get(WORDS), len(here.disk.items)) == ({"a", "b"}, 2)
