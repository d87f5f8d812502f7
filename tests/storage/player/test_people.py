from pathlib import Path

import pytest

from diarygames.games.catalog import game_named
from diarygames.play.table import Table
from diarygames.storage.export import read_export, write_export
from diarygames.storage.imports import import_all
from diarygames.storage.player.people import GROUPS_KEPT, People
from tests.tables import Disk, Saves, seated

ENCLOSURES = game_named("enclosures")


def play(store, first, second, players="human human"):
    People(store).remember(Table.start("enclosures", {"player1": first, "player2": second}, seated(players)))


def take(store, export):
    import_all(store, read_export(export), lambda report: None)


def groups(store):
    return [lineup.names for lineup in People(store).lineups(ENCLOSURES)]


def test_the_first_format_opens():
    text = (Path(__file__).parents[1] / "formats" / "people_v1.json").read_text()
    people = People(Saves(disk=Disk({"people": text})).store)
    assert people.names() == ["Bob", "Ann", "Cy"]
    assert people.lineups(game_named("counterpoint"))[0].players == ("human", "club", "human")


def test_a_group_is_listed_once_as_it_last_sat_and_only_if_it_played_here():
    store = Saves().store
    for pair in (("Ann", "Bob"), ("Cy", "Di"), ("Bob", "Ann")):
        play(store, *pair)
    play(store, "Eve", "Flo", "human remote")
    assert groups(store) == [("Bob", "Ann"), ("Cy", "Di")]


def test_only_the_latest_groups_are_kept():
    store = Saves().store
    for number in range(GROUPS_KEPT + 1):
        play(store, "Ann", f"Guest {number}")
    assert len(groups(store)) == GROUPS_KEPT and "Guest 0" not in People(store).names()


def test_devices_unite_their_people_and_an_old_export_does_not_bring_back_a_forgotten_name():
    one, two = Saves().store, Saves().store
    play(one, "Ann", "Bob")
    play(two, "Cy", "Di")
    take(two, old := write_export(one.everything()))
    People(two).forget("Bob")
    take(two, old)
    take(one, write_export(two.everything()))
    assert groups(one) == groups(two) and {*groups(one)} == {("Ann",), ("Cy", "Di")}
    assert "Bob" not in write_export(one.everything())


@pytest.mark.parametrize(
    "text", ["", "[]", '{"version":1,"seen":"a:1","groups":[[1,"enclosures",{"players":1},"a:1"]]}']
)
def test_a_damaged_list_is_kept_and_a_new_one_begins(text):
    store = Saves(disk=Disk({"people": text})).store
    play(store, "Ann", "Bob")
    assert groups(store) == [("Ann", "Bob")] and text in store.everything().values()
