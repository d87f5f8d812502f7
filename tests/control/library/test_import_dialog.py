from pathlib import Path

import pytest

from diarygames.control.base.platform import Dialog
from diarygames.control.library.games import GamesController
from diarygames.control.library.import_dialog import File, ImportController
from tests.control.tabs import listed

RECORD = '[Game "Enclosures"]\n[Event "Sunday"]\n[Player1 "Zoë"]\n[Id "a/b c"]\n\nc4-c8 a6-e6\n'
EXPORT = (Path(__file__).parents[2] / "storage" / "formats" / "export_v1.txt").read_bytes()


def file(content, size=None):
    async def read():
        return content

    return File("game.txt", size or len(content), read)


@pytest.fixture
def opening(tab):
    return ImportController(tab.device)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_in_any_encoding_opens(tab, clock, opening, encoding):
    opening.take([file(RECORD.replace("\n", "\r\n").replace("c4-c8", "1. C4–C8").encode(encoding))])
    clock.wait()
    assert tab.playing().table.record.dump() == RECORD


def test_a_bad_record_changes_nothing_and_stays_in_the_box_to_be_mended(tab, opening):
    bad = RECORD.replace("a6-e6", "a1-e1")
    opening.take([], bad)
    assert (tab.dialog, opening.view.text, tab.disk.items) == (Dialog.IMPORT, bad, {})
    assert "a1-e1" in opening.view.error
    opening.edit(RECORD)
    assert opening.view.error == ""
    opening.open_text(RECORD)
    assert (listed(tab.playing()), opening.view.text) == ("c4-c8 a6-e6", "")


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ([file(b"", 10**9)], "too big"),
        ([file(RECORD.encode() + b" " * 1_000_000)], "1 MB"),
        ([file(None, 1)], "Is it a folder?"),
        ([file(b"a"), file(b"b")], "one file at a time"),
        ([file(EXPORT[:-20])], "cut short"),
    ],
)
def test_a_bad_file_says_why_and_stores_nothing(tab, clock, opening, files, reason):
    opening.take(files)
    clock.wait()
    assert reason in opening.view.error and (tab.dialog, tab.disk.items) == (Dialog.IMPORT, {})


def test_an_import_says_what_it_did_and_adds_nothing_the_second_time(tab, opening):
    for news in (
        "Imported 2 games. Added to your results. Kept 2 items that cannot be opened, below.",
        "You already had 2 games.",
    ):
        opening.open_text(EXPORT.decode())
        assert (tab.address, GamesController(tab.device).view.status) == ("#/games", news)
    assert GamesController(tab.device).view.status == ""
