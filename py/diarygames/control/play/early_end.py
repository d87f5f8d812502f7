"""Resigning, and stopping by agreement."""

from diarygames.control.base.platform import Dialog
from diarygames.control.play.part import Part
from diarygames.i18n import _, is_you
from diarygames.play import distant
from diarygames.play.match import match_of


class EarlyEnd(Part):
    question = ""
    _resigner = 0
    """The seat that was asked. The turn may pass on while the question stands."""

    @property
    def can_resign(self) -> bool:
        return self._play.table.resigner is not None

    @property
    def can_stop(self) -> bool:
        return self._play.table.next_player is not None and not distant.is_watched(self._play.table)

    def ask_to_resign(self) -> None:
        table = self._play.table
        if table.resigner is not None:
            self._resigner = table.resigner
            self.question = _question(table.names[self._resigner], is_match=match_of(table) is not None)
            self._platform.open_dialog(Dialog.RESIGNING)

    def resign(self) -> None:
        self._platform.close_dialogs()
        if self._play.table.next_player:
            self._play.change(self._play.table.resign(self._resigner))

    def stop(self) -> None:
        self._platform.close_dialogs()
        if self._play.table.next_player:
            self._play.change(self._play.table.stop())


def _question(name: str, is_match: bool) -> str:
    if is_match:
        return _("Resign the whole match?") if is_you(name) else _("Does {player} resign the whole match?", player=name)
    return _("Resign this game?") if is_you(name) else _("Does {player} resign?", player=name)
