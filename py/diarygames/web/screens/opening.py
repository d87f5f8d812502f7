"""Taking games in: a link, a record or an export, whether it is opened, pasted or dropped."""

import asyncio
import re

from pyodide.ffi import JsException
from pyscript import document

from diarygames.core import RecordError
from diarygames.core.words import counted, quoted
from diarygames.records.game import Game
from diarygames.records.link import from_link, from_record_or_link, is_link
from diarygames.storage import backup, exchange
from diarygames.web import friend
from diarygames.web.platform import navigation, storage
from diarygames.web.platform.dom import Element, Event, by_id, carried, listen
from diarygames.web.screens.screen import Screen

_LONGEST_SHOWN = 20_000


class Link(Screen):
    """The address of a shared game."""

    def enter(self) -> None:
        try:
            _show_game(from_link("#/" + "/".join(self.route.parts) + "/"), by_link=True, replace=True)
        except RecordError as error:
            self.show_problem("This link cannot be opened", str(error))


class Inbox:
    """Listens on the whole page, whichever screen is showing."""

    def __init__(self) -> None:
        self._reading: asyncio.Future[None] | None = None
        self._is_own_drag = False

    def bind(self) -> None:
        listen(document, "paste", self._paste)
        listen(document, "dragstart", lambda event: setattr(self, "_is_own_drag", True))
        listen(document, "dragend", lambda event: setattr(self, "_is_own_drag", False))
        listen(document, "dragover", lambda event: self._is_own_drag or event.preventDefault())
        listen(document, "drop", self._drop)
        listen(by_id("opening-form"), "submit", lambda event: _open_text(by_id("opening-text").value))
        listen(by_id("opening-choose"), "click", lambda event: by_id("opening-file").click())
        listen(by_id("opening-file"), "change", self._chosen)
        listen(by_id("opening-text"), "input", lambda event: _explain(""))
        listen(by_id("opening"), "close", lambda event: None if event.target.open else _explain(""))

    def _paste(self, event: Event) -> None:
        (files, text), focused = carried(event.clipboardData), document.activeElement
        is_game = re.search(r"(?i)#/link/|\[\s*game\b", text)
        if not focused.matches("input, textarea") or (focused.id == "move" and is_game):
            event.preventDefault()
            self.take(files, text)

    def _drop(self, event: Event) -> None:
        if not self._is_own_drag:
            event.preventDefault()
            self.take(*carried(event.dataTransfer))

    def take(self, files: list[Element], text: str) -> None:
        if len(files) > 1:
            _refuse("Open one file at a time.")
        elif files:
            self._read(files[0])
        elif text:
            _open_text(text)

    def _chosen(self, event: Event) -> None:
        if event.target.files.length:
            self._read(event.target.files.item(0))
        event.target.value = ""  # Or the same file, once mended, could not be chosen again.

    def _read(self, file: Element) -> None:
        self._reading = asyncio.ensure_future(_open_file(file))


async def _open_file(file: Element) -> None:
    try:
        if file.size > backup.MAX_BYTES:
            raise RecordError(backup.TOO_BIG)
        _open((await file.arrayBuffer()).to_bytes())
    except JsException:
        _refuse(f"{quoted(file.name)} could not be read. Is it a folder?")
    except RecordError as error:
        _refuse(f"{quoted(file.name)}: {error}")


def _open_text(text: str) -> None:
    try:
        if not text.strip():
            raise RecordError("Paste a link or a record into the box, or choose a file.")
        _open(text)
    except RecordError as error:
        if len(text) <= _LONGEST_SHOWN:
            by_id("opening-text").value = text
        _refuse(str(error))
    else:
        by_id("opening-text").value = ""


def _open(given: str | bytes) -> None:
    if not backup.is_export(given):
        _show_game(from_record_or_link(given), is_link(given))
        return
    added, continued, known = backup.import_all(storage.library, given)
    navigation.go("#/games")
    news = [f"Imported {counted(added, 'game')}."]
    news += [f"Brought {counted(continued, 'game')} up to date."] * bool(continued)
    news += [f"You already had {counted(known, 'game')}."] * bool(known)
    by_id("games-news").textContent = " ".join(news)


def _show_game(game: Game, by_link: bool, replace: bool = False) -> None:
    table, note = exchange.receive(storage.library, game, by_link)
    storage.show_trouble()
    navigation.go(f"#/games/{table.id}", replace)
    if note:
        friend.tell(note)


def _refuse(reason: str) -> None:
    if not by_id("opening").open:
        navigation.open_dialog("opening")
    _explain(reason)


def _explain(reason: str) -> None:
    by_id("opening-error").textContent = reason


def start(dropped: list[tuple[list[Element], str]]) -> None:
    """Once the whole package has arrived: listen, and see to the drops and the buttons that waited for it."""
    inbox = Inbox()
    inbox.bind()
    for files, text in dropped:
        inbox.take(files, text)
    for button in document.querySelectorAll("[data-later]"):
        button.disabled = False
    storage.library.drop_old_empty_games()
