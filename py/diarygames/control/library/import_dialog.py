"""Taking games in: a link, a record, a study or an export, whether it is opened, pasted or dropped."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device, address_of
from diarygames.control.base.platform import Dialog
from diarygames.control.base.problem import problem
from diarygames.control.base.unsaved import TROUBLES
from diarygames.control.library.import_report import report_in_words
from diarygames.core import RecordError
from diarygames.core.words import quoted
from diarygames.i18n import _, ngettext, sentences
from diarygames.records.game import Game
from diarygames.records.link.reader import is_link, linked, trimmed
from diarygames.records.study.reader import load_studies
from diarygames.storage import arrivals, export, imports
from diarygames.storage.games.studies import ID_TAG, Studies

LONGEST_SHOWN = 20_000


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], Awaitable[bytes | None]]
    """It gives None if the file cannot be read."""


class ImportView(NamedTuple):
    text: str
    error: str


def follow_link(device: Device, address: str) -> None:
    with problem(_("This link cannot be opened")):
        _show_link(device, address, replace=True)


def looks_like_game(text: str) -> bool:
    """It is more than a move."""
    return bool(re.search(r"(?i)#/link/|\[\s*game\b", text))


class ImportController(Controller):
    """It serves the whole page, whichever screen is showing."""

    def __init__(self, device: Device, on_import: Callable[[], None] = lambda: None) -> None:
        """`on_import` is called when the settings may have changed."""
        super().__init__(device)
        self._on_import = on_import
        self._reading = self.new_task()
        self._text = self._error = ""

    @property
    def view(self) -> ImportView:
        return ImportView(self._text, self._error)

    def take(self, files: Sequence[File], text: str = "") -> None:
        if len(files) > 1:
            self._refuse(_("Open one file at a time."))
        elif files:
            self._reading.start(self._open_file(files[0]))
        elif text:
            self.open_text(text)

    def paste_link(self) -> None:
        """An installed iPhone app takes a friend's link straight from the clipboard. Elsewhere the dialog opens."""

        async def open_pasted(pasting: Awaitable[str]) -> None:
            if looks_like_game(text := await pasting):
                self.open_text(text)
            else:
                self._refuse(_("No link was pasted. Copy the link that your friend sent, and paste it into this box."))

        if self.platform.clears_storage() and self.platform.is_installed():
            self._reading.start(open_pasted(self.platform.read_clipboard()))
        else:
            self.platform.open_dialog(Dialog.IMPORT)

    def edit(self, text: str) -> None:
        self._text, self._error = text, ""

    def dismiss(self) -> None:
        self._error = ""

    def open_text(self, text: str) -> None:
        try:
            if not text.strip():
                raise RecordError(_("Paste a link or a record into the box, or choose a file."))
            self._open(text)
        except RecordError as error:
            if len(text) <= LONGEST_SHOWN:
                self._text = text
            self._refuse(str(error))
        else:
            self._text = ""

    async def _open_file(self, file: File) -> None:
        try:
            if file.size > export.MAX_BYTES:
                raise RecordError(_(export.TOO_BIG))
            if (content := await file.read()) is None:
                self._refuse(_("{file} could not be read. Is it a folder?", file=quoted(file.name)))
            else:
                self._open(content)
        except RecordError as error:
            self._refuse(f"{quoted(file.name)}: {error}")

    def _open(self, given: str | bytes) -> None:
        if export.is_export(given):
            imports.import_all(self.device.store, export.read_export(given), self._report)
        elif is_link(given):
            _show_link(self.device, trimmed(given))
        else:
            _show_text(self.device, given)

    def _report(self, report: imports.Report) -> None:
        if report.trouble:
            self._refuse(sentences(_(TROUBLES[report.trouble]), _("Nothing was imported.")))
        else:
            self.device.go("#/games", remark=report_in_words(report))
            self._on_import()
        self.on_change()

    def _refuse(self, reason: str) -> None:
        self._error = reason
        self.platform.open_dialog(Dialog.IMPORT)


def _show_link(device: Device, link: str, replace: bool = False) -> None:
    if isinstance(found := linked(link), Game):
        table, note = arrivals.receive(device.library, found, by_link=True)
        device.go(address_of(table), replace, remark=note)
    else:
        device.go(f"#/studies/{Studies(device.store).receive(found[1])}", replace)


def _show_text(device: Device, text: str | bytes) -> None:
    """One line of play is a game, with its comments as notes on it. Anything more is kept as studies."""
    studies, (study, *others) = Studies(device.store), load_studies(text)
    if others:
        count = len({studies.receive_text(each) for each in (study, *others)})
        device.go(
            "#/games",
            remark=ngettext(
                "Opened {count} study, which is listed below.", "Opened {count} studies, which are listed below.", count
            ),
        )
    elif study.variations or ID_TAG in study.start.tags:
        device.go(f"#/studies/{studies.receive_text(study)}")
    else:
        table, note = arrivals.receive(device.library, study.game, by_link=False)
        if study.comments:
            studies.add_notes(table.id, study)
            note = sentences(note, _("Its comments are kept: choose More, then Study the game."))
        device.go(address_of(table), remark=note)
