import pytest

from diarygames import RecordError
from diarygames.storage import saved
from diarygames.storage.library import EMPTY_GAMES_KEPT, GAME_KEY, Library
from tests.tables import SmallStore, after, line, lines, table


@pytest.fixture
def store():
    return SmallStore()


def test_a_saved_table_comes_back_with_its_undone_moves(store):
    game_id = Library(store).save(table("c4-c8 a6-e6", "human club").undo()).id
    opened = Library(store).open(game_id)
    assert (line(opened), line(opened.redo()), opened.helped) == ("", "c4-c8 a6-e6", True)


def test_a_game_is_listed_once_it_has_a_move(store):
    library = Library(store)
    empty = library.save(table())
    assert library.unfinished() == []
    library.save(after(empty, "c4-c8"))
    assert [each.id for each in library.unfinished("enclosures")] == [empty.id]
    assert library.unfinished("counterpoint") == []
    library.save(after(empty, "c4-c8").stop())
    assert library.unfinished() == []


def test_only_the_latest_empty_games_are_kept(store):
    played, undone = table("c4-c8"), table("c4-c8").undo()
    empty = [table() for _ in range(EMPTY_GAMES_KEPT + 5)]
    for age, each in enumerate([*empty, played, undone]):
        store.set(GAME_KEY + each.id, saved.encode(each, 1000 - age))
    store.set(GAME_KEY + "mislabelled", saved.encode(played, 0).replace('"going"', '"empty"'))
    Library(store).drop_old_empty_games()
    kept = {each.id for each in [*empty[:EMPTY_GAMES_KEPT], played, undone]}
    assert {key.removeprefix(GAME_KEY) for key in store.items} == kept | {"mislabelled"}


def test_a_stale_tab_keeps_its_line_as_a_second_game_with_the_same_id_tag(store):
    one, two = Library(store), Library(store)
    first = one.save(table("c4-c8"))
    stale = two.open(first.id)
    one.save(after(first, "a6-e6"))
    two.read(first.id)  # Looking at a game in a list does not make the tab's table fresh.
    fork = two.save(after(stale, "b5-f5"))
    assert fork.id != first.id and fork.game.tags["Id"] == first.id
    two.save(after(two.open(fork.id), "c8-f8"))
    assert (line(one.read(first.id)), line(one.read(fork.id))) == ("c4-c8 a6-e6", "c4-c8 b5-f5 c8-f8")


def test_a_list_follows_another_tabs_games_as_they_come_change_and_go(store):
    one, two = Library(store), Library(store)
    assert two.summaries() == []
    first = one.save(table("c4-c8"))
    assert [each.stage for each in two.summaries()] == ["going"]
    one.save(first.stop())
    two.forget(GAME_KEY + first.id)
    assert [each.stage for each in two.summaries()] == ["finished"]
    one.delete(first.id)
    assert two.summaries() == []


def test_a_failed_save_is_listed_exported_and_tried_again(store):
    library, store.room = Library(store), 0
    game_id = library.save(table("c4-c8")).id
    assert (library.trouble, store.items, lines(library)) == ("Full.", {}, ["c4-c8"])
    assert list(library.texts()) == [game_id]
    store.room = 1000
    library.retry()
    assert (library.trouble, lines(Library(store))) == ("", ["c4-c8"])


def test_a_late_retry_does_not_write_over_another_tabs_move(store):
    one, two = Library(store), Library(store)
    first = one.save(table("c4-c8"))
    store.room = 0
    one.save(after(first, "a6-e6"))
    store.room = 1000
    two.save(after(two.open(first.id), "b5-f5"))
    one.retry()
    assert line(two.read(first.id)) == "c4-c8 b5-f5"
    assert lines(two) == ["c4-c8 a6-e6", "c4-c8 b5-f5"]


@pytest.mark.parametrize(("text", "reason"), [("{", "damaged"), ("", "damaged"), ('{"version": 3}', "newer version")])
def test_an_unreadable_game_is_left_alone_and_the_rest_open(store, text, reason):
    store.items = {GAME_KEY + "bad": text, "another-site": "theirs"}
    library = Library(store)
    good = library.save(table("c4-c8"))
    library.drop_old_empty_games()
    with pytest.raises(RecordError, match=reason):
        library.open("bad")
    assert [each.id for each in library.unfinished()] == [good.id]
    assert (store.get(GAME_KEY + "bad"), store.get("another-site")) == (text, "theirs")


def cross(store, start, first, second):
    """Two tabs each write a game before either hears of the other. Returns them, and their two texts."""
    one, two, key = Library(store), Library(store), GAME_KEY + start.id
    one.save(start)
    two.open(start.id)
    before = store.get(key)
    one.save(first)
    lost, store.items[key] = store.get(key), before
    two.save(second)
    return one, two, lost, store.get(key)


@pytest.mark.parametrize("hearers", ["loser", "winner", "loser winner", "winner loser loser"])
def test_of_two_moves_at_the_same_instant_both_are_kept_once_whichever_tab_hears_of_it(store, hearers):
    start = table("c4-c8")
    one, two, lost, kept = cross(store, start, after(start, "a6-e6"), after(start, "b5-f5"))
    for hearer in hearers.split():
        (one if hearer == "loser" else two).hear(GAME_KEY + start.id, kept if hearer == "loser" else lost)
    assert lines(Library(store)) == ["c4-c8 a6-e6", "c4-c8 b5-f5"]
    if "loser" in hearers:
        assert line(one.open(one.take_move(start.id))) == "c4-c8 a6-e6"


@pytest.mark.parametrize(("players", "move"), [("human human", "b5-f5"), ("human club", "a6-e6")])
def test_the_same_move_twice_or_two_answers_of_the_computer_leave_one_game(store, players, move):
    start = table("c4-c8", players)
    one, two, lost, kept = cross(store, start, after(start, move), after(start, "b5-f5"))
    one.hear(GAME_KEY + start.id, kept)
    two.hear(GAME_KEY + start.id, lost)
    assert lines(Library(store)) == ["c4-c8 b5-f5"]


def test_a_move_that_another_tab_saw_and_took_back_is_not_kept(store):
    one, two, start = Library(store), Library(store), table("c4-c8")
    one.save(after(start, "a6-e6"))
    for step in (lambda seen: seen.undo(), lambda seen: after(seen, "b5-f5")):
        two.save(step(two.open(start.id)))
    one.hear(GAME_KEY + start.id, store.get(GAME_KEY + start.id))
    assert lines(Library(store)) == ["c4-c8 b5-f5"] and one.take_move(start.id) is None
