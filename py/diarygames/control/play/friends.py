"""Distant friends: who plays at this device, what they are still to be sent, and entering their moves on a call."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from diarygames.control.play.part import Part
from diarygames.core import Move
from diarygames.i18n import _
from diarygames.play import distant
from diarygames.play.player import DISTANT, HERE
from diarygames.play.table import Table


class SeatChoice(NamedTuple):
    seat: int
    name: str


class FriendsView(NamedTuple):
    can_choose_seats: bool
    people: Sequence[SeatChoice] = ()
    """Who the player may say that they are, while that is the question."""
    send_label: str = ""
    is_unsent: bool = False
    awaits_reply: bool = False
    must_paste_reply: bool = False
    """In an installed iPhone app, a tapped link would open in Safari, which keeps games of its own."""
    can_enter: bool = False
    offers_call: bool = False
    """One move is being entered, and the player may choose to enter all the rest too."""
    is_on_call: bool = False
    check_word: str = ""


class Friends(Part):
    view: FriendsView
    _entering_at: tuple[Move, ...] | None = None
    """The moves after which the player has chosen to enter one move for a friend."""

    def is_entering(self, table: Table) -> bool:
        """The next move is a friend's, and the player has chosen to enter it."""
        is_theirs = table.next_player is not None and distant.can_send(table)
        return is_theirs and (table.is_on_call or self._entering_at == table.game.moves)

    def may_move(self, table: Table) -> bool:
        """In a game for two that has come by link, making the move says who one is."""
        return self.is_entering(table) or (table.unclaimed and table.next_player == DISTANT and len(table.players) == 2)

    def after(self, table: Table, move: Move) -> Table:
        """Raises IllegalMove."""
        if self.is_entering(table):
            self._entering_at = None
            return distant.with_entered_move(table, move)
        return (distant.with_seats(table, [table.game.state.mover]) if table.unclaimed else table).play(move)

    def take_seats(self, here: Collection[int]) -> None:
        """Say who plays at this device. With nobody, it only watches."""
        self._play.change(distant.with_seats(self._play.table, here))

    def enter_their_move(self) -> None:
        self._entering_at = self._play.table.game.moves
        self._play.show()

    def begin_call(self) -> None:
        self._play.change(replace(self._play.table, is_on_call=True))

    def end_call(self) -> None:
        self._entering_at = None
        self._platform.close_dialogs()
        self._play.change(replace(self._play.table, is_on_call=False))

    def follow(self, table: Table) -> None:
        if self._entering_at != table.game.moves:
            self._entering_at = None
        self.view = view = self._describe(table)
        if table.unclaimed:
            self._platform.announce(_("Who are you? Choose your seat under the board, or just watch."))
        elif view.is_unsent:
            self._platform.announce(_("Send the link with the button under the board."))
        elif view.must_paste_reply:
            self._play.board.point_out(_("Copy the link that comes back, then paste it here."))
        elif view.awaits_reply:
            self._play.board.point_out(_("Open the link that comes back, or paste it here."))
        elif table.next_player and distant.is_watched(table):
            self._play.board.point_out(_("You are watching. To play, choose More, then Who plays here."))

    def _describe(self, table: Table) -> FriendsView:
        if DISTANT not in table.players:
            return FriendsView(can_choose_seats=len(table.people) > 1)
        is_entering, is_going = self.is_entering(table), table.next_player is not None
        is_waiting = is_going and distant.can_send(table) and not is_entering
        is_unsent = distant.is_unsent(table) and not is_entering
        awaits_reply = is_waiting and not is_unsent
        is_compared = HERE in table.players and bool(table.game.moves if is_going else table.entered)
        return FriendsView(
            can_choose_seats=True,
            people=[SeatChoice(seat, table.names[seat]) for seat in table.people] if table.unclaimed else (),
            send_label=_send_label(table) if is_unsent else _("Send again") if awaits_reply else "",
            is_unsent=is_unsent,
            awaits_reply=awaits_reply,
            must_paste_reply=awaits_reply and self._platform.clears_storage() and self._platform.is_installed(),
            can_enter=is_waiting,
            offers_call=is_entering and not table.is_on_call,
            is_on_call=is_going and table.is_on_call,
            check_word=distant.check_word(table.game) if is_compared else "",
        )


def _send_label(table: Table) -> str:
    if table.next_player is None:
        return _("Send the result")
    friend = distant.recipients(table)[0]
    return _("Send to {player}", player=friend) if table.game.moves else _("Invite {player}", player=friend)
