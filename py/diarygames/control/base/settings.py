"""The dialog of settings."""

from collections.abc import Awaitable
from typing import NamedTuple, Protocol

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.i18n import N_, _
from diarygames.i18n.language import current
from diarygames.storage.player.settings import LANGUAGE, OFFERED

_BY_NAME = {setting.name: setting for setting in OFFERED}
_NOT_FETCHED = N_("Your language is not on this device yet. Connect to the internet, and choose it again.")


class Languages(Protocol):
    """The loader's part in changing the language, which it reads from the settings as the page starts."""

    def meant_by(self, setting: str) -> str: ...

    def at_next_start(self) -> str: ...

    def fetch(self, language: str) -> Awaitable[bool]: ...

    def reload(self) -> None: ...


class SettingsView(NamedTuple):
    language_error: str


class SettingsController(Controller):
    def __init__(self, device: Device, languages: Languages) -> None:
        super().__init__(device)
        self._languages, self._changing = languages, self.new_task()
        self._pending: str | None = None
        self._error = "" if self._is_shown(device.settings.get(LANGUAGE)) else _NOT_FETCHED

    @property
    def view(self) -> SettingsView:
        return SettingsView(self._error and _(self._error))

    def value(self, name: str) -> str | bool:
        if name == LANGUAGE.name:
            return self._language() if self._pending is None else self._pending
        value: str | bool = self.device.settings.get(_BY_NAME[name])
        return value

    def set(self, name: str, value: str | bool) -> None:
        if name == LANGUAGE.name:
            self._pending, self._error = str(value), ""
            self._changing.start(self._change_language(str(value)))
        else:
            self.device.settings.set(_BY_NAME[name], value)

    def _is_shown(self, setting: str) -> bool:
        return self._languages.meant_by(setting) == current().tag

    def _language(self) -> str:
        """While the page is not in the stored language, the field names the page's, so that the other can be chosen."""
        setting = self.device.settings.get(LANGUAGE)
        return setting if self._is_shown(setting) else current().tag

    async def _change_language(self, setting: str) -> None:
        """The page reloads, but only when it will find the language and everything that the player has made."""
        languages, store = self._languages, self.device.store
        if self._is_shown(setting):
            self.device.settings.set(LANGUAGE, setting)
        elif not await languages.fetch(languages.meant_by(setting)):
            self._error = _NOT_FETCHED
        else:
            self.device.settings.set(LANGUAGE, setting)
            if store.unsaved_names() or languages.at_next_start() != languages.meant_by(setting):
                self._error = N_("The language cannot change while this browser is unable to save.")
            else:
                languages.reload()
                return
        self._pending = None
        self.on_change()
