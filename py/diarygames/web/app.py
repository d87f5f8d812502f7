"""The page as a whole: it follows the address, and hands clicks and keys to the screen that is showing."""

import asyncio
from importlib import import_module

from pyscript import document, when, window

from diarygames.web.platform import navigation
from diarygames.web.platform import packs as later
from diarygames.web.platform.dom import Element, Event, carried, is_shown, listen
from diarygames.web.platform.navigation import Route
from diarygames.web.routes import screen_for
from diarygames.web.screens import settings as preferences
from diarygames.web.screens.screen import Screen


class App:
    def __init__(self) -> None:
        self._screen = Screen(Route((), {}))
        self._is_playable = False
        self._waiting: asyncio.Future[None] | None = None

    def bind(self) -> None:
        navigation.bind()
        preferences.bind()
        listen(window, "hashchange", self.follow_address)
        listen(window, "storage", self._stored_elsewhere)
        listen(window, "diarygames:theme", lambda event: self._screen.refresh())
        when("click", "body")(self._click)
        when("change", "body")(self._change)
        when("submit", "body")(self._submit)
        listen(document, "keydown", self._key)

    def follow_address(self, event: Event = None) -> None:
        route = Route.current()
        screen = screen_for(route)
        navigation.close_dialogs()
        self._screen.leave()
        self._screen = Screen(route)
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None
        if isinstance(screen, str):
            if not later.is_ready():
                self._screen.reveal("waiting")
                self._waiting = asyncio.ensure_future(self._follow_when_ready())
                return
            module, _, name = screen.partition(":")
            screen = getattr(import_module(f"diarygames.web.{module}"), name)
        self._enter(screen(route))

    async def _follow_when_ready(self) -> None:
        await later.ready()
        self._waiting = None
        self.follow_address()

    def _enter(self, screen: Screen) -> None:
        self._screen = screen
        screen.enter()
        if self._screen is not screen:  # It sent the player on to another address.
            return
        if self._is_playable:
            window.scrollTo(0, 0)
            _focus_screen()
        else:
            self._is_playable = True
            window.performance.mark("playable")
            window.dispatchEvent(window.Event.new("diarygames:playable"))

    def _stored_elsewhere(self, event: Event) -> None:
        preferences.apply_theme()  # This refreshes the screen as well.

    def _act(self, name: str, element: Element) -> bool:
        action = getattr(self._screen, "do_" + name.replace("-", "_"), None)
        if action:
            action(element)
        return action is not None

    def _click(self, event: Event) -> None:
        target = event.target
        if target.tagName == "DIALOG":  # The backdrop: a dialog's content fills it.
            navigation.close_dialogs()
            return
        element = target.closest('[data-action], a[href^="#/"]')
        if not element or event.ctrlKey or event.metaKey or event.shiftKey:
            return
        is_link = element.tagName == "A"
        if is_link:
            event.preventDefault()
        if not self._act(element.getAttribute("data-action") or "", element) and is_link:
            navigation.go(element.getAttribute("href"))
        if not is_shown(element) or element.matches(":disabled"):
            _keep_focus()

    def _change(self, event: Event) -> None:
        if holder := event.target.closest("[data-change]"):
            self._act(holder.dataset.change, event.target)

    def _submit(self, event: Event) -> None:
        if name := event.target.getAttribute("data-submit"):
            event.preventDefault()
            self._act(name, event.target)

    def _key(self, event: Event) -> None:
        """A key presses the button whose `data-key` it is: on this screen, or else in the list of shortcuts."""
        key = getattr(event, "key", "")
        is_typing = event.target.closest("input, textarea, select, dialog")
        if is_typing or event.ctrlKey or event.metaKey or event.altKey:
            return
        if len(key) == 1 and not preferences.is_on("shortcuts"):
            return
        if self._screen.on_key(key):
            event.preventDefault()
            return
        for button in document.querySelectorAll(".screen:not([hidden]) [data-key], #keys [data-key]"):
            if button.dataset.key == key.lower() and not button.disabled and not button.closest("[hidden]"):
                event.preventDefault()
                button.click()
                return


def _focus_screen() -> None:
    """Put the focus on the screen's heading, so that a screen reader says where the player is."""
    heading = document.querySelector(".screen:not([hidden]) h1")
    heading.tabIndex = -1
    heading.focus()


def _keep_focus() -> None:
    """A button that hides or disables itself would drop the focus at the top of the page."""
    focused = document.activeElement
    if not focused or focused == document.body or not is_shown(focused) or focused.matches(":disabled"):
        board = document.querySelector(".screen:not([hidden]) canvas#board")
        if board:
            board.focus()
        else:
            _focus_screen()


async def _start_importing() -> None:
    """Until the importer has arrived, keep what is dropped: the browser would leave the page to show it."""
    dropped: list[tuple[list[Element], str]] = []

    def keep(event: Event) -> None:
        if not later.is_ready():
            event.preventDefault()
            if event.type == "drop":
                dropped.append(carried(event.dataTransfer))

    listen(document, "dragover", keep)
    listen(document, "drop", keep)
    await later.ready()
    import_module("diarygames.web.screens.opening").start(dropped)


def start() -> None:
    app = App()
    app.bind()
    app.follow_address()
    asyncio.get_event_loop().create_task(_start_importing())
