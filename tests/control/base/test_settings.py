import re
from pathlib import Path

from diarygames.control.base.settings import SettingsController
from diarygames.games.catalog import GAMES
from diarygames.storage.settings import OFFERED
from tests.control.tabs import Tab


def test_a_setting_has_its_default_until_it_is_set_and_then_holds_in_every_tab(tab):
    here, beside = SettingsController(tab.device), SettingsController(Tab(tab.disk).device)
    assert (beside.value("theme"), beside.value("confirm-enclosures")) == ("system", True)
    here.set("theme", "dark")
    here.set("confirm-enclosures", False)
    assert (beside.value("theme"), beside.value("confirm-enclosures")) == ("dark", False)


def test_the_dialog_has_a_field_for_each_setting_that_is_offered_and_no_other():
    markup = (Path(__file__).parents[3] / "screens" / "settings.html").read_text(encoding="utf-8")
    fields = {name.replace("{{ game.key }}", kind.key) for name in re.findall('name="(.*?)"', markup) for kind in GAMES}
    assert fields == {setting.name for setting in OFFERED}
