import json

import pytest

from diarygames.core.words import isolated
from diarygames.games.catalog import game_named
from diarygames.play.lineup import Lineup
from diarygames.play.table import Table
from diarygames.storage.settings import SOUND, THEME, Settings
from diarygames.storage.store import MemoryStore, StoreError
from tests.tables import seated

KEY = "diarygames:settings"
COUNTERPOINT = game_named("counterpoint")


def holding(text):
    store = MemoryStore()
    store.set(KEY, text)
    return store


def test_a_setting_from_a_later_release_survives_a_change():
    store = holding('{"version": 2, "future": [1]}')
    Settings(store).set(THEME, "dark")
    assert json.loads(store.get(KEY)) == {"version": 2, "future": [1], "theme": "dark"}


@pytest.mark.parametrize("text", ["", "[]", "{", '{"sound": "loud"}'])
def test_damaged_settings_give_the_default(text):
    assert Settings(holding(text)).get(SOUND) is True


def test_a_setting_that_cannot_be_stored_still_holds():
    class Full(MemoryStore):
        def set(self, key, value):
            raise StoreError

    settings = Settings(Full())
    settings.set(SOUND, False)
    assert settings.get(SOUND) is False


def test_a_first_visit_plays_against_the_beginner():
    assert Settings(MemoryStore()).last_lineup(COUNTERPOINT).start(COUNTERPOINT).players == seated("human beginner")


def test_the_next_game_has_the_last_choices_and_a_new_deal():
    settings = Settings(MemoryStore())
    first = Table.start("counterpoint", {"mode": "three", "player2": "Ann"}, seated("club human master"))
    settings.remember_lineup(first)
    second = settings.last_lineup(COUNTERPOINT).start(COUNTERPOINT)
    assert second.names == ("Club", isolated("Ann"), "Master")
    assert second.game.tags["Deal"] != first.game.tags["Deal"]


def test_last_choices_that_no_longer_make_a_game_are_ignored():
    settings = Settings(holding('{"last-counterpoint": {"mode": "nine"}}'))
    assert settings.last_lineup(COUNTERPOINT) == Lineup({})
