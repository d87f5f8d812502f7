"""The dialog of settings."""

from diarygames.control.base.controller import Controller
from diarygames.storage.settings import OFFERED

_BY_NAME = {setting.name: setting for setting in OFFERED}


class SettingsController(Controller):
    def value(self, name: str) -> str | bool:
        value: str | bool = self.device.settings.get(_BY_NAME[name])
        return value

    def set(self, name: str, value: str | bool) -> None:
        self.device.settings.set(_BY_NAME[name], value)
