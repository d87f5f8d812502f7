import json

import pytest

import diarygames
from diarygames.control.base.unsaved import UnsavedController
from diarygames.control.learn.puzzle import PuzzleController
from diarygames.control.library.games import GamesController
from diarygames.control.library.home import HomeController
from diarygames.core.words import plain
from diarygames.games.catalog import GAMES
from diarygames.storage.player.progress import solved
from diarygames.storage.player.settings import PENCIL
from tests.control.tabs import Tab, typed
from tests.tables import entries, library_of_every_kind, lines, table


def test_games_are_listed_with_their_results(tab):
    tab.put(library_of_every_kind(player1="Ann", player2="Bob"))
    view = GamesController(tab.device).view
    unfinished, finished = ([plain(row.standing) for row in each.rows] for each in (view.unfinished, view.finished))
    assert unfinished == ["Your move · 1 move", "Not yet sent to Bob · 1 move", "Your move · 24 moves"]
    assert finished == ["You win, 5 to 0", "You win, 5 to 0", "Stopped. A draw, 0 all", "Beginner wins"]


def test_starting_a_game_destroys_no_other_and_one_with_no_moves_is_not_listed(tab):
    tab.start()
    assert GamesController(tab.device).view.is_empty
    for move in ("c4-c8", "d4-d8"):
        tab.start(move)
    assert GamesController(tab.device).view.unfinished.total == "2"


def test_a_thousand_games_are_shown_a_page_at_a_time(tab):
    (text,) = entries(table("c4-c8")).values()
    tab.put({f"game:g{number}": text for number in range(1000)})
    games = GamesController(tab.device)
    assert (len(games.view.unfinished.rows), *games.view.unfinished[1:]) == (12, "1,000", True)
    games.show_more("unfinished")
    tab.go("#/games/g1")
    tab.back()
    assert len(games.view.unfinished.rows) == len(GamesController(tab.device).view.unfinished.rows) == 36


def test_a_deleted_game_keeps_its_place_and_comes_back_as_it_was(tab):
    first = table("c4-c8", player1="Ann")
    tab.put(entries(first, table("d4-d8")))
    games = GamesController(tab.device)
    before = games.view
    games.delete(f"game:{first.id}")
    assert lines(tab.library) == ["d4-d8"] and games.view.unfinished.total == "1"
    assert plain(games.view.unfinished.rows[0].game) == "Enclosures · Ann against Red"
    games.restore(games.view.unfinished.rows[0].key)
    assert games.view == before


def test_a_damaged_or_newer_game_is_left_alone_and_can_be_exported(tab):
    (text,) = entries(table("c4-c8")).values()
    tab.put(entries(cut=text[:50], newer='{"version": 99}', illegal=text.replace("c4-c8", "c4-c12")))
    games, before = GamesController(tab.device), dict(tab.disk.items)
    reasons = {
        row.id[5:].partition("@")[0]: row.reason
        for each in (games.view.unfinished, games.view.unreadable)
        for row in each.rows
    }
    assert "damaged" in reasons["cut"] and "newer version" in reasons["newer"] and "c4-c12" in reasons["illegal"]
    games.export_one(games.view.unreadable.rows[0].id)
    assert json.loads(tab.downloads["diary-games.txt"])["games"] == {"cut": text[:50]}
    assert tab.disk.items == before


def test_undo_is_still_offered_after_an_import_or_a_visit_elsewhere(tab):
    tab.put(entries(first := table("c4-c8")))
    GamesController(tab.device).delete(f"game:{first.id}")
    other = Tab()
    other.start("d4-d8")
    tab.paste(other.device.everything())
    games = GamesController(Tab(tab.disk).device)
    (row,) = games.view.deleted.rows
    games.restore(row.key)
    assert (lines(tab.library), games.view.deleted.rows) == (["c4-c8", "d4-d8"], [])


def test_the_export_carries_a_solved_puzzle_and_a_setting_even_where_nothing_can_be_stored(tab, clock):
    tab.disk.room, kind, puzzle = 0, GAMES[0], diarygames.puzzles(GAMES[0].key)[0]
    typed(PuzzleController(tab.device, kind, puzzle.id), str(puzzle.solutions[0]))
    tab.settings.set(PENCIL, True)
    tab.start("c4-c8")
    games, empty = GamesController(tab.device), Tab()
    games.export()
    assert games.view.status.startswith("If no file arrives") and games.view.has_exported
    games.copy_export()
    clock.wait()
    assert tab.clipboard == tab.downloads["diary-games.txt"] and empty.paste(tab.clipboard) == ""
    assert (
        GamesController(empty.device).view.status
        == "Imported 1 game. Added to your lessons and puzzles. Took the settings that you had not chosen here."
    )
    assert empty.settings.get(PENCIL) and empty.progress.ids(solved(kind)) == {puzzle.id}


@pytest.mark.parametrize("screen", [GamesController, HomeController])
def test_persistent_storage_is_asked_for_once_there_is_a_game_but_never_at_a_move(tab, screen):
    screen(tab.device)
    tab.start("c4-c8").early_end.stop()
    assert not tab.is_kept
    screen(tab.device)
    assert tab.is_kept


def test_a_game_that_was_deleted_on_two_devices_is_listed_once_and_can_be_removed_for_good(tab):
    name, other = f"game:{tab.start('c4-c8').table.id}", Tab()
    other.paste(tab.device.everything())
    for each in (tab, other):
        GamesController(each.device).delete(name)
    tab.paste(other.device.everything())
    games = GamesController(tab.device)
    assert games.view.deleted.total == "1"
    games.empty_trash()
    assert not games.view.has_trash and "c4-c8" not in tab.device.everything()


def test_damaged_progress_is_kept_and_the_player_is_told_once(tab):
    damaged = json.dumps({"version": 1, "enclosures-days": [f"{day} 1 solved 0" for day in range(700)]})[:-1]
    tab.disk.put({"progress": damaged})
    notice, told = UnsavedController(tab.device), []
    notice.on_change = lambda: told.append(notice.view.headline)
    PuzzleController(tab.device, GAMES[0], "today").ask_for_hint()
    assert told[0] == "Your progress in lessons and puzzles is damaged."
    notice.note_damage()
    games = GamesController((tab := tab.reloaded()).device)
    assert [row.reason for row in games.view.unreadable.rows] == told[:1]
    assert not UnsavedController(tab.device).view.headline
    assert damaged in json.loads(tab.device.everything())["other"].values()


def test_two_lines_of_one_game_each_name_the_move_at_which_they_part(tab):
    for moves in ("c4-c8 a6-e6 c8-e8", "c4-c8 a6-e6 c4-e4"):
        tab.paste(f'[Game "Enclosures"]\n[Id "one"]\n{moves}')
    tab.start("c4-c8")
    notes = {plain(row.note) for row in GamesController(tab.device).view.unfinished.rows}
    assert notes == {"", "With c8-e8 as move 3", "With c4-e4 as move 3"}


@pytest.mark.parametrize(
    ("tag", "shown"), [("2027-01-04", "4 Jan 2027"), ("1969.09.26", "26 Sep 1969"), ("2027-13-01", "2027-13-01")]
)
def test_a_date_is_shown_in_words_if_it_is_one(tab, tag, shown):
    tab.paste(f'[Game "Enclosures"]\n[Date "{tag}"]\nc4-c8')
    assert plain(GamesController(tab.device).view.unfinished.rows[0].date) == shown
