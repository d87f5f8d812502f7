"""The page as a whole: it follows the address, and tells the screen that is showing what happens round it."""

from typing import Any

from pyscript import document, window

from diarygames.control.base.controller import Controller, Task
from diarygames.control.base.device import Device
from diarygames.control.base.problem import Problem, ProblemController
from diarygames.control.base.settings import SettingsController
from diarygames.control.base.unsaved import UnsavedController
from diarygames.control.learn.today import watch_date
from diarygames.storage.player.settings import SHORTCUTS, THEME
from diarygames.web import routes
from diarygames.web.browser import Browser
from diarygames.web.page import drops, keyboard, look
from diarygames.web.page.dom import Event, by_id, is_shown, listen
from diarygames.web.page.taps import TapGuard
from diarygames.web.platform import navigation, packs
from diarygames.web.platform.languages import BrowserLanguages
from diarygames.web.platform.navigation import Route
from diarygames.web.platform.packs import Pack
from diarygames.web.platform.storage import BrowserStorage
from diarygames.web.screens import lazy
from diarygames.web.screens.screen import Screen, Visit
from diarygames.web.screens.settings import SettingsDialog
from diarygames.web.screens.unsaved import UnsavedNotice
from diarygames.web.screens.view import View


class App:
    def __init__(self) -> None:
        self.device = Device(BrowserStorage(), Browser())
        self.screen: Screen[Any] | None = None
        self._screens: dict[str, Screen[Any]] = {}
        self._visits = 0
        self._is_playable = self._is_waiting = False
        self._settings = SettingsDialog(self._refresh)
        self._completing, self._watching, self._taps = Task(), Task(), TapGuard()
        self._scrolled: dict[str, float] = {}
        """How far down the player was on each page, by its markup's id."""
        self._name = ""
        self._early_drops: list[drops.Carried] = []
        self._take_drop = self._early_drops.append

    def start(self) -> None:
        device = self.device
        device.catch_up()
        device.on_heard = self._refresh
        self._settings.open(SettingsController(device, BrowserLanguages()))
        self._settings.show()
        UnsavedNotice().open(UnsavedController(device))
        View[Controller](by_id("keys")).open(Controller(device))
        if device.settings.get(THEME) != THEME.default:
            look.apply_theme(device.settings.get(THEME))
        navigation.bind()
        look.watch(on_theme=self._refresh, on_stale=self._repaint)
        drops.watch(lambda dropped: self._take_drop(dropped))
        listen(window, "hashchange", self._follow_address)
        listen(document, "click", self._click)
        listen(window, "pointerdown", self._pointer_down, capture=True)
        listen(document, "keydown", lambda event: keyboard.press_shortcut(event, device.settings.get(SHORTCUTS)))
        self._follow_address()
        self._completing.start(self._complete())
        self._watching.start(watch_date(device.platform, self._refresh))

    async def _complete(self) -> None:
        await packs.arrival(Pack.REST)
        self._take_drop = lazy.import_dialog(self.device, on_import=self._refresh).take
        _enable_late_buttons()
        if self._is_waiting:
            self._follow_address()
        for dropped in self._early_drops:
            self._take_drop(dropped)
        self.device.library.drop_old_empty_games()
        lazy.list_studies(self.device)

    def _follow_address(self, event: Event = None) -> None:
        navigation.close_dialogs()
        if self.screen:
            self._scrolled[self._name] = window.scrollY
            self.screen.close()
        self._visits += 1
        self.screen, self._is_waiting, number = None, False, self._visits
        try:
            visit = routes.visit(self.device, Route.current())
        except Problem as problem:
            visit = Screen, "problem-screen", ProblemController(self.device, problem)
        except lazy.NotArrived:
            visit, self._is_waiting = (Screen, "waiting", Controller(self.device)), True
        if visit and number == self._visits:  # Or else it has sent the player on to another address.
            self._open(visit)

    def _open(self, visit: Visit) -> None:
        kind, name, controller = visit
        self._name = name
        self.screen = self._screens[name] = self._screens.get(name) or kind(name)
        self.screen.open(controller)
        if packs.has_arrived(Pack.REST):
            _enable_late_buttons()
        if self._is_playable:
            keyboard.focus_heading()
            window.scrollTo(0, self._scrolled.get(name, 0) if navigation.is_return() else 0)
        elif not self._is_waiting:
            self._is_playable = True
            window.performance.mark("playable")
            window.dispatchEvent(window.Event.new("diarygames:playable"))

    def _refresh(self, event: Event = None) -> None:
        look.apply_theme(self.device.settings.get(THEME))
        self._settings.show()
        if self.screen:
            self.screen.controller.refresh()
        if self.screen:
            self.screen.show()
            self.screen.repaint()

    def _repaint(self, event: Event) -> None:
        if self.screen:
            self.screen.repaint()

    def _pointer_down(self, event: Event) -> None:
        self._taps.check(event)
        if self.screen and not event.isPrimary:
            self.screen.interrupt()

    def _click(self, event: Event) -> None:
        """What is left to do once a view has had the click."""
        if event.target.tagName == "DIALOG":  # The backdrop: a dialog's content fills it.
            navigation.close_dialogs()
            self._taps.remember(event)
        elif control := event.target.closest('button, a[href^="#/"]'):
            is_taken = event.defaultPrevented or event.ctrlKey or event.metaKey or event.shiftKey
            if control.tagName == "A" and not is_taken:
                event.preventDefault()
                navigation.go(control.getAttribute("href"))
            if not is_shown(control) or control.matches(":disabled"):
                keyboard.keep_focus()
            self._taps.remember(event)


def _enable_late_buttons() -> None:
    for button in document.querySelectorAll("[data-later]"):
        button.disabled = False
