"""The warnings about storage: something cannot be saved, cannot be reached, or is damaged."""

from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.i18n import N_, _
from diarygames.storage.backend import Trouble
from diarygames.storage.player.settings import DAMAGE_NOTED
from diarygames.storage.store import Unreadable, name_in

TROUBLES = {
    Trouble.FULL: N_("This browser’s storage is full."),
    Trouble.BLOCKED: N_("This browser’s storage is blocked."),
}


class UnsavedView(NamedTuple):
    headline: str = ""
    cause: str = ""
    offers_export: bool = False
    offers_reload: bool = False
    offers_dismiss: bool = False


class UnsavedController(Controller):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        device.store.on_trouble = lambda: self.on_change()

    @property
    def view(self) -> UnsavedView:
        """The most urgent warning, if there is one."""
        store = self.device.store
        if store.trouble:
            return UnsavedView(_("Not saved: export before you leave."), _(TROUBLES[store.trouble]), offers_export=True)
        if not store.is_whole:
            return UnsavedView(
                _("This browser would not open your games."), _("They are not lost."), offers_reload=True
            )
        if damaged := self._unnoted_damage():
            return UnsavedView(damaged[0].reason, _("The damaged text is kept in My games."), offers_dismiss=True)
        return UnsavedView()

    def retry(self) -> None:
        self.device.store.retry()

    def is_safe_to_leave(self) -> bool:
        self.retry()
        return not any(map(self.device.library.would_lose_moves, self.device.store.unsaved_names()))

    def note_damage(self) -> None:
        noted = self.device.settings.get(DAMAGE_NOTED).split()
        self.device.settings.set(DAMAGE_NOTED, " ".join([*noted, *(each.key for each in self._unnoted_damage())]))

    def _unnoted_damage(self) -> list[Unreadable]:
        """A damaged game or study shows itself in My games. The progress, say, would only seem to be gone."""
        noted = self.device.settings.get(DAMAGE_NOTED).split()
        unreadable = self.device.store.unreadable()
        return [each for each in unreadable if ":" not in name_in(each.key) and each.key not in noted]
