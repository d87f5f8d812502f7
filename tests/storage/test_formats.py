"""What a release has stored must open in every later one. Add files to formats/, and never change one."""

import json
from pathlib import Path

import pytest

from diarygames import RecordError
from diarygames.core.words import isolated
from diarygames.games.catalog import game_named
from diarygames.play.clock import TimeControl
from diarygames.play.table import Table
from diarygames.storage import trash
from diarygames.storage.deleting import restore
from diarygames.storage.games import findings
from diarygames.storage.games.clocks import CLOCKS
from diarygames.storage.games.saved import SAVED_GAMES
from diarygames.storage.games.studies import STUDIES, Studies
from diarygames.storage.player.progress import Progress
from diarygames.storage.player.results import Results
from diarygames.storage.player.settings import SOUND, THEME, Settings
from diarygames.storage.player.tally import tally_for
from tests.positions import LAST_SWITCH
from tests.tables import Disk, Saves, line, lines, outcomes, seated, table

FORMATS = Path(__file__).parent / "formats"


def text_of(file):
    return (FORMATS / file).read_text(encoding="utf-8").strip()


def holding(name, file):
    return Saves(disk=Disk({name: text_of(file)}))


def game_in(text):
    return Saves(disk=Disk({"game:k": text})).library.read("k")


def body(stored):
    return " ".join(stored.document.study().dump().rpartition("]")[2].split())


@pytest.mark.parametrize("file", ["game_v1.json", "game_v3.json"])
def test_a_game_with_a_friend_opens(file):
    table = game_in(text_of(file))
    assert (table.id, table.game.tags["Id"], line(table)) == ("k", "mr0hbuo0k3f9a", "c4-c8 a6-e6")
    assert (table.names, table.players) == ((isolated("Zoë"), isolated("Bob")), seated("human remote"))
    assert (table.helped, table.sent, table.shared, line(table.redo())) == (True, 2, True, "c4-c8 a6-e6 c8-f8")


@pytest.mark.parametrize(("file", "follows_level"), [("game_v2.json", False), ("game_v2_auto.json", True)])
def test_a_game_of_version_2_opens(file, follows_level):
    table = game_in(text_of(file))
    assert (table.names, line(table), table.follows_level) == (("You", "Level 8"), "c4-c7 a6-e6", follows_level)


@pytest.mark.parametrize(("kind", "name"), [(SAVED_GAMES, "game_v{}.json"), (STUDIES, "study_v{}.json")])
def test_only_the_newest_version_is_written(kind, name):
    newest = text_of(name.format(3 if kind is SAVED_GAMES else 2))
    assert [kind.encode(kind.decode("k", text)) for text in (text_of(name.format(1)), newest)] == [newest] * 2


@pytest.mark.parametrize("file", ["results_v1.json", "results_v2.json"])
def test_results_are_read(file):
    results = Results(holding("results", file).store)
    assert [each.entry for each in results.log(game_named("enclosures"))] == [
        (1, "won", 0, 41, 12, 100),
        (7, "lost", 1, 20, None, 100),
    ]
    (logged,) = results.log(game_named("counterpoint"))
    assert logged[1:] == (1798292000000, "a game", (12, "helped", 2, 88, None, 0))


@pytest.mark.parametrize("file", ["settings_v1.json", "settings_v2.json"])
def test_settings_are_read(file):
    settings, kind = Settings(holding("settings", file).store), game_named("counterpoint")
    assert (settings.get(THEME), settings.get(SOUND)) == ("dark", False)
    assert settings.last_lineup(kind).start(kind).names == (isolated("Ann"), "Club", "Player 3")


def test_a_game_on_a_call_opens():
    table = game_in(text_of("game_v3_call.json"))
    assert (line(table), table.entered, table.is_on_call) == ("c4-c8 a6-e6", (1,), True)


def test_clocks_are_read():
    clocks = CLOCKS.decode("k", text_of("clocks_v1.json"))
    assert ([clocks.left(TimeControl(300, 3), at) for at in (0, 1)], clocks.is_paused) == ([301_800, 242_000], True)


def test_a_tally_is_read():
    people = Table.start("enclosures", {"player1": "Zoë", "player2": "Ann"}, seated("human human"))
    assert tally_for(holding("tally", "tally_v1.json").store, people, 20822) == ([(0, 0, 1), (1, 1, 1)], 1, 2)


def test_an_export_of_version_1_is_imported_whole():
    saves, file = Saves(), (FORMATS / "export_v1.txt").read_bytes()
    report, games = saves.take(file), json.loads(file)["games"]
    assert (outcomes(report.games), report.unreadable) == ({"added": 2}, 2)
    assert [(each.id, each.stage, each.outcome) for each in saves.library.summaries()] == [
        ("mr0hbuo0k3f9a", "waiting", ""),
        ("mqz1w000a1b2c", "finished", "club lost"),
    ]
    assert saves.library.read("mqz1w000a1b2c").verdict()[0] == "Club wins"
    assert [saves.disk.named()[f"game:{name}"] for name in ("newer", "damaged")] == [games["newer"], games["damaged"]]


