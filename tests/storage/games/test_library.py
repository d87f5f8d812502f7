import time

import pytest

from diarygames import RecordError
from diarygames.storage.deleting import delete
from diarygames.storage.games import saved
from diarygames.storage.games.library import EMPTY_GAMES_KEPT
from tests.tables import Disk, Saves, after, as_version_2, entries, line, lines, table


@pytest.fixture
def disk():
    return Disk()


def tab(disk):
    return Saves(disk=disk).library


def test_a_saved_table_comes_back_with_its_undone_moves(disk):
    game_id = tab(disk).save(table("c4-c8 a6-e6", "human club").undo()).id
    opened = tab(disk).open(game_id)
    assert (line(opened), line(opened.redo()), opened.helped) == ("", "c4-c8 a6-e6", True)


def test_a_game_is_listed_once_it_has_a_move(disk):
    library = tab(disk)
    empty = library.save(table())
    assert library.summaries(saved.GOING) == []
    library.save(after(empty, "c4-c8"))
    assert [each.id for each in library.summaries(saved.GOING)] == [empty.id]
    library.save(after(empty, "c4-c8").stop())
    assert library.summaries(saved.GOING) == []


def test_only_the_latest_empty_games_are_kept(disk):
    played, undone = table("c4-c8"), table("c4-c8").undo()
    empty = [table() for _ in range(EMPTY_GAMES_KEPT + 5)]
    disk.put(entries(*empty, played, undone, mislabelled=as_version_2(played, 0).replace('"going"', '"empty"')))
    tab(disk).drop_old_empty_games()
    assert {each.id for each in tab(disk).summaries()} == {
        *(each.id for each in [*empty[:EMPTY_GAMES_KEPT], played, undone]),
        "mislabelled",
    }


def test_a_stale_tab_keeps_its_line_as_a_second_game_with_the_same_id_tag(disk):
    one, two = tab(disk), tab(disk)
    first = one.save(table("c4-c8"))
    stale = two.open(first.id)
    one.save(after(first, "a6-e6"))
    two.read(first.id)  # Looking at a game in a list does not make the tab's table fresh.
    fork = two.save(after(stale, "b5-f5"))
    assert (line(fork), fork.game.tags["Id"]) == ("c4-c8 b5-f5", first.id)
    two.save(after(fork, "c8-f8"))
    assert lines(one) == ["c4-c8 a6-e6", "c4-c8 b5-f5 c8-f8"] and line(one.open(one.follow(first.id))) == "c4-c8 a6-e6"


def test_a_list_follows_another_tabs_games_as_they_come_change_and_go(disk):
    one, two = tab(disk), tab(disk)
    assert two.summaries() == []
    first = one.save(table("c4-c8"))
    assert [each.stage for each in two.summaries()] == ["going"]
    one.save(first.stop())
    assert [each.stage for each in two.summaries()] == ["finished"]
    delete(one.store, f"game:{first.id}")
    assert two.summaries() == []


def test_a_failed_save_is_listed_and_tried_again(disk):
    library, disk.room = tab(disk), 0
    library.save(table("c4-c8"))
    assert library.store.trouble and (disk.items, lines(library)) == ({}, ["c4-c8"])
    disk.room = 1000
    library.store.retry()
    assert (library.store.trouble, lines(tab(disk))) == (None, ["c4-c8"])


def test_the_latest_game_comes_first_after_one_that_was_played_with_the_clock_a_year_fast(disk):
    disk.put(entries(future=as_version_2(table("c4-c8"), time.time() + 365 * 86_400)))
    latest = tab(disk).save(table("d4-d8"))
    assert [each.id for each in tab(disk).summaries()] == [latest.id, "future"]


def test_a_late_retry_does_not_write_over_another_tabs_move(disk):
    one, two = tab(disk), tab(disk)
    first = one.save(table("c4-c8"))
    disk.room = 0
    one.save(after(first, "a6-e6"))
    disk.room = 1000
    two.save(after(two.open(first.id), "b5-f5"))
    one.store.retry()
    assert line(two.open(two.follow(first.id))) == "c4-c8 b5-f5"
    assert lines(two) == ["c4-c8 a6-e6", "c4-c8 b5-f5"]


@pytest.mark.parametrize(("text", "reason"), [("{", "damaged"), ("", "damaged"), ('{"version": 4}', "newer version")])
def test_an_unreadable_game_is_left_alone_and_the_rest_open(disk, text, reason):
    disk.put(entries(bad=text))
    library = tab(disk)
    good = library.save(table("c4-c8"))
    library.drop_old_empty_games()
    with pytest.raises(RecordError, match=reason):
        library.open("bad")
    assert [each.id for each in library.summaries(saved.GOING)] == [good.id]
    assert disk.named()["game:bad"] == text


def cross(disk, start, first, second):
    """Two tabs each write a game before either hears of the other."""
    one, two = tab(disk), tab(disk)
    one.save(start)
    two.open(start.id)
    disk.is_lagging = True
    one.save(first)
    two.save(second)
    disk.deliver()
    return one, two


def test_of_two_moves_at_the_same_instant_both_are_kept_once_and_each_tab_follows_its_own(disk):
    start = table("c4-c8")
    tabs = cross(disk, start, after(start, "a6-e6"), after(start, "b5-f5"))
    assert [line(each.open(each.follow(start.id))) for each in tabs] == ["c4-c8 a6-e6", "c4-c8 b5-f5"]
    assert lines(tab(disk)) == ["c4-c8 a6-e6", "c4-c8 b5-f5"]


def test_both_are_kept_even_if_both_tabs_are_closed_at_once(disk):
    start = table("c4-c8")
    cross(disk, start, after(start, "a6-e6"), after(start, "b5-f5"))
    (later := tab(disk)).separate_all()
    assert lines(later) == ["c4-c8 a6-e6", "c4-c8 b5-f5"]


@pytest.mark.parametrize(("players", "move"), [("human human", "b5-f5"), ("human club", "a6-e6")])
def test_the_same_move_twice_or_two_answers_of_the_computer_leave_one_game(disk, players, move):
    start = table("c4-c8", players)
    one, two = cross(disk, start, after(start, move), after(start, "b5-f5"))
    assert one.open(one.follow(start.id)) == two.open(two.follow(start.id)) and len(lines(tab(disk))) == 1


def test_a_move_that_another_tab_saw_and_took_back_is_not_kept(disk):
    one, two, start = tab(disk), tab(disk), table("c4-c8")
    one.save(after(start, "a6-e6"))
    for step in (lambda seen: seen.undo(), lambda seen: after(seen, "b5-f5")):
        two.save(step(two.open(start.id)))
    assert one.follow(start.id) == start.id and lines(tab(disk)) == ["c4-c8 b5-f5"]
