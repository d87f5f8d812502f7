"""Giving a game away: as a link, a record or a picture."""

from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from diarygames.control.controller import Controller
from diarygames.control.platform import Dialog
from diarygames.control.play import PlayController
from diarygames.core.words import spoken
from diarygames.display.board import View
from diarygames.display.picture import Picture
from diarygames.play import distant
from diarygames.play.table import LONGEST_NAME, Table
from diarygames.players.player import DISTANT, HERE, Computer
from diarygames.records.files import file_name
from diarygames.records.link import to_link
from diarygames.storage import arrivals

NOT_COPIED = "This browser would not copy it. Copy it from the box."
ONE_DEVICE = "To go on at one device instead, choose More, then Who plays here."


class SeatSwitch(NamedTuple):
    seat: int
    name: str
    is_here: bool


class SharingView(NamedTuple):
    title: str = ""
    advice: str = ""
    text: str = ""
    result: str = ""
    seats: Sequence[SeatSwitch] = ()
    seats_error: str = ""


class SharingController(Controller):
    def __init__(self, play: PlayController) -> None:
        super().__init__(play.device)
        self._play, self._waiting, self._view = play, play.new_task(), SharingView()

    @property
    def view(self) -> SharingView:
        return self._view

    def share(self) -> None:
        table = self._play.table
        address = f"{self.platform.site()}#/link/{to_link(table.record)}"
        if DISTANT in table.players and not distant.can_send(table):
            gives = "This link gives your seat to whoever opens it, such as you on another device."
            self._show_text("It is your turn", f"Move first, then send. {gives}", address)
            return
        sheet = self.platform.share(table.game.kind.name, _message(arrivals.as_sent(table)), address)
        if sheet:
            self._waiting.start(self._follow_sheet(sheet, table, address))
        else:
            self._waiting.start(self._show_link(self.platform.copy(address), table, address))

    async def _follow_sheet(self, sheet: Awaitable[bool | None], table: Table, address: str) -> None:
        if has_worked := await sheet:
            self._mark_sent(table)
        elif has_worked is not None:
            await self._show_link(self.platform.copy(address), table, address)

    async def _show_link(self, copying: Awaitable[bool], table: Table, address: str) -> None:
        is_copied, advice = await copying, _advice(table, arrivals.as_sent(table))
        self._mark_sent(table)
        self._show_text(*(("Link copied", advice) if is_copied else ("Your link", f"{NOT_COPIED} {advice}")), address)

    def _mark_sent(self, table: Table) -> None:
        sent = arrivals.as_sent(table)
        if sent != table and self._play.table == table:
            self._play.change(sent)
            if sent.players != table.players:
                self._play.board.tell(f"The reply comes by link. {ONE_DEVICE}")

    def copy_again(self) -> None:
        async def report(copying: Awaitable[bool]) -> None:
            self._view = self._view._replace(result="Copied." if await copying else NOT_COPIED)

        self._waiting.start(report(self.platform.copy(self._view.text)))

    def copy_record(self) -> None:
        async def report(copying: Awaitable[bool]) -> None:
            if await copying:
                self._done("The record is copied.")
            else:
                self._show_text("The record", NOT_COPIED, record)

        record = self._play.table.record.dump()
        self._waiting.start(report(self.platform.copy(record)))

    def download_record(self) -> None:
        game = self._play.table.record
        self.platform.download(file_name(game), game.dump())
        self._done("The record is in your downloads.")

    def save_picture(self) -> tuple[str, Picture]:
        """The file's name, and what it shows."""
        game, (before, last, *_) = self._play.table.record, self._play.board.drawing.view
        self._done("The picture is in your downloads.")
        view = View(before, last, aids=self._play.board.scene.aids)
        return file_name(game, ".png"), game.kind.board.draw(game.state, view)

    def ask_seats(self) -> None:
        table = self._play.table
        seats = enumerate(zip(table.players, table.game.names, strict=True))
        people = [
            SeatSwitch(at, name[:LONGEST_NAME], who == HERE)
            for at, (who, name) in seats
            if not isinstance(who, Computer)
        ]
        self._view = SharingView(seats=people)
        self.platform.open_dialog(Dialog.SEATING)

    def switch_seat(self, seat: str, is_here: bool) -> None:
        seats = [each._replace(is_here=is_here) if each.seat == int(seat) else each for each in self._view.seats]
        self._view = SharingView(seats=seats)

    def set_seats(self) -> None:
        if here := [each.seat for each in self._view.seats if each.is_here]:
            self.platform.close_dialogs()
            self._play.change(arrivals.with_seats(self._play.table, here))
        else:
            self._view = self._view._replace(seats_error="Somebody must play at this device.")

    def _show_text(self, title: str, advice: str, text: str) -> None:
        self._view = SharingView(title, advice, text)
        self.platform.open_dialog(Dialog.SHARED)

    def _done(self, note: str) -> None:
        self.platform.close_dialogs()
        self._play.board.tell(note)


def _message(table: Table) -> str:
    name = table.game.kind.name
    if table.next_player == DISTANT:
        return f"{distant.recipients(table)[0]}, it’s your move in {name}."
    return f"A game of {name}." if table.next_player else f"How our game of {name} ended."


def _advice(table: Table, sent: Table) -> str:
    if DISTANT not in sent.players:
        return "Whoever opens it gets a copy of this game."
    advice = f"Send it to {spoken(distant.recipients(sent))} in any chat or mail."
    if sent.next_player:
        advice += " They open it, move, and send a new link on."
    if sent.players != table.players:
        advice += f" {ONE_DEVICE}"
    return advice
