"""Giving a game away: as a link, a record or a picture. Only sending a move changes anything here."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.platform import Dialog
from diarygames.control.base.share_panel import SharePanel, SharePanelView
from diarygames.control.board.snapshot import snapshot
from diarygames.control.play.controller import PlayController
from diarygames.core.words import plain
from diarygames.i18n import join_list
from diarygames.play import distant
from diarygames.play.player import DISTANT, HERE
from diarygames.play.table import Table
from diarygames.records.files import file_name


class SeatSwitch(NamedTuple):
    seat: int
    name: str
    is_here: bool


class SharingView(NamedTuple):
    share_panel: SharePanelView
    is_unsent: bool
    seats: Sequence[SeatSwitch]


class SharingController(Controller):
    def __init__(self, play: PlayController) -> None:
        super().__init__(play.device)
        self._play, self._share_panel = play, SharePanel(play.platform, play.new_task())
        self._seats: Sequence[SeatSwitch] = ()
        self._sending: Table | None = None
        """The table whose move is in the panel, until it is known to have gone."""

    @property
    def view(self) -> SharingView:
        return SharingView(self._share_panel.view, self._sending == self._play.table, self._seats)

    def send(self) -> None:
        """Invite a friend to answer."""
        table, friends = self._play.table, join_list(distant.recipients(self._play.table))
        name, advice = table.game.kind.name, f"Send this link to {friends} in any chat or mail."
        if table.next_player:
            advice += " They open it, move, and send a new link on."
        greeting = f"Your move in {name}, {plain(friends)}." if table.next_player else f"How our game of {name} ended."
        self._share_panel.open("Send the link", advice, self._link(), greeting)
        self._sending = table if distant.is_unsent(table) else None

    def share(self) -> None:
        """Show the game to somebody."""
        table, advice = self._play.table, "Whoever opens this link gets a copy of the game. Nothing changes here."
        if table.next_player and len(table.people) > 1 and DISTANT not in table.players:
            advice += " To play on apart, choose More, then Who plays here."
        self._sending = None
        self._share_panel.open("Share this game", advice, self._link(), f"A game of {table.game.kind.name}.")

    def copy(self) -> None:
        self._share_panel.copy(on_copied=self.count_as_sent)

    def open_share_sheet(self) -> None:
        """A sheet may answer as soon as it opens, so only the player can say that the link has gone."""
        self._share_panel.open_share_sheet()

    def count_as_sent(self) -> None:
        """The link has left the app, so its moves can no longer be taken back."""
        if self.view.is_unsent:
            self._play.change(distant.as_sent(self._play.table))

    def confirm_sent(self) -> None:
        self.platform.close_dialogs()
        self.count_as_sent()

    def copy_record(self) -> None:
        self._sending, record = None, self._play.table.record.dump()
        self._share_panel.copy_at_once("The record", record, lambda: self._done("The record is copied."))

    def download_record(self) -> None:
        game = self._play.table.record
        self.platform.download(file_name(game), game.dump())
        self._done("If no file arrives, choose More, then Copy the record.")

    def save_picture(self) -> None:
        self.platform.download_picture(file_name(self._play.table.record, ".png"), snapshot(self._play.board.scene))
        self._done("If no picture arrives, choose More, then Share a link.")

    def ask_seats(self) -> None:
        table = self._play.table
        names = distant.with_seats(table, ()).names  # Nobody is "You" while that is the question.
        self._seats = [SeatSwitch(seat, names[seat], table.players[seat] == HERE) for seat in table.people]
        self.platform.open_dialog(Dialog.SEATING)

    def switch_seat(self, seat: str, is_here: bool) -> None:
        self._seats = [each._replace(is_here=is_here) if each.seat == int(seat) else each for each in self._seats]

    def set_seats(self) -> None:
        self.platform.close_dialogs()
        self._play.take_seats([each.seat for each in self._seats if each.is_here])

    def _link(self) -> str:
        return f"{self.platform.site()}#/link/{self._play.table.record.link()}"

    def _done(self, note: str) -> None:
        self.platform.close_dialogs()
        self._play.board.tell(note)
