import json

import pytest

from diarygames.core.words import isolated
from diarygames.games.catalog import game_named
from diarygames.play.lineup import Lineup
from diarygames.play.table import Table
from diarygames.storage.player.settings import SOUND, THEME, Settings
from tests.tables import Disk, Saves, seated

COUNTERPOINT = game_named("counterpoint")


def holding(text):
    return Saves(disk=Disk({"settings": text})).store


def test_a_setting_from_a_later_release_survives_a_change():
    store = holding('{"version": 2, "future": [1]}')
    Settings(store).set(THEME, "dark")
    assert [json.loads(text)["future"] for text in store.everything().values()] == [[1]]


@pytest.mark.parametrize("text", ["", "[]", "{", '{"sound": "loud"}'])
def test_damaged_settings_give_the_default(text):
    assert Settings(holding(text)).get(SOUND) is True


def test_two_tabs_that_change_settings_at_the_same_instant_keep_both_changes():
    disk = Disk({"settings": '{"theme": "light", "sound": true}'})
    one, two, disk.is_lagging = Settings(Saves(disk=disk).store), Settings(Saves(disk=disk).store), True
    one.set(SOUND, False)
    two.set(THEME, "dark")
    disk.deliver()
    assert [(each.get(SOUND), each.get(THEME)) for each in (one, two)] == [(False, "dark")] * 2


def test_a_first_visit_plays_against_the_beginner():
    assert Settings(Saves().store).last_lineup(COUNTERPOINT).start(COUNTERPOINT).players == seated("human beginner")


def test_the_next_game_has_the_last_choices_and_a_new_deal():
    settings = Settings(Saves().store)
    first = Table.start("counterpoint", {"mode": "three", "player2": "Ann"}, seated("club human master"))
    settings.remember_lineup(first)
    second = settings.last_lineup(COUNTERPOINT).start(COUNTERPOINT)
    assert second.names == ("Club", isolated("Ann"), "Master")
    assert second.game.tags["Deal"] != first.game.tags["Deal"]


def test_last_choices_that_no_longer_make_a_game_are_ignored():
    settings = Settings(holding('{"last-counterpoint": {"mode": "nine"}}'))
    assert settings.last_lineup(COUNTERPOINT) == Lineup({})
