"""A page without a browser: what controllers ask of their platform is noted, for tests to look at."""

import asyncio
import math
import pickle

from diarygames.control.base import jobs
from diarygames.control.base.device import Device
from diarygames.control.base.platform import DeviceForm
from diarygames.control.library.import_dialog import ImportController, follow_link
from diarygames.control.play import starting
from diarygames.control.play.controller import PlayController
from diarygames.control.play.sharing import SharingController
from diarygames.core import Point
from diarygames.core.words import plain
from diarygames.games.catalog import game_named
from diarygames.input.board_input import Pointer
from diarygames.play.lineup import Lineup
from tests.tables import Disk

TICK = 0.05
TURNS_A_TICK = 8


class Clock(asyncio.SelectorEventLoop):
    now = 0.0

    def time(self):
        return self.now

    def wait(self, seconds=2):
        async def pass_time(end):
            while True:
                for _ in range(TURNS_A_TICK):
                    await asyncio.sleep(0)
                if self.now >= end:
                    return
                self.now += TICK

        self.run_until_complete(pass_time(self.now + seconds))


class Tab:
    """Jobs take no time, unless `is_busy` holds them. Two tabs on one disk are one device."""

    def __init__(self, disk=None):
        self.disk = disk or Disk()
        self.backend = self.disk.connect()
        self.device, self.place = Device(self.backend, self), None
        self.device.catch_up()
        self.library, self.settings, self.progress = self.device.library, self.device.settings, self.device.progress
        self.history, self.dialog, self.heard = ["#/"], None, ""
        self.has_gone_back = False
        self.jobs, self.is_busy, self.runs_idle_jobs = [], False, False
        self.downloads, self.clipboard, self.sheets = {}, "", []
        self.can_copy, self.sheet_works = True, None
        self.is_safari = self.is_app = self.is_kept = self.is_awake = False
        self.form = DeviceForm.COMPUTER
        self.day, self.minutes_ahead = 20_000, 0

    @property
    def address(self):
        return self.history[-1]

    def put(self, texts):
        """Texts by their names become what this device had stored when the tab opened."""
        self.disk.put(texts)
        self.device.catch_up()

    def start(self, moves="", players="human,human", game="enclosures", **options):
        """The controller of a new game, after these moves have been typed."""
        starting.start(self.device, game_named(game), Lineup.from_query({"players": players, **options}))
        return typed(self.playing(), moves)

    def follow(self, link):
        follow_link(self.device, link)
        return self.playing()

    def paste(self, text):
        """Returns why it was refused, if it was."""
        opening = ImportController(self.device)
        opening.open_text(text)
        return opening.view.error

    def playing(self):
        """The controller of the game at the present address."""
        assert self.address.startswith("#/games/"), self.address
        return PlayController(self.device, self.address.split("/")[2])

    def go(self, address, replace=False):
        self.dialog, self.has_gone_back = None, False
        self.history[len(self.history) - replace :] = [address]

    def rename(self, address):
        self.history[-1] = address

    def advance(self, address):
        self.history.append(address)

    def back(self):
        self.history.pop()
        self.has_gone_back = True

    def is_return(self):
        return self.has_gone_back

    def note_place(self, text):
        self.place = self.address, text

    def noted_place(self):
        return self.place[1] if self.place and self.place[0] == self.address else None

    def reloaded(self):
        """The same tab after a reload, which loses whatever is not stored."""
        self.disk.disconnect(self.backend)
        tab = Tab(self.disk)
        tab.history, tab.place, tab.has_gone_back, tab.day = self.history, self.place, True, self.day
        return tab

    def open_dialog(self, dialog):
        self.dialog = dialog

    def close_dialogs(self):
        self.dialog = None

    def announce(self, text):
        self.heard = plain(text)

    async def run(self, job, *arguments, on_progress=None):
        if job in jobs.WHEN_IDLE and not self.runs_idle_jobs:
            await asyncio.sleep(math.inf)
        self.jobs.append(job)
        try:
            steps = job(*pickle.loads(pickle.dumps(arguments)))
            while True:
                while self.is_busy:
                    await asyncio.sleep(TICK)
                if (progress := next(steps)) is not None:
                    on_progress(pickle.loads(pickle.dumps(progress)))
        except StopIteration as stop:
            return pickle.loads(pickle.dumps(stop.value))
        finally:
            self.jobs.remove(job)

    def warm_up(self):
        pass

    def device_form(self):
        return self.form

    def keep_awake(self, is_wanted):
        self.is_awake = is_wanted

    def keep_storage(self):
        self.is_kept = True

    def clears_storage(self):
        return self.is_safari

    def is_installed(self):
        return self.is_app

    def today(self):
        return self.day

    def zone(self):
        return self.minutes_ahead

    def site(self):
        return "https://example.org/games/"

    def download(self, name, text):
        self.downloads[name] = text

    def download_picture(self, name, picture):
        self.downloads[name] = picture

    def copy(self, text):
        if self.can_copy:
            self.clipboard = text
        return _answer(self.can_copy)

    def read_clipboard(self):
        return _answer(self.clipboard if self.can_copy else "")

    def can_share(self):
        return self.sheet_works is not None

    def share(self, text):
        self.sheets.append(text)
        return _answer(self.sheet_works)


def _answer(value):
    future = asyncio.get_event_loop().create_future()
    future.set_result(value)
    return future


def typed(controller, moves):
    for move in moves.split():
        assert controller.board.type_move(move), controller.board.view.status
    return controller


def send(play):
    """The link to a player's move, which they say has gone."""
    sharing = SharingController(play)
    assert play.view.friends.send_label
    sharing.send()
    sharing.confirm_sent()
    return sharing.view.share_panel.text


def shown(play):
    """The link that Share gives."""
    sharing = SharingController(play)
    sharing.share()
    return sharing.view.share_panel.text


def click(controller, *places, kind="mouse"):
    """A place is a point's name, or a column and a row that need not be whole."""
    for place in places:
        pointer = Pointer(Point.parse(place) if isinstance(place, str) else place, kind)
        controller.board.press(pointer)
        controller.board.release(pointer)


def tap(controller, *places):
    click(controller, *places, kind="touch")


def listed(controller):
    return " ".join(map(str, controller.board.scene.game.moves))


def scores(controller):
    return [seat.score for seat in controller.board.scoreboard.seats]


def names(controller):
    return [plain(seat.name) for seat in controller.board.scoreboard.seats]


def status(controller):
    view = controller.board.view
    return plain(view.headline + view.status + view.unseen)


def guide(controller):
    return plain(controller.board.view.guide)


def resigned(play):
    play.early_end.ask_to_resign()
    play.early_end.resign()
    return play
