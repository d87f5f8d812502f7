"""Giving a game away: as a link, a record or a picture. Only sending a move changes anything here."""

from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from diarygames.control.controller import Controller
from diarygames.control.platform import Dialog
from diarygames.control.play import PlayController
from diarygames.core.words import plain, spoken
from diarygames.display.board import View
from diarygames.display.picture import Picture
from diarygames.play import distant
from diarygames.play.table import Table
from diarygames.players.player import DISTANT, HERE
from diarygames.records.files import file_name

NOT_COPIED = "This browser would not copy it. Copy it from the box."


class SeatSwitch(NamedTuple):
    seat: int
    name: str
    is_here: bool


class SharingView(NamedTuple):
    title: str = ""
    advice: str = ""
    text: str = ""
    can_share: bool = False
    is_unsent: bool = False
    result: str = ""
    seats: Sequence[SeatSwitch] = ()


class SharingController(Controller):
    """Its panel always shows the text, whatever the clipboard and the share sheet do with it."""

    def __init__(self, play: PlayController) -> None:
        super().__init__(play.device)
        self._play, self._waiting, self._view = play, play.new_task(), SharingView()
        self._greeting = ""
        self._sending: Table | None = None
        """The table whose move is in the panel, until it is known to have gone."""

    @property
    def view(self) -> SharingView:
        return self._view._replace(is_unsent=self._sending == self._play.table)

    def send(self) -> None:
        """Invite a friend to answer."""
        table, friends = self._play.table, spoken(distant.recipients(self._play.table))
        name, advice = table.game.kind.name, f"Send this link to {friends} in any chat or mail."
        if table.next_player:
            advice += " They open it, move, and send a new link on."
        greeting = f"Your move in {name}, {plain(friends)}." if table.next_player else f"How our game of {name} ended."
        self._open("Send the link", advice, self._link(), greeting)
        self._sending = table if distant.is_unsent(table) else None

    def share(self) -> None:
        """Show the game to somebody."""
        table, advice = self._play.table, "Whoever opens this link gets a copy of the game. Nothing changes here."
        if table.next_player and len(table.people) > 1 and DISTANT not in table.players:
            advice += " To play on apart, choose More, then Who plays here."
        self._open("Share this game", advice, self._link(), f"A game of {table.game.kind.name}.")

    def copy(self) -> None:
        async def report(copying: Awaitable[bool]) -> None:
            if is_copied := await copying:
                self.count_as_sent()
            self._view = self._view._replace(result="Copied." if is_copied else NOT_COPIED)

        self._waiting.start(report(self.platform.copy(self._view.text)))

    def open_sheet(self) -> None:
        """A sheet may answer as soon as it opens, so only the player can say that the link has gone."""

        async def report(sharing: Awaitable[bool]) -> None:
            self._view = self._view._replace(
                result="" if await sharing else "This browser would not share it. Copy it."
            )

        self._waiting.start(report(self.platform.share(f"{self._greeting}\n{self._view.text}".lstrip())))

    def count_as_sent(self) -> None:
        """The link has left the app, so its moves can no longer be taken back."""
        if self.view.is_unsent:
            self._play.change(distant.as_sent(self._play.table))

    def confirm_sent(self) -> None:
        self.platform.close_dialogs()
        self.count_as_sent()

    def copy_record(self) -> None:
        async def report(copying: Awaitable[bool]) -> None:
            if await copying:
                self._done("The record is copied.")
            else:
                self._open("The record", NOT_COPIED, record)

        record = self._play.table.record.dump()
        self._waiting.start(report(self.platform.copy(record)))

    def download_record(self) -> None:
        game = self._play.table.record
        self.platform.download(file_name(game), game.dump())
        self._done("If no file arrives, choose More, then Copy the record.")

    def save_picture(self) -> tuple[str, Picture]:
        """The file's name, and what it shows."""
        game, (before, last, *_) = self._play.table.record, self._play.board.drawing.view
        self._done("If no picture arrives, choose More, then Share a link.")
        view = View(before, last, aids=self._play.board.scene.aids)
        return file_name(game, ".png"), game.kind.board.draw(game.state, view)

    def ask_seats(self) -> None:
        table = self._play.table
        names = distant.with_seats(table, ()).names  # Nobody is "You" while that is the question.
        seats = [SeatSwitch(seat, names[seat], table.players[seat] == HERE) for seat in table.people]
        self._view = SharingView(seats=seats)
        self.platform.open_dialog(Dialog.SEATING)

    def switch_seat(self, seat: str, is_here: bool) -> None:
        seats = [each._replace(is_here=is_here) if each.seat == int(seat) else each for each in self._view.seats]
        self._view = SharingView(seats=seats)

    def set_seats(self) -> None:
        self.platform.close_dialogs()
        self._play.take_seats([each.seat for each in self._view.seats if each.is_here])

    def _link(self) -> str:
        return f"{self.platform.site()}#/link/{self._play.table.record.link()}"

    def _open(self, title: str, advice: str, text: str, greeting: str = "") -> None:
        self._view, self._greeting, self._sending = (
            SharingView(title, advice, text, self.platform.can_share()),
            greeting,
            None,
        )
        self.platform.open_dialog(Dialog.SHARED)

    def _done(self, note: str) -> None:
        self.platform.close_dialogs()
        self._play.board.tell(note)
