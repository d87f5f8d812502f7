"""Playing a game. This holds the table and keeps it stored; each other matter is a part in a file of its own."""

from typing import NamedTuple

from diarygames.control.base.device import Device, address_of
from diarygames.control.base.problem import problem
from diarygames.control.board.controller import BoardScreenController
from diarygames.control.board.scene import Scene
from diarygames.control.play import status
from diarygames.control.play.clocks import GameClocks
from diarygames.control.play.early_end import EarlyEnd
from diarygames.control.play.friends import Friends, FriendsView
from diarygames.control.play.hints import Hints
from diarygames.control.play.opponent import Opponent
from diarygames.control.play.quiet_review import QuietReview
from diarygames.control.play.result import ResultCard, ResultView
from diarygames.control.play.tabletop import SeatControls, Tabletop, TabletopView
from diarygames.core import IllegalMove, Move, RecordError
from diarygames.i18n import N_, _
from diarygames.play import distant
from diarygames.play.match import Match, match_of
from diarygames.play.player import HERE, Computer
from diarygames.play.results import LOST
from diarygames.play.table import Table
from diarygames.storage.player.settings import knows

SOLO_ANIMATION = 0.6
ANOTHER_TAB = N_("Another tab changed this game, so your line is kept as a game of its own.")


class PlayView(NamedTuple):
    title: str
    new_game_address: str
    lessons_address: str
    offers_lessons: bool
    can_undo: bool
    can_redo: bool
    offers_hints: bool
    can_hint: bool
    can_skip: bool
    can_stop: bool
    can_resign: bool
    resign_question: str
    can_pause: bool
    is_paused: bool
    friends: FriendsView
    tabletop: TabletopView
    result: ResultView


class PlayController(BoardScreenController):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, no_move_wanted=_("It is not your turn."))
        with problem(_("This game cannot be opened")):
            self.table = device.library.open(game_id)
        self.opponent, self.hints, self.friends = Opponent(self), Hints(self), Friends(self)
        self.clocks, self.tabletop = GameClocks(self), Tabletop(self)
        self.early_end, self.result = EarlyEnd(self), ResultCard(self)
        self._quiet_review = QuietReview(self)
        self._view: PlayView | None = None
        self.show()
        if remark := device.take_remark():
            self.board.tell(remark)
        if self.table.next_player and any(isinstance(player, Computer) for player in self.table.players):
            self.platform.warm_up()

    @property
    def view(self) -> PlayView:
        view = self._view
        if view is None or view.resign_question != self.early_end.question or view.result is not self.result.view:
            view = self._view = self._describe()
        return view

    @property
    def seat_controls(self) -> list[SeatControls]:
        """It is read alone as the clocks tick, so that ticking leaves the board alone."""
        return self.tabletop.controls(self.clocks.dials, self.result.view.headline)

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
            self.show(remark=_(ANOTHER_TAB) if has_moved else "")
        elif self.device.aids(self.table) != self._aids or self.clocks.is_stale():
            self.show()

    def close(self) -> None:
        self.clocks.set_visible(False)
        self.platform.keep_awake(False)
        super().close()

    def play(self, move: Move) -> None:
        table = self.table
        if self.clocks.has_run_out():
            self.change(table.run_out_of_time())
            return
        try:
            after = self.friends.after(table, move)
        except IllegalMove as refusal:
            self.board.refuse(refusal.shown)
        else:
            self.change(after, animate=0 if self.opponent.is_skipping else SOLO_ANIMATION if table.is_solo_run else 1)

    def change(self, table: Table | None, animate: float = 0, remark: str = "") -> None:
        """Store and show the table's next form."""
        if table is None:
            return
        self.table = self.device.library.save(table)
        if self.table.id != table.id:
            self.platform.rename(address_of(self.table))
            remark = _(ANOTHER_TAB)
        self.show(animate, remark)

    def undo(self) -> None:
        if not self.clocks.is_paused:
            self.change(self.table.undo(), remark=_("Taken back."))

    def take_back(self) -> None:
        self.platform.close_dialogs()
        self.undo()

    def redo(self) -> None:
        if not self.clocks.is_paused:
            self.change(self.table.redo(), animate=1)

    def review(self) -> None:
        self.device.go(f"{address_of(self.table)}/review")

    def decline_lessons(self) -> None:
        self.device.settings.set(knows(self.table.game.kind), True)
        self._view = None

    def show(self, animate: float = 0, remark: str = "") -> None:
        table = self.table
        self._view, self._aids, self._standing = None, self.device.aids(table), match_of(table)
        if table.next_player is None and _has_moved_here(table):
            self.device.settings.set(knows(table.game.kind), True)
        self.hints.forget()
        self.clocks.follow(table)
        self.tabletop.follow(table)
        self.result.follow(table, self._standing)
        self._show_board(animate, _("The clocks are paused.") if self.clocks.is_paused else remark)
        self.friends.follow(table)
        self.opponent.follow(table, self.clocks.is_paused)
        self._quiet_review.follow(table)
        is_attended = table.players.count(HERE) > 1 or table.is_on_call or self.clocks.are_used
        self.platform.keep_awake(is_attended and table.next_player is not None and not self.clocks.is_paused)

    def _show_board(self, animate: float, remark: str) -> None:
        table, card = self.table, self.result.view
        may_move = (table.next_player == HERE or self.friends.may_move(table)) and not self.clocks.is_paused
        scene = Scene(table.game, table.names, may_move, self._aids.shown, self._aids.coach, is_live=True)
        scene = scene._replace(is_loss=card.outcome == LOST, lit=_match_winners(table, self._standing))
        self.board.show(scene, animate)
        if verdict := self.result.verdict:
            self.board.say(status.at_the_end(table, scene, verdict, card.level_news))
        else:
            self.board.say(status.in_play(table, self._standing, scene, remark))

    def _describe(self) -> PlayView:
        table, kind = self.table, self.table.game.kind
        plays_on = table.next_player is not None and HERE in table.players and not distant.can_send(table)
        is_fresh = plays_on and not _has_moved_here(table)
        return PlayView(
            title=status.title(table, self._standing, self.board.scene),
            new_game_address=f"#/{kind.key}/new",
            lessons_address=f"#/{kind.key}/learn",
            offers_lessons=is_fresh and not self.device.settings.get(knows(kind)),
            can_undo=table.can_undo and not self.clocks.is_paused,
            can_redo=plays_on and bool(table.undone) and not self.clocks.is_paused,
            offers_hints=self.hints.are_offered,
            can_hint=self.hints.can_ask,
            can_skip=self.opponent.can_skip,
            can_stop=self.early_end.can_stop,
            can_resign=self.early_end.can_resign,
            resign_question=self.early_end.question,
            can_pause=self.clocks.are_used and not self.clocks.is_paused,
            is_paused=self.clocks.is_paused,
            friends=self.friends.view,
            tabletop=self.tabletop.view,
            result=self.result.view,
        )


def _has_moved_here(table: Table) -> bool:
    first_round = table.game.states[: len(table.players) + 1][:-1]
    return any(table.players[state.mover] == HERE for state in first_round)


def _match_winners(table: Table, standing: Match | None) -> tuple[int, ...]:
    """At the end of a match its winners' seats are lit, who may have lost the last game."""
    if not (standing and standing.is_over) or table.game.forfeit:
        return ()
    return tuple(seat for seat in range(len(table.players)) if standing.totals[seat % 2] == max(standing.totals))
