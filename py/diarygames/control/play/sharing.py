"""Giving a game away: as a link, a record or a picture. Only sending a move changes anything here."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.platform import Dialog
from diarygames.control.base.share_panel import SharePanel, SharePanelView
from diarygames.control.board.snapshot import snapshot
from diarygames.control.play.controller import PlayController
from diarygames.core.words import plain
from diarygames.i18n import _, join_list, sentences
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
    has_other_forms: bool
    seats: Sequence[SeatSwitch]


class SharingController(Controller):
    def __init__(self, play: PlayController) -> None:
        super().__init__(play.device)
        self._play, self._share_panel = play, SharePanel(play.platform, play.new_task())
        self._seats: Sequence[SeatSwitch] = ()
        self._has_other_forms = False
        self._sending: Table | None = None
        """The table whose move is in the panel, until it is known to have gone."""

    @property
    def view(self) -> SharingView:
        return SharingView(
            self._share_panel.view, self._sending == self._play.table, self._has_other_forms, self._seats
        )

    def send(self) -> None:
        """Invite a friend to answer."""
        table = self._play.table
        game, friends = _(table.game.kind.name), join_list(distant.recipients(table))
        if table.next_player:
            advice = _(
                "Send this link to {friends} in any chat or mail. A link with the reply comes back.", friends=friends
            )
            greeting = _("Your move in {game}, {friends}.", game=game, friends=plain(friends))
        else:
            advice = _("Send this link to {friends} in any chat or mail.", friends=friends)
            greeting = _("Here is how our game of {game} ended.", game=game)
        self._open(_("Send the link"), advice, greeting, is_move=True)

    def send_board(self) -> None:
        """On a call, a link settles whose board is right."""
        advice = _("When your friend opens this link, it corrects any move of yours that they entered wrongly.")
        self._open(_("Send the link"), advice, "", is_move=True)

    def share(self) -> None:
        """Show the game to somebody."""
        table, advice = self._play.table, _("Whoever opens this link gets a copy of the game.")
        if table.next_player and len(table.people) > 1 and DISTANT not in table.players:
            advice = sentences(advice, _("To play on apart, choose More, then Who plays here."))
        self._open(_("Share this game"), advice, _("A game of {game}.", game=_(table.game.kind.name)), is_move=False)

    def _open(self, title: str, advice: str, greeting: str, is_move: bool) -> None:
        table = self._play.table
        self._sending, self._has_other_forms = table if is_move and distant.is_unsent(table) else None, not is_move
        self._share_panel.open(title, advice, f"{self.platform.site()}#/link/{table.record.link()}", greeting)

    def copy(self) -> None:
        self._share_panel.copy(on_copied=self.count_as_sent)

    def open_share_sheet(self) -> None:
        """A share sheet may answer as soon as it opens, so only the player can say that the link has gone."""
        self._share_panel.open_share_sheet()

    def count_as_sent(self) -> None:
        """The link has left the app, so its moves can no longer be taken back."""
        if self.view.is_unsent:
            self._play.change(distant.as_sent(self._play.table))

    def confirm_sent(self) -> None:
        self.platform.close_dialogs()
        self.count_as_sent()

    def copy_record(self) -> None:
        record, panel = distant.record_text(self._play.table), self._share_panel
        panel.copy_at_once(_("The record"), record, lambda: panel.report(_("The record is copied.")))

    def download_record(self) -> None:
        self._share_panel.download(file_name(self._play.table.record), distant.record_text(self._play.table))

    def save_picture(self) -> None:
        self._share_panel.save_picture(file_name(self._play.table.record, ".png"), snapshot(self._play.board.scene))

    def ask_seats(self) -> None:
        table = self._play.table
        names = distant.with_seats(table, ()).names  # Nobody is "You" while that is the question.
        self._seats = [SeatSwitch(seat, names[seat], table.players[seat] == HERE) for seat in table.people]
        self.platform.open_dialog(Dialog.SEATING)

    def switch_seat(self, seat: str, is_here: bool) -> None:
        self._seats = [each._replace(is_here=is_here) if each.seat == int(seat) else each for each in self._seats]

    def set_seats(self) -> None:
        self.platform.close_dialogs()
        self._play.friends.take_seats([each.seat for each in self._seats if each.is_here])
