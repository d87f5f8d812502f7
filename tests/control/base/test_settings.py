import re
from pathlib import Path

import pytest

from diarygames.control.base.settings import SettingsController
from diarygames.games.catalog import GAMES
from diarygames.storage.player.settings import LANGUAGE, OFFERED
from tests.control.tabs import Tab


class Loader:
    """An English browser."""

    def __init__(self, tab, is_online=True):
        self.tab, self.is_online, self.reloads = tab, is_online, 0

    def meant_by(self, setting):
        return setting or "en"

    def at_next_start(self):
        return self.meant_by(Tab(self.tab.disk).device.settings.get(LANGUAGE))

    async def fetch(self, language):
        return self.is_online

    def reload(self):
        self.reloads += 1


def dialog(tab):
    return SettingsController(tab.device, Loader(tab))


def test_a_setting_has_its_default_until_it_is_set_and_then_holds_in_every_tab(tab):
    here, beside = dialog(tab), dialog(Tab(tab.disk))
    assert (beside.value("theme"), beside.value("confirm-enclosures")) == ("system", True)
    here.set("theme", "dark")
    here.set("confirm-enclosures", False)
    assert (beside.value("theme"), beside.value("confirm-enclosures")) == ("dark", False)


def test_the_dialog_has_a_field_for_each_setting_that_is_offered_and_no_other():
    markup = (Path(__file__).parents[3] / "screens" / "settings.html").read_text(encoding="utf-8")
    fields = {name.replace("{{ game.key }}", kind.key) for name in re.findall('name="(.*?)"', markup) for kind in GAMES}
    assert fields == {setting.name for setting in (LANGUAGE, *OFFERED)}


@pytest.mark.parametrize(
    ("is_online", "room", "reloads", "error"),
    [(True, 10**6, 1, ""), (False, 10**6, 0, "Connect to the internet"), (True, 0, 0, "unable to save")],
)
def test_the_page_reloads_into_a_language_only_if_that_has_arrived_and_all_is_saved(
    tab, clock, is_online, room, reloads, error
):
    tab.disk.room, loader = room, Loader(tab, is_online)
    settings = SettingsController(tab.device, loader)
    settings.set("language", "de")
    clock.wait()
    assert (loader.reloads, loader.at_next_start()) == (reloads, "de" if reloads else "en")
    assert error in settings.view.language_error and bool(settings.view.language_error) == bool(error)
    assert (settings.value("language") == "de") == bool(reloads)


def test_choosing_the_language_that_is_showing_is_stored_without_a_reload(tab, clock):
    SettingsController(tab.device, loader := Loader(tab)).set("language", "en")
    clock.wait()
    assert (loader.reloads, tab.settings.get(LANGUAGE)) == (0, "en")
