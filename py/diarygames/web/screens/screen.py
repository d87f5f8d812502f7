"""What every screen is. A click on `data-action="some-name"` calls the screen's method `do_some_name`."""

from pyscript import document

from diarygames.web.platform import navigation
from diarygames.web.platform.dom import Element, by_id
from diarygames.web.platform.navigation import Route
from diarygames.web.screens import settings as preferences


class Screen:
    """Made afresh for each visit to an address. This base shows a section that needs no Python."""

    def __init__(self, route: Route) -> None:
        self.route = route

    def enter(self) -> None:
        section = document.querySelector(f'.screen[data-route="#/{"/".join(self.route.parts)}"]')
        self.reveal(section.id, section.querySelector("h1").textContent)

    def leave(self) -> None:
        """Cancel whatever work the screen started."""

    def refresh(self) -> None:
        """A setting has changed, or another tab has stored something."""

    def on_key(self, key: str) -> bool:
        """Handle a key that neither the board nor a field took, and say whether it was handled."""
        return False

    def reveal(self, section: str, title: str = "") -> None:
        for each in document.querySelectorAll(".screen"):
            each.hidden = each.id != section
        document.title = f"{title} · Diary Games" if title else "Diary Games"

    def show_problem(self, title: str, reason: str) -> None:
        by_id("problem-title").textContent = title
        by_id("problem-reason").textContent = reason
        self.reveal("problem", title)

    def do_back(self, link: Element) -> None:
        navigation.back(link.getAttribute("href"))

    def do_dialog(self, button: Element) -> None:
        navigation.open_dialog(button.dataset.dialog)

    def do_close(self, button: Element) -> None:
        navigation.close_dialogs()

    def do_settings(self, button: Element) -> None:
        preferences.fill_dialog()
        navigation.open_dialog("settings")


class NotFound(Screen):
    def enter(self) -> None:
        self.show_problem("No such page", "Nothing has this address. Part of a link may be missing.")