def test_an_export_of_version_2_is_imported_whole():
    saves = Saves()
    assert outcomes(saves.take(text_of("export_v2.txt")).games) == {"added": 2}
    asking, shown = (saves.library.read(game_id) for game_id in ("asking", "shown"))
    assert (asking.unclaimed, asking.names, line(asking)) == (True, (isolated("Zoë"), isolated("Club AI")), "c4-c8")
    assert (shown.foreign, shown.players) == (True, seated("human club"))
    assert Settings(saves.store).get(THEME) == "dark" and Progress(saves.store).ids("counterpoint-solved") == {"50f7a3"}
    assert [each.name for each in trash.contents(saves.store)] == ["game:gone"]


@pytest.mark.parametrize("how", ["upgraded", "export_v2_every_kind.txt", "export_v3.txt"])
def test_every_kind_of_thing_opens_whole(how):
    saves = Saves()
    if how == "upgraded":
        old = json.loads(text_of("export_v2_every_kind.txt"))
        saves.disk.put({f"game:{name}": text for name, text in old["games"].items()} | old["other"])
    else:
        saves.take(text_of(how))
    store, studies = saves.store, Studies(saves.store)
    for deleted in trash.contents(store):
        restore(store, deleted)
    assert lines(saves.library) == ["c3-e5", "c4-c8 a6-e6 c8-f8", "e4-e8"] and store.unreadable() == []
    assert sorted(body(studies.read(each.id)) for each in studies.listed()) == [
        "c4-c8 a6-e6 (a5-e5 {Safer.}) c8-f8 {Why?}",
        "f4-f8 {Deleted, but wanted}",
        "{A trap} c4-c8 (d4-d8) a6-e6",
    ]
    (noted,) = (each.id for each in studies.listed() if saves.library.get(each.id))
    assert len(findings.read(store, noted, saves.library.read(noted).game)) == 3
    assert [each.entry.result for each in Results(store).log(game_named("counterpoint"))] == ["won"]
    assert Progress(store).ids("enclosures-days") == {"19999 1 solved 0"}


@pytest.mark.parametrize("file", ["study_v1.json", "study_v2.json"])
def test_a_study_opens_at_its_move(file):
    stored = Studies(holding("study:k", file).store).read("k")
    assert body(stored) == "{Zoë’s trap} c4-c8 a6-e6 (a5-e5 {safer}) c8-f8"
    assert stored.document.moves_to(stored.at) == ["c4-c8", "a5-e5"]


def test_a_review_of_version_1_is_read_for_its_own_game_alone():
    store, game = (
        holding("review:k", "review_v1.json").store,
        table("a2-b1 c3-e5", name="counterpoint", **LAST_SWITCH).game,
    )
    assert [(each.look, each.lost, str(each.best[0])) for each in findings.read(store, "k", game).values()] == [
        ("close", 10.5, "c3-e5"),
        ("glance", 0, "c3-e5"),
    ]
    assert findings.read(store, "k", game.upto(0).play("a1-b1")) == {}


def variants_of(file):
    """The file with one field spoiled, or cut short."""
    fields = json.loads(text := text_of(file))
    for field in [*fields, "others"]:
        for value in (None, -1, 10**30, 1.5, "", "x", [], [None], [[]], ["a1-z9"], {}, True):
            yield json.dumps(fields | {field: value})
    yield from (text[:length] for length in range(0, len(text), 7))


@pytest.mark.parametrize("file", ["game_v1.json", "game_v3.json"])
def test_any_damage_to_a_game_gives_its_table_or_a_record_error(file):
    refused = 0
    for text in variants_of(file):
        saves = Saves(disk=Disk({"game:k": text, "game:j": text_of(file)}))
        assert "j" in [each.id for each in saves.library.summaries()]
        try:
            assert line(saves.library.read("k")) == "c4-c8 a6-e6"
        except RecordError:
            refused += 1
    assert refused > 150


@pytest.mark.parametrize("file", ["study_v1.json", "study_v2.json"])
def test_any_damage_to_a_study_gives_its_moves_or_a_record_error(file):
    refused = 0
    for text in variants_of(file):
        studies = Studies(Saves(disk=Disk({"study:k": text, "study:j": text_of(file)})).store)
        assert "j" in [each.id for each in studies.listed()]
        try:
            assert "a5-e5 {safer}" in body(studies.read("k"))
        except RecordError:
            refused += 1
    assert refused > 40
