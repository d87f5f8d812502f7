import re
from pathlib import Path

from diarygames.control.base.settings import LANGUAGE, SettingsController
from diarygames.games.catalog import GAMES
from diarygames.storage.settings import OFFERED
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
