"""Playing a game."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from diarygames.control.base import jobs
from diarygames.control.base.device import Device, address_of
from diarygames.control.base.platform import Dialog
from diarygames.control.base.problem import problem
from diarygames.control.board.controller import BoardScreenController
from diarygames.control.board.scene import Scene
from diarygames.control.play import status
from diarygames.control.play.opponent import computers_move
from diarygames.core import IllegalMove, Move, RecordError
from diarygames.play import distant, match
from diarygames.play.aids import Ban
from diarygames.play.player import DISTANT, HERE, Computer
from diarygames.play.table import Table
from diarygames.storage.arrivals import take_rematch
from diarygames.storage.progress import HINTS_ALLOWED
from diarygames.storage.settings import knows

if TYPE_CHECKING:
    from diarygames.learn.hints import Hint

SOLO_ANIMATION = 0.6
ANOTHER_TAB = "Another tab changed this game, so your line is kept as a game of its own."
OPEN_THE_REPLY = "Open the link that comes back, or paste it here."
COPY_THE_REPLY = "Copy the link that comes back, then paste it here."


class Person(NamedTuple):
    seat: int
    name: str


class PlayView(NamedTuple):
    title: str
    new_game_address: str
    review_address: str
    lessons_address: str
    offers_lessons: bool
    is_over: bool
    level_news: str
    next_game_label: str
    leads_to_rematch: bool
    offers_same_deal: bool
    can_stop: bool
    can_undo: bool
    can_redo: bool
    offers_hints: bool
    can_hint: bool
    can_skip: bool
    can_resign: bool
    resign_question: str
    can_choose_seats: bool
    people: Sequence[Person]
    """Who the player may say that they are, while that is the question."""
    send_label: str
    is_unsent: bool
    awaits_reply: bool
    must_paste_reply: bool
    """In an installed iPhone app, a tapped link would open in Safari, which keeps games of its own."""


class PlayController(BoardScreenController):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, no_move_wanted="It is not your turn.")
        with problem("This game cannot be opened"):
            self.table = device.library.open(game_id)
        self._thinking, self._hinting = self.new_task(), self.new_task()
        self._hint: Hint | None = None
        self._is_skipping = False
        self._resigner = 0
        self._show()
        if remark := device.take_remark():
            self.board.tell(remark)
        if self.table.next_player and any(isinstance(player, Computer) for player in self.table.players):
            self.platform.warm_up()

    @property
    def view(self) -> PlayView:
        return self._view

    def refresh(self) -> None:
        library = self.device.library
        game_id = library.follow(self.table.id)
        if (has_moved := game_id != self.table.id) or library.is_stale(game_id):
            try:
                self.table = library.open(game_id)
            except RecordError:
                self.device.go(address_of(self.table))  # Opening it afresh says what is wrong.
                return
            self.platform.rename(address_of(self.table))
            self._show(remark=ANOTHER_TAB if has_moved else "")
        elif self.device.aids(self.table) != self._aids:
            self._show()

    def play(self, move: Move) -> None:
        table = self.table
        if table.unclaimed:  # In a game for two, making the move says who one is.
            table = distant.with_seats(table, [table.game.state.mover])
        try:
            after = table.play(move)
        except IllegalMove as refusal:
            self.board.refuse(str(refusal))
        else:
            self.change(after, animate=0 if self._is_skipping else SOLO_ANIMATION if table.is_solo_run else 1)

    def take_seats(self, here: Collection[int]) -> None:
        """Say who plays at this device. With nobody, it only watches."""
        self.change(distant.with_seats(self.table, here))

    def change(self, table: Table | None, animate: float = 0, remark: str = "") -> None:
        """Store and show the table's next form."""
        if table is None:
            return
        self.table = self.device.library.save(table)
        if self.table.id != table.id:
            self.platform.rename(address_of(self.table))
            remark = ANOTHER_TAB
        self._show(animate, remark)

    def undo(self) -> None:
        self.change(self.table.undo(), remark="Taken back.")

    def redo(self) -> None:
        self.change(self.table.redo(), animate=1)

    def skip_ahead(self) -> None:
        self._is_skipping = True
        self._show()

    def rematch(self, same_deal: bool = False) -> None:
        """Go to the next game. Both games of a match are against one level."""
        table = self.table.rematch(same_deal=True) if same_deal else match.next_game(self.table)
        if not ((standing := match.match_of(table)) and standing.is_second):
            table = self.device.at_my_level(table)
        self.device.go(address_of(take_rematch(self.device.library, table)))

    def review(self) -> None:
        self.device.go(self.view.review_address)

    def ask_to_resign(self) -> None:
        if (seat := self.table.resigner) is not None:
            self._resigner = seat
            self._view = self._describe()
            self.platform.open_dialog(Dialog.RESIGNING)

    def resign(self) -> None:
        self.platform.close_dialogs()
        if self.table.next_player:
            self.change(self.table.resign(self._resigner))

    def stop(self) -> None:
        self.platform.close_dialogs()
        if self.table.next_player:
            self.change(self.table.stop())

    def decline_lessons(self) -> None:
        self.device.settings.set(knows(self.table.game.kind), True)
        self._view = self._describe()

    def ask_for_hint(self) -> None:
        """The first press says where to look, and the second shows the move."""
        if not self.view.can_hint or self._hinting.is_running:
            return
        if self._aids.ban is Ban.FRIEND:
            self.platform.open_dialog(Dialog.HINTS_OFF)
        elif self._hint:
            self.board.show_hint(self._hint, in_full=True)
        else:
            if not self.table.helped:
                self.change(replace(self.table, helped=True))
            self.board.tell("Looking for a hint…")
            self._hinting.start(self._find_hint())

    def allow_hints(self) -> None:
        self.platform.close_dialogs()
        self.device.progress.add(HINTS_ALLOWED, self.table.id)
        self.refresh()
        self.ask_for_hint()

    async def _find_hint(self) -> None:
        self._hint = await self.platform.run(jobs.find_hint, self.table.game)
        self.board.show_hint(self._hint, in_full=False)

    async def _let_computer_move(self, computer: Computer) -> None:
        move = await computers_move(self.device, self.table, computer, self._is_skipping)
        # Every tab that shows the game thinks for the computer, and the first answer stands.
        if self.device.library.is_stale(self.table.id):
            self.refresh()
        else:
            self.play(move)
        self.on_change()

    def _show(self, animate: float = 0, remark: str = "") -> None:
        table, player = self.table, self.table.next_player
        self._thinking.cancel()
        self._hinting.cancel()
        self._hint, self._aids = None, self.device.aids(table)
        self._is_skipping &= isinstance(player, Computer)
        if player is None and _has_moved_here(table):
            self.device.settings.set(knows(table.game.kind), True)
        may_move = player == HERE or (table.unclaimed and player == DISTANT and len(table.players) == 2)
        scene = Scene(table.game, table.names, may_move, self._aids.shown, self._aids.coach)
        self.board.show(scene, animate)
        self.device.results.record(table)
        self._level_news = status.level_news(self.device, table)
        self.board.say(status.status(table, scene, remark, self._level_news))
        self._view = self._describe()
        if table.unclaimed:
            self.platform.announce("Who are you? Choose your seat under the board, or just watch.")
        elif self._view.is_unsent:
            self.platform.announce(f"{self._view.send_label}, with the button under the board.")
        elif self._view.awaits_reply:
            self.board.point_out(COPY_THE_REPLY if self._view.must_paste_reply else OPEN_THE_REPLY)
        elif player and distant.is_watched(table):
            self.board.point_out("You are watching. To play, choose More, then Who plays here.")
        if isinstance(player, Computer) and table.moves_here:
            self._thinking.start(self._let_computer_move(player))

    def _describe(self) -> PlayView:
        table, kind, player = self.table, self.table.game.kind, self.table.next_player
        is_unsent, is_fresh = distant.is_unsent(table), HERE in table.players and not _has_moved_here(table)
        awaits_reply = player is not None and distant.can_send(table) and not is_unsent
        plays_on = player is not None and HERE in table.players and not distant.can_send(table)
        return PlayView(
            title=status.title(table, self.board.scene),
            new_game_address=f"#/{kind.key}/new",
            review_address=f"{address_of(table)}/review",
            lessons_address=f"#/{kind.key}/learn",
            offers_lessons=is_fresh and plays_on and not self.device.settings.get(knows(kind)),
            is_over=player is None,
            level_news=self._level_news,
            next_game_label=status.next_game_label(self.device, table),
            leads_to_rematch=not (is_unsent or table.unclaimed),
            offers_same_deal=player is None and not is_unsent and _may_keep_deal(table),
            can_stop=player is not None and not distant.is_watched(table),
            can_undo=table.can_undo,
            can_redo=plays_on and bool(table.undone),
            offers_hints=self._aids.shown,
            can_hint=plays_on and player == HERE and self._aids.shown,
            can_skip=table.is_solo_run and not self._is_skipping,
            can_resign=table.resigner is not None,
            resign_question=status.resign_question(table, self.board.scene.names[self._resigner]),
            can_choose_seats=len(table.people) > 1 or DISTANT in table.players,
            people=[Person(seat, table.names[seat]) for seat in table.people] if table.unclaimed else (),
            send_label=status.send_label(table) if is_unsent else "Send again" if awaits_reply else "",
            is_unsent=is_unsent,
            awaits_reply=awaits_reply,
            must_paste_reply=awaits_reply and self.platform.clears_storage() and self.platform.is_installed(),
        )


def _has_moved_here(table: Table) -> bool:
    first_round = table.game.states[: len(table.players) + 1][:-1]
    return any(table.players[state.mover] == HERE for state in first_round)


def _may_keep_deal(table: Table) -> bool:
    is_dealt = any(option.chance and option.tag in table.game.tags for option in table.game.kind.options)
    return is_dealt and not table.follows_level and match.match_of(table) is None
