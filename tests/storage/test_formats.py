"""What a release has stored must open in every later one. Add files to formats/, and never change one."""

import json
import time
from pathlib import Path

import pytest

from diarygames import RecordError
from diarygames.core.words import isolated
from diarygames.games.catalog import game_named
from diarygames.storage import reviews, saved, studies
from diarygames.storage.library import Library
from diarygames.storage.progress import Progress
from diarygames.storage.results import Results
from diarygames.storage.settings import SOUND, THEME, Settings
from diarygames.storage.store import MemoryStore
from tests.positions import LAST_SWITCH
from tests.tables import Saves, line, seated, table

FORMATS = Path(__file__).parent / "formats"
GAME = (FORMATS / "game_v1.json").read_text().strip()


def test_a_game_of_version_1_opens():
    store = MemoryStore()
    store.set("diarygames:game:k", GAME)
    table = Library(store).open("k")
    assert (table.id, table.game.tags["Id"], line(table)) == ("k", "mr0hbuo0k3f9a", "c4-c8 a6-e6")
    assert (table.names, table.players, table.game.state.size) == (
        (isolated("Zoë"), isolated("Bob")),
        seated("human remote"),
        10,
    )
    assert (table.helped, table.sent, table.shared, line(table.redo())) == (True, 2, True, "c4-c8 a6-e6 c8-f8")


def test_a_game_is_still_written_as_version_1_was():
    assert saved.encode(saved.decode("k", GAME), 1782813600) == GAME


def test_a_game_of_version_2_opens_and_is_written_as_it_was():
    text = (FORMATS / "game_v2.json").read_text().strip()
    table = saved.decode("k", text)
    assert (table.names, line(table)) == (("You", "Level 8"), "c4-c7 a6-e6")
    assert saved.encode(table, 1798290000) == text


def test_a_game_at_my_level_opens_and_is_written_as_it_was():
    text = (FORMATS / "game_v2_auto.json").read_text().strip()
    table = saved.decode("k", text)
    assert (table.names, table.follows_level) == (("You", "Level 8"), True)
    assert saved.encode(table, 1798290000) == text


def test_results_of_version_1_are_read():
    saves = Saves()
    saves.store.set("diarygames:results", (FORMATS / "results_v1.json").read_text())
    results = Results(saves.store, saves.library)
    assert [each.entry for each in results.log(game_named("enclosures"))] == [
        (1, "won", 0, 41, 12, 100),
        (7, "lost", 1, 20, None, 100),
    ]
    assert results.log(game_named("counterpoint")) == [(1798292000000, "a game", (12, "helped", 2, 88, None, 0))]


def test_settings_of_version_1_are_read_and_unknown_ones_are_kept():
    store, stored = MemoryStore(), json.loads((FORMATS / "settings_v1.json").read_text())
    store.set("diarygames:settings", json.dumps(stored | {"future": [1]}))
    settings = Settings(store)
    assert (settings.get(THEME), settings.get(SOUND)) == ("dark", False)
    kind = game_named("counterpoint")
    assert settings.last_lineup(kind).start(kind).names == (isolated("Ann"), "Club", "Player 3")
    settings.set(THEME, "light")
    assert json.loads(store.get("diarygames:settings")) == stored | {"future": [1], "theme": "light"}


def test_an_export_of_version_1_is_imported_whole():
    saves, file = Saves(), (FORMATS / "export_v1.txt").read_bytes()
    library = saves.library
    assert saves.take(file) == (4, 0, 0, 0, 0)
    assert [(each.id, each.stage, each.outcome) for each in library.summaries()] == [
        ("mr0hbuo0k3f9a", "waiting", ""),
        ("mqz1w000a1b2c", "finished", "club lost"),
        ("newer", "unreadable", ""),
        ("damaged", "unreadable", ""),
    ]
    assert library.read("mqz1w000a1b2c").verdict()[0] == "Club wins"
    assert library.texts() == json.loads(file)["games"]


def test_an_export_of_version_2_is_imported_whole_and_written_again_as_it_was(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1798300000)
    saves, file = Saves(), (FORMATS / "export_v2.txt").read_text(encoding="utf-8").strip()
    assert saves.take(file) == (2, 0, 0, 3, 0)
    asking, shown = (saves.library.read(game_id) for game_id in ("asking", "shown"))
    assert (asking.unclaimed, asking.names, line(asking)) == (True, (isolated("Zoë"), isolated("Club AI")), "c4-c8")
    assert (shown.foreign, shown.players) == (True, seated("human club"))
    assert Settings(saves.store).get(THEME) == "dark" and Progress(saves.store).ids("counterpoint-solved") == {"50f7a3"}
    assert [each.id for each in saves.library.trash.contents()] == ["gone"]
    assert saves.export() == file


def test_a_study_of_version_1_opens_and_is_written_as_it_was():
    text = (FORMATS / "study_v1.json").read_text().strip()
    study, at = studies.decode(text)
    assert (study.root.comment, str(study.entries[at].move), study.variations) == ("Zoë’s trap", "a5-e5", 1)
    assert studies.encode(study, at, 1798290000000) == text


def test_a_review_of_version_1_is_read_for_its_own_game_alone():
    store, game = MemoryStore(), table("a2-b1 c3-e5", name="counterpoint", **LAST_SWITCH).game
    store.set("diarygames:review:k", (FORMATS / "review_v1.json").read_text())
    found = reviews.read(store, "k", game)
    assert [(each.look, each.lost, str(each.best[0])) for each in found.values()] == [
        ("close", 10.5, "c3-e5"),
        ("glance", 0, "c3-e5"),
    ]
    assert reviews.read(store, "k", game.upto(0).play("a1-b1")) == {}


@pytest.mark.parametrize("field", json.loads(GAME))
def test_any_value_in_any_field_gives_a_table_or_a_record_error(field):
    refused = 0
    for value in (None, -1, 10**30, 1.5, "", "x", [], [None], [[]], ["a1-z9"], {}, True):
        text = json.dumps(json.loads(GAME) | {field: value})
        sorted([saved.summary("k", text), saved.summary("j", GAME)])
        try:
            assert line(saved.decode("k", text)) == "c4-c8 a6-e6"
        except RecordError:
            refused += 1
    assert refused >= 7


def test_a_game_cut_short_anywhere_is_damaged():
    for length in range(len(GAME)):
        with pytest.raises(RecordError, match="damaged"):
            saved.decode("k", GAME[:length])
