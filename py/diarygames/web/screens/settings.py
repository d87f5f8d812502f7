"""The dialog of settings."""

from collections.abc import Callable

from diarygames.control.base.settings import SettingsController
from diarygames.web.page.dom import by_id
from diarygames.web.screens.view import Actions, View


class SettingsDialog(View[SettingsController]):
    def __init__(self, on_change: Callable[[], None]) -> None:
        super().__init__(by_id("settings"))
        self._on_change = on_change

    def actions(self, controller: SettingsController) -> Actions:
        return {"set": self._set}

    def show(self) -> None:
        super().show()
        for field in self.root.querySelectorAll("select"):
            field.value = self.controller.value(field.name)
        for field in self.root.querySelectorAll("input"):
            value = self.controller.value(field.name)
            field.checked = value if field.type == "checkbox" else field.value == value

    def _set(self, name: str, value: str | bool) -> None:
        self.controller.set(name, value)
        self._on_change()
