"""Stored progress opens in every later release, and survives other tabs and damage."""

import json
from pathlib import Path

import pytest

from diarygames.storage.player.progress import Progress
from tests.tables import Disk, Saves

VERSION_1 = (Path(__file__).parents[1] / "formats" / "progress_v1.json").read_text()


def progress_on(disk):
    return Progress(Saves(disk=disk).store)


def test_version_1_opens():
    progress = progress_on(Disk({"progress": VERSION_1}))
    assert progress.ids("enclosures-lessons") == {"first-line", "cross"}
    assert progress.ids("counterpoint-solved") == {"50f7a3"}
    assert progress.ids("enclosures-solved") == set()


def test_two_tabs_add_to_each_others_progress_at_the_same_instant():
    disk = Disk()
    one, other, disk.is_lagging = progress_on(disk), progress_on(disk), True
    for tab, name in ((one, "a"), (other, "b"), (one, "c")):
        tab.add("done", name)
    assert progress_on(disk).ids("done") == {"a", "b", "c"}


def test_what_a_newer_release_stored_is_kept():
    disk = Disk({"progress": '{"version": 2, "streak": {"days": 3}, "done": [[], 1]}'})
    progress_on(disk).add("done", "a")
    assert json.loads(disk.named()["progress"]) == {"version": 2, "streak": {"days": 3}, "done": [1, [], "a"]}


@pytest.mark.parametrize("text", [VERSION_1[:-3], "[]", "null", "[" * 100_000], ids=len)
def test_damaged_progress_counts_as_none_and_is_kept(text):
    progress = progress_on(disk := Disk({"progress": text}))
    assert progress.ids("done") == set()
    progress.add("done", "a")
    assert progress.ids("done") == {"a"} and text in disk.items.values()
