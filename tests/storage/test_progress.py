"""Stored progress opens in every later release, and survives other tabs, damage and a full store."""

import json
from pathlib import Path

import pytest

from diarygames.storage.progress import Progress
from diarygames.storage.store import MemoryStore, StoreError

KEY = "diarygames:progress"
VERSION_1 = (Path(__file__).parent / "formats" / "progress_v1.json").read_text()


def holding(text):
    store = MemoryStore()
    store.set(KEY, text)
    return store


def test_version_1_opens():
    progress = Progress(holding(VERSION_1))
    assert progress.ids("enclosures-lessons") == {"first-line", "cross"}
    assert progress.ids("counterpoint-solved") == {"50f7a3"}
    assert progress.ids("enclosures-solved") == set()


def test_two_tabs_add_to_each_others_progress():
    store = MemoryStore()
    one, other = Progress(store), Progress(store)
    for tab, name in ((one, "a"), (other, "b"), (one, "c")):
        tab.add("done", name)
    assert json.loads(store.get(KEY)) == {"version": 1, "done": ["a", "b", "c"]}


def test_what_a_newer_release_stored_is_kept():
    store = holding('{"version": 2, "streak": {"days": 3}}')
    Progress(store).add("done", "a")
    assert json.loads(store.get(KEY)) == {"version": 2, "streak": {"days": 3}, "done": ["a"]}


@pytest.mark.parametrize("text", ["{", "[]", "null", '{"done": 3}', '{"done": [[], 1]}', "[" * 100_000], ids=len)
def test_damaged_progress_counts_as_none(text):
    progress = Progress(holding(text))
    assert progress.ids("done") == set()
    progress.add("done", "a")
    assert progress.ids("done") == {"a"}


def test_progress_that_cannot_be_stored_is_written_when_there_is_room_again():
    class Full(MemoryStore):
        is_full = True

        def set(self, key, value):
            if self.is_full:
                raise StoreError("Full.")
            super().set(key, value)

    store = Full()
    progress = Progress(store)
    progress.add("done", "a")
    assert progress.ids("done") == {"a"}
    store.is_full = False
    progress.add("other", "b")
    assert Progress(store).ids("done") == {"a"}
