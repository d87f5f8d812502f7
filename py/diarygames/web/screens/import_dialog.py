"""The dialog that opens a link, a record or an export; and pasting or dropping one on any screen."""

from pyodide.ffi import JsException
from pyscript import document

from diarygames.control.library.import_dialog import File, ImportController, looks_like_game
from diarygames.web.page.dom import Element, Event, by_id, listen
from diarygames.web.page.drops import Carried, carried
from diarygames.web.screens.view import Actions, View


class ImportDialog(View[ImportController]):
    def __init__(self) -> None:
        super().__init__(by_id("import"))
        listen(document, "paste", self._paste)
        listen(document, "click", self._click_anywhere)
        listen(self.root, "close", self._closed)

    def actions(self, controller: ImportController) -> Actions:
        return {
            "edit": lambda name, text: controller.edit(text),
            "open": lambda fields: controller.open_text(fields["text"]),
            "choose": lambda: self.find("#import-file").click(),
            "chosen": self._chosen,
        }

    def take(self, given: Carried) -> None:
        self.controller.take([*map(_file, given.files)], given.text)
        self.show()

    def _chosen(self, name: str, path: str) -> None:
        field = self.find("#import-file")
        self.take(Carried([*field.files], ""))
        field.value = ""  # Or the same file, once mended, could not be chosen again.

    def _click_anywhere(self, event: Event) -> None:
        if event.target.closest('[data-action="paste-link"]'):
            self.controller.paste_link()

    def _paste(self, event: Event) -> None:
        given, focused = carried(event.clipboardData), document.activeElement
        if not focused.matches("input, textarea") or (focused.id == "move" and looks_like_game(given.text)):
            event.preventDefault()
            self.take(given)

    def _closed(self, event: Event) -> None:
        if not self.root.open:
            self.controller.dismiss()
            self.show()


def _file(file: Element) -> File:
    async def read() -> bytes | None:
        try:
            return bytes((await file.arrayBuffer()).to_bytes())
        except JsException:
            return None

    return File(file.name, file.size, read)
